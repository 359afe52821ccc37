import { setTimeout } from 'node:timers/promises';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import PQueue from 'p-queue';

/** Discord's global limit. The extra tenth allows for requests that take unequal times to arrive. */
const LIMIT = { requests: 50, windowMs: 1100 };

/** Keeps to the limit in every second. discord.js counts in seconds of its own, and two of those can share one of Discord's. */
export function pacedRequests(): RESTOptions['makeRequest'] {
  const places = new PQueue({ concurrency: LIMIT.requests });
  const turn = () =>
    new Promise<void>((go) =>
      places.add(() => {
        go();
        return setTimeout(LIMIT.windowMs, undefined, { ref: false });
      }),
    );
  return async (url, init) => {
    // Answers to interactions carry no token, and are exempt.
    if ('Authorization' in (init.headers ?? {})) await turn();
    return DefaultRestOptions.makeRequest(url, init);
  };
}
