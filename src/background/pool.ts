import PQueue from 'p-queue';
import { oneAtATime } from '../one-at-a-time.js';
import type { Job } from './job.js';
import { Worker } from './worker.js';

/** One person can keep two busy, with an upload of their own and a large game of their server's. */
const WORKERS = 3;
const NICENESS = 12;
/** A worker that has had nothing to do for this long gives its memory back. */
const IDLE_MS = 120_000;

const byOwner = oneAtATime();
const queue = new PQueue({ concurrency: WORKERS });
const idle: { worker: Worker; timer?: NodeJS.Timeout }[] = [];

async function run<Result>(job: Job<Result>): Promise<Result> {
  const { worker, timer } = idle.pop() ?? { worker: new Worker(NICENESS) };
  clearTimeout(timer);
  try {
    return await worker.run(job);
  } finally {
    idle.push({ worker, timer: setTimeout(() => worker.close(), IDLE_MS).unref() });
  }
}

/** Does costly work away from the bot. Each owner, a user or a server, has one job in line at a time, so all take turns. */
export const inBackground = <Result>(owner: string, job: Job<Result>): Promise<Result> =>
  byOwner(owner, () => queue.add(() => run(job), { throwOnTimeout: true }));
