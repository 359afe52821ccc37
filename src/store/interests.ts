// Members who have asked to be told when a game at their pace opens.
import type { Db } from './store.js';

export async function interestsOf(db: Db, guildId: string, userId: string): Promise<string[]> {
  return (await db.interest.findMany({ where: { guildId, userId } })).map(({ pace }) => pace);
}

export async function saveInterests(db: Db, guildId: string, userId: string, paces: readonly string[]): Promise<void> {
  await db.interest.deleteMany({ where: { guildId, userId } });
  await db.interest.createMany({ data: paces.map((pace) => ({ guildId, userId, pace })) });
}

/** Those who have not been told of any game since `since`. */
export async function interestedIn(
  db: Db,
  where: { guildId: string; pace: string; userId?: string },
  since: number,
): Promise<string[]> {
  const rows = await db.interest.findMany({
    where: { ...where, OR: [{ toldAt: null }, { toldAt: { lt: new Date(since) } }] },
  });
  return rows.map(({ userId }) => userId);
}

export async function markTold(db: Db, guildId: string, userId: string): Promise<void> {
  await db.interest.updateMany({ where: { guildId, userId }, data: { toldAt: new Date(Date.now()) } });
}
