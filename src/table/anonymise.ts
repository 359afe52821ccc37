import { z } from 'zod';
import { type Line, plain } from '../engine/text/report.js';
import { rulesetById } from '../rulesets/index.js';
import { pack, unpack } from '../store/packed.js';
import { type Log, logSchema } from '../store/steps.js';
import type { StoredStep } from '../store/traces.js';

/** Replaces names wherever they stand as whole words. */
export function renamer(names: readonly string[], alias: string): (text: string) => string {
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => text.replace(pattern, alias);
}

export const mapStrings = <T>(value: T, change: (text: string, key: string) => string): T =>
  JSON.parse(JSON.stringify(value), (key, part) => (typeof part === 'string' ? change(part, key) : part));

export interface Erasure {
  readonly rulesetId: string;
  readonly names: readonly string[];
  readonly alias: string;
  /** The names under which the user may have spoken. */
  readonly speakers: readonly string[];
}

function anonymousLog(log: Log, speakers: readonly string[], text: (text: string) => string): Log {
  const isSpeech = ({ spans }: Line) =>
    speakers.some((name) =>
      [`${name}: “`, `Game master ${name} narrates`].some((start) => plain(spans).startsWith(start)),
    );
  return {
    ...log,
    orders: log.orders.map((order) => ({ ...order, name: text(order.name), text: text(order.text) })),
    reports: Object.fromEntries(
      Object.entries(log.reports).map(([audience, { lines, traces }]) => {
        const kept = lines.filter((line) => !isSpeech(line));
        return [audience, { traces, lines: kept.map((line) => ({ ...line, spans: mapStrings(line.spans, text) })) }];
      }),
    ) as Log['reports'],
  };
}

export function anonymousStep({ rulesetId, names, alias, speakers }: Erasure, step: StoredStep): StoredStep {
  const text = renamer(names, alias);
  const state = unpack(z.unknown(), step.state);
  const renamed = mapStrings(state, text);
  // A player may be called "walker". Where renaming everywhere would break the state, only names are renamed.
  const isSound = rulesetById(rulesetId).stateSchema.safeParse(renamed).success;
  return {
    log: pack(anonymousLog(unpack(logSchema, step.log), speakers, text)),
    state: pack(isSound ? renamed : mapStrings(state, (part, key) => (key === 'name' ? text(part) : part))),
  };
}
