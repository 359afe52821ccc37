import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';

const waiting = new PQueue({ concurrency: 1 });

/**
 * Lets one piece of work begin in each turn of the event loop. Rules and SQLite never yield to it by themselves, so
 * without this a backlog of work would keep new interactions from being read and acknowledged.
 */
export const yieldToEvents = ({ first = false } = {}): Promise<void> =>
  waiting.add(() => setImmediate(), { priority: Number(first) });

export const hasBacklog = (): boolean => waiting.size + waiting.pending > 1;
