import { removeProfile } from './profiles.js';
import type { Db } from './store.js';

/** How long a server's data outlasts the bot's removal from it, and the longest that automatic backups are kept. */
export const RETENTION_DAYS = 30;

/** Notes which servers have removed the bot or invited it back, and erases those that are long gone. */
export async function eraseDeparted(db: Db, present: readonly string[], now: number): Promise<void> {
  const known = [...(await db.game.groupBy({ by: 'guildId' })), ...(await db.campaign.groupBy({ by: 'guildId' }))];
  const here = new Set(present);
  const unnoted = new Set(known.map(({ guildId }) => guildId).filter((guildId) => !here.has(guildId)));
  for (const { guildId, at } of await db.departure.findMany()) {
    const where = { guildId };
    const isDue = !here.has(guildId) && now - at.getTime() > RETENTION_DAYS * 86_400_000;
    unnoted.delete(guildId);
    if (here.has(guildId) || isDue) await db.departure.delete({ where });
    if (!isDue) continue;
    const players = await db.player.findMany({ where: { game: where }, distinct: 'userId' });
    const games = await db.game.findMany({ where, select: { threadId: true } });
    await db.game.deleteMany({ where });
    await db.campaign.deleteMany({ where });
    await db.post.deleteMany({ where });
    for (const { threadId } of games) await db.cursor.deleteMany({ where: { channelId: threadId } });
    for (const { userId } of players) {
      if ((await db.player.count({ where: { userId } })) === 0) await removeProfile(db, userId);
    }
    // A lobby's imported map has no step yet, so its game's record is asked too.
    await db.$executeRaw`DELETE FROM Board WHERE id NOT IN (SELECT boardId FROM Step)
      AND id NOT IN (SELECT coalesce(record ->> 'boardId', '') FROM Game WHERE phase = 'lobby')`;
  }
  await db.departure.createMany({ data: [...unnoted].map((guildId) => ({ guildId, at: new Date(now) })) });
}
