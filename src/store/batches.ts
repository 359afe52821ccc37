import { setTimeout } from 'node:timers/promises';
import { chunks } from '../engine/lists.js';

/** Prisma's compiler keeps for good the memory that its longest list has needed. */
const ROWS = 100;
/** A long job works for about this long at a stretch, and then rests for twice as long as it worked. */
const STRETCH_MS = 4;

/** Gives a function to await between the parts of a long job, which leaves most of the time to other games. */
export function pacer(): () => Promise<void> {
  let began = performance.now();
  return async () => {
    const worked = performance.now() - began;
    if (worked < STRETCH_MS) return;
    await setTimeout(Math.min(2 * worked, 10 * STRETCH_MS));
    began = performance.now();
  };
}

/** Works through a list of any length at a considerate pace. Not for use inside a transaction, which it would keep open. */
export async function inBatches<Item>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<unknown>,
  size: number,
): Promise<void> {
  const pace = pacer();
  for (const [index, batch] of chunks(items, size).entries()) {
    if (index > 0) await pace();
    await work(batch);
  }
}

export async function insertAll<Row>(
  table: { createMany(rows: { data: NoInfer<Row>[] }): Promise<unknown> },
  rows: readonly Row[],
): Promise<void> {
  for (const data of chunks(rows, ROWS)) await table.createMany({ data });
}
