// The process that a Worker starts.
import { Refusal } from '../engine/refusal.js';
import type { Job, Outcome, Reply } from './job.js';

// A terminal or a service manager signals the whole group, but the bot still has jobs to finish as it stops.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());

process.on('message', async ({ module, name, args }: Job) => {
  // Loaded here, so that a native library that will not load is reported like any other failure.
  const outcome: Outcome = await import(`../${module}.js`)
    .then((loaded) => loaded[name](...args))
    .then(
      (result) => ({ result }),
      (error) => ({ error, isRefusal: error instanceof Refusal }),
    );
  // Sending fails only if the bot has gone.
  process.send?.({ ...outcome, bytes: process.memoryUsage.rss() } satisfies Reply, () => {});
});
