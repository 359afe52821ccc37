import type { Row } from '../row.js';

/** Rows that need the whole bot. Each is imported as it runs. */
export const serviceRows: { names: string[]; isLoad: boolean; run(seed: string): Promise<Row[]> }[] = [
  { names: ['order'], isLoad: false, run: async (seed) => (await import('./order.js')).orderRows(seed) },
  { names: ['bystander'], isLoad: false, run: async (seed) => (await import('./bystander.js')).bystanderRows(seed) },
  {
    names: ['load-ack-p99', 'load-memory', 'deadlines-ack-p99', 'deadlines-posted'],
    isLoad: true,
    run: async (seed) => (await import('./load.js')).loadRows(seed),
  },
  { names: ['turn-300'], isLoad: true, run: async (seed) => (await import('./long-game.js')).longGameRows(seed) },
  { names: ['wide'], isLoad: true, run: async (seed) => (await import('./wide.js')).wideRows(seed) },
];
