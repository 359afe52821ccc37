import { type Mention, who } from '../engine/text/report.js';

function renamedAt(value: unknown, path: readonly string[], rename: (name: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renamedAt(item, path, rename));
  const [key, ...rest] = path;
  if (key === undefined) return typeof value === 'string' ? rename(value) : value;
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return value;
  return { ...value, [key]: renamedAt((value as Record<string, unknown>)[key], rest, rename) };
}

/** A copy with each string at these dotted paths renamed. Paths pass through lists, and missing parts are skipped. */
export const renamed = <T>(state: T, paths: readonly string[], rename: (name: string) => string): T =>
  paths.reduce((copy, path) => renamedAt(copy, path.split('.'), rename) as T, state);

export type Marked<Event> = Event extends { who: string } ? Omit<Event, 'who'> & { who: Mention } : Event;

/** An event with its `who` marked, so that no sentence about it can spell the name out. */
export const marked = <Event extends object>(event: Event) =>
  ('who' in event && typeof event.who === 'string' ? { ...event, who: who(event.who) } : event) as Marked<Event>;
