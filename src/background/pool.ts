import PQueue from 'p-queue';
import { oneAtATime } from '../one-at-a-time.js';
import type { Job } from './job.js';
import { Worker } from './worker.js';

/** One person can keep two busy, with an upload of their own and a large game of their server's. */
const WORKERS = 3;
const NICENESS = 12;
/** An idle worker gives its memory back. One stays, unless it has grown, so that a large game's panel need not wait for a start. */
const IDLE_MS = 60_000;
const MOST_BYTES_KEPT = 200 * 2 ** 20;

const byOwner = oneAtATime();
const queue = new PQueue({ concurrency: WORKERS });
const idle: { worker: Worker; timer?: NodeJS.Timeout }[] = [];

function retire(worker: Worker): void {
  const isLast = idle.length === 1 && queue.pending === 0;
  if (isLast && worker.bytes < MOST_BYTES_KEPT) return;
  idle.splice(
    idle.findIndex((other) => other.worker === worker),
    1,
  );
  void worker.close();
}

async function run<Result>(job: Job<Result>): Promise<Result> {
  const { worker, timer } = idle.pop() ?? { worker: new Worker(NICENESS) };
  clearTimeout(timer);
  try {
    return await worker.run(job);
  } finally {
    idle.push({ worker, timer: setTimeout(() => retire(worker), IDLE_MS).unref() });
  }
}

/** Does costly work away from the bot. Each owner, a user or a server, has one job in line at a time, so all take turns. */
export const inBackground = <Result>(owner: string, job: Job<Result>): Promise<Result> =>
  byOwner(owner, () => queue.add(() => run(job), { throwOnTimeout: true }));
