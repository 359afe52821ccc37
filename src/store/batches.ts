import { setImmediate } from 'node:timers/promises';
import { chunks } from '../engine/lists.js';

/** Prisma's compiler keeps for good the memory that its longest list has needed. */
const ROWS = 100;

/** Works through a list of any length, and lets interactions be acknowledged between its batches. */
export async function inBatches<Item>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<unknown>,
  size = ROWS,
): Promise<void> {
  for (const [index, batch] of chunks(items, size).entries()) {
    if (index > 0) await setImmediate();
    await work(batch);
  }
}

export const insertAll = <Row>(
  table: { createMany(rows: { data: NoInfer<Row>[] }): Promise<unknown> },
  rows: readonly Row[],
): Promise<void> => inBatches(rows, (data) => table.createMany({ data }));
