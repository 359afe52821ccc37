// Rows that a release of format 1 wrote, for converting once.
import { FORMAT } from './games.js';
import type { Db } from './store.js';

export async function oldGames(db: Db): Promise<string[]> {
  return (await db.game.findMany({ where: { format: 1 }, select: { id: true } })).map(({ id }) => id);
}

export async function oldCampaigns(db: Db): Promise<string[]> {
  return (await db.campaign.findMany({ where: { format: 1 }, select: { id: true } })).map(({ id }) => id);
}

export const playersOf = (db: Db, gameId: string): Promise<{ userId: string; name: string }[]> =>
  db.player.findMany({ where: { gameId }, select: { userId: true, name: true } });

/** The names under which users played in the games of a thread. */
export const playersIn = (db: Db, threadId: string): Promise<{ userId: string; name: string }[]> =>
  db.player.findMany({ where: { game: { threadId } }, select: { userId: true, name: true } });

export async function convertLogs(db: Db, gameId: string, convert: (log: Uint8Array) => Uint8Array<ArrayBuffer>) {
  for (const { number, log } of await db.step.findMany({ where: { gameId }, select: { number: true, log: true } }))
    await db.step.updateMany({ where: { gameId, number }, data: { log: convert(log) } });
  await db.game.updateMany({ where: { id: gameId }, data: { format: FORMAT } });
}
