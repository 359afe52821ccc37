import PQueue from 'p-queue';
import { type Job, jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { isLarge } from '../background/size.js';
import { Worker } from '../background/worker.js';
import type { Checked } from '../engine/refusal.js';
import type { Picture, PictureJob } from './jobs.js';

const NICENESS = 5;
const drawing = jobsIn<typeof import('./draw.js')>('render/draw');
const cropping = jobsIn<typeof import('./portrait.js')>('render/portrait');

const isQuick = (job: PictureJob) => job.kind !== 'replay' && !(job.kind === 'map' && isLarge(job.scene));

/** Draws ordinary pictures in a process that does nothing else, and costly ones in the background. */
export class Painter {
  readonly #worker = new Worker(NICENESS);
  readonly #queue = new PQueue({ concurrency: 1 });

  /** The drawing process's id, while there is one. */
  get pid(): number | undefined {
    return this.#worker.pid;
  }

  /** How many pictures players are waiting for. */
  get awaited(): number {
    return this.#queue.sizeBy({ priority: 1 });
  }

  /** An `urgent` picture, which a player is waiting for, goes before the others. A costly one takes its `owner`'s turn. */
  async draw(job: PictureJob, { urgent = false, owner = '' } = {}): Promise<Picture> {
    if (!isQuick(job)) return inBackground(owner, drawing('draw', job));
    return this.#run(drawing('draw', job), urgent);
  }

  /** An avatar comes small from Discord. Anything that a user uploads takes their turn in the background. */
  portrait(image: Uint8Array, uploadedBy?: string): Promise<Checked<Buffer>> {
    const job = cropping('toPortrait', image);
    return uploadedBy ? inBackground(uploadedBy, job) : this.#run(job, false);
  }

  #run<Result>(job: Job<Result>, urgent: boolean): Promise<Result> {
    return this.#queue.add(() => this.#worker.run(job), { priority: Number(urgent), throwOnTimeout: true });
  }

  /** Finishes the pictures in hand, then ends the process. */
  async close(): Promise<void> {
    await this.#queue.onIdle();
    await this.#worker.close();
  }
}
