import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';

/** Several seconds' work. Past it, a quick refusal serves better than a long wait. */
const MOST_WAITING = 500;

const waiting = new PQueue({ concurrency: 1 });
const chores = new PQueue({ concurrency: 1 });

/**
 * Lets one piece of work begin in each turn of the event loop. Rules and SQLite never yield to it by themselves, so
 * without this a backlog of work would keep new interactions from being read and acknowledged.
 */
export const yieldToEvents = ({ first = false } = {}): Promise<void> =>
  waiting.add(() => setImmediate(), { priority: Number(first) });

/** For work that no player is watching. All of it shares one place in the line, so it is slowed but never stopped. */
export const yieldToPlayers = (): Promise<void> => chores.add(() => yieldToEvents());

export const isSwamped = (): boolean => waiting.size >= MOST_WAITING;
