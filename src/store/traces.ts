// Where a user has left traces, and the means to rewrite them. Its transactions are short, and hold up no other game.
import { groupBy } from '../engine/lists.js';
import { inBatches, pacer } from './batches.js';
import { removeProfile } from './profiles.js';
import { forgetStates } from './steps.js';
import type { Db, Store } from './store.js';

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

export async function knownUsers(db: Db): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`SELECT userId AS id FROM Player UNION SELECT userId FROM Profile
    UNION SELECT key FROM Campaign, json_each(record, '$.members') WHERE json_valid(record)
    UNION SELECT key FROM Campaign, json_each(record, '$.invited') WHERE json_valid(record)`;
  return rows.map(({ id }) => id);
}

export interface StoredStep {
  readonly log: Uint8Array<ArrayBuffer>;
  readonly state: Uint8Array<ArrayBuffer>;
}

export async function rewriteSteps(
  store: Store,
  gameId: string,
  rewrite: (step: StoredStep) => Promise<StoredStep>,
): Promise<void> {
  const pace = pacer();
  const rewriteBatch = async (batch: { number: number }[]) => {
    const rewritten = new Map<number, StoredStep>();
    for (const { number } of batch) {
      const where = { gameId_number: { gameId, number } };
      rewritten.set(
        number,
        await rewrite(await store.db.step.findUniqueOrThrow({ where, select: { log: true, state: true } })),
      );
      await pace();
    }
    await store.write(async (db) => {
      for (const [number, data] of rewritten) await db.step.updateMany({ where: { gameId, number }, data });
    });
  };
  await inBatches(await store.db.step.findMany({ where: { gameId }, select: { number: true } }), rewriteBatch, 10);
  forgetStates();
}

export async function rewritePlayer(db: Db, gameId: string, userId: string, rewrite: (name: string) => string) {
  for (const { key, name } of await db.tally.findMany({ where: { gameId } })) {
    await db.tally.updateMany({ where: { gameId, key }, data: { name: rewrite(name) } });
  }
  await db.player.deleteMany({ where: { gameId, userId } });
}

export async function rewriteChronicle(store: Store, campaignId: string, rewrite: (text: string) => string) {
  const pace = pacer();
  for (let after: number | undefined = 0; after !== undefined; await pace()) {
    const where: { campaignId: string; id: { gt: number } } = { campaignId, id: { gt: after } };
    const entries = await store.db.chronicle.findMany({ where, orderBy: { id: 'asc' }, take: 100 });
    const changed = entries.filter(({ text }) => rewrite(text) !== text);
    after = entries.at(-1)?.id;
    if (changed.length === 0) continue;
    await store.write(async (db) => {
      for (const { id, text } of changed)
        await db.chronicle.updateMany({ where: { id }, data: { text: rewrite(text) } });
    });
  }
}

export async function eraseProfile(db: Db, userId: string): Promise<void> {
  await removeProfile(db, userId);
  await db.post.deleteMany({ where: { lane: `user:${userId}` } });
}
