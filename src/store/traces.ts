// Where a user has left traces, and the means to rewrite them.
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { groupBy } from '../engine/lists.js';
import { pack, unpack } from './packed.js';
import { removeProfile } from './profiles.js';
import { type Log, logSchema } from './steps.js';
import type { Db } from './store.js';

export async function tracesOf(db: Db, userId: string) {
  const rows = await db.player.findMany({ where: { userId } });
  const campaigns = await db.campaign.findMany({
    where: { record: { contains: `"${userId}"` } },
    select: { id: true },
  });
  return {
    games: [...groupBy(rows, ({ gameId }) => gameId)].map(([id, own]) => ({ id, names: own.map(({ name }) => name) })),
    campaignIds: campaigns.map(({ id }) => id),
  };
}

export interface Rewriter {
  log(log: Log): Log;
  state(state: unknown): unknown;
  text(text: string): string;
}

export async function rewriteGame(db: Db, gameId: string, userId: string, rewrite: Rewriter): Promise<void> {
  for (const { number, log, state } of await db.step.findMany({ where: { gameId } })) {
    const data = {
      log: pack(rewrite.log(unpack(logSchema, log))),
      state: pack(rewrite.state(unpack(z.unknown(), state))),
    };
    await db.step.updateMany({ where: { gameId, number }, data });
    // A long game takes most of a second, in which other players' interactions must still be acknowledged.
    await setImmediate();
  }
  for (const { key, name } of await db.tally.findMany({ where: { gameId } })) {
    await db.tally.updateMany({ where: { gameId, key }, data: { name: rewrite.text(name) } });
  }
  await db.player.deleteMany({ where: { gameId, userId } });
}

export async function rewriteChronicle(db: Db, campaignId: string, rewrite: (text: string) => string): Promise<void> {
  for (const { id, text } of await db.chronicle.findMany({ where: { campaignId } })) {
    if (rewrite(text) !== text) await db.chronicle.updateMany({ where: { id }, data: { text: rewrite(text) } });
  }
}

export async function eraseProfile(db: Db, userId: string): Promise<void> {
  await removeProfile(db, userId);
  await db.post.deleteMany({ where: { lane: `user:${userId}` } });
}
