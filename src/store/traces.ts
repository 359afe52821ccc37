// Where a user has left traces, and the means to rewrite them.
import { z } from 'zod';
import { groupBy } from '../engine/lists.js';
import { inBatches } from './batches.js';
import { pack, unpack } from './packed.js';
import { removeProfile } from './profiles.js';
import { type Log, logSchema } from './steps.js';
import type { Db } from './store.js';

const STEPS_AT_ONCE = 5;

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
  const rewriteSteps = async (steps: { number: number; log: Uint8Array; state: Uint8Array }[]) => {
    for (const { number, log, state } of steps) {
      const data = {
        log: pack(rewrite.log(unpack(logSchema, log))),
        state: pack(rewrite.state(unpack(z.unknown(), state))),
      };
      await db.step.updateMany({ where: { gameId, number }, data });
    }
  };
  await inBatches(await db.step.findMany({ where: { gameId } }), rewriteSteps, STEPS_AT_ONCE);
  for (const { key, name } of await db.tally.findMany({ where: { gameId } })) {
    await db.tally.updateMany({ where: { gameId, key }, data: { name: rewrite.text(name) } });
  }
  await db.player.deleteMany({ where: { gameId, userId } });
}

export async function rewriteChronicle(db: Db, campaignId: string, rewrite: (text: string) => string): Promise<void> {
  await inBatches(await db.chronicle.findMany({ where: { campaignId } }), async (entries) => {
    for (const { id, text } of entries)
      if (rewrite(text) !== text) await db.chronicle.updateMany({ where: { id }, data: { text: rewrite(text) } });
  });
}

export async function eraseProfile(db: Db, userId: string): Promise<void> {
  await removeProfile(db, userId);
  await db.post.deleteMany({ where: { lane: `user:${userId}` } });
}
