// What a step did and told, and the form in which that is stored.
import { z } from 'zod';
import type { Audience } from '../engine/contract/rules.js';
import type { Line, Report, Span } from '../engine/text/report.js';
import { reportSchema } from '../engine/text/report-schema.js';
import { type Cast, enter, storedSpansSchema, withNames, withReferences } from './cast.js';

export const kindSchema = z.enum(['start', 'orders', 'join', 'master', 'rewind', 'end']);

const { lines, traces } = reportSchema.shape;
/** `author` is the place in the cast of whoever wrote the line, if a person did. */
const lineSchema = lines.element.extend({ spans: storedSpansSchema, author: z.int().optional() });

export const storedLogSchema = z.object({
  /** The turn in which the step was taken. */
  turn: z.int(),
  orders: z.array(
    z.object({ name: storedSpansSchema, text: storedSpansSchema, by: z.enum(['player', 'stance', 'bot']) }),
  ),
  dice: z.array(z.object({ sides: z.int(), value: z.int(), reason: z.string() })),
  /** By audience. One that was told the same as the public is left out. */
  reports: z.record(z.string(), z.object({ lines: z.array(lineSchema), traces })),
});
export type StoredLog = z.infer<typeof storedLogSchema>;

/** A line in a person's own words, which is erased with them. */
export interface Speech extends Line {
  readonly author: { readonly userId: string; readonly player: string };
}

export interface Step extends Pick<StoredLog, 'turn' | 'dice'> {
  readonly number: number;
  readonly kind: z.infer<typeof kindSchema>;
  readonly orders: { name: Span[]; text: Span[]; by: StoredLog['orders'][number]['by'] }[];
  readonly reports: Record<string, Report>;
}

export const reportFor = ({ reports }: Step, audience: Audience): Report =>
  (reports[audience] ?? reports.public) as Report;

/** Not so of a storyteller's change that the audience was told nothing of. */
export const isKnownTo = (step: Step, audience: Audience): boolean =>
  step.kind !== 'master' || reportFor(step, audience).lines.some(({ weight }) => weight !== 'lead');

export const knownSteps = (steps: readonly Step[], audience: Audience): Step[] =>
  steps.filter((step) => audience === 'revealed' || isKnownTo(step, audience));

export const mapLines = <From, To>(
  reports: Record<string, { lines: From[]; traces: Report['traces'] }>,
  change: (line: From) => To | To[],
) =>
  Object.fromEntries(
    Object.entries(reports).map(([audience, report]) => [audience, { ...report, lines: report.lines.flatMap(change) }]),
  );

export function storedLog(cast: Cast, { turn, orders, dice, reports }: Step): StoredLog {
  const refer = (spans: Span[]) => withReferences(cast, spans);
  const store = ({ author, ...line }: Line & Partial<Speech>) => ({
    ...line,
    spans: refer(line.spans),
    author: author && enter(cast, { name: author.player, userId: author.userId }),
  });
  const referring = orders.map(({ name, text, by }) => ({ name: refer(name), text: refer(text), by }));
  return { turn, orders: referring, dice, reports: mapLines(reports, store) };
}

export function namedLog(cast: Cast, { turn, orders, dice, reports }: StoredLog): Omit<Step, 'number' | 'kind'> {
  const named = orders.map(({ name, text, by }) => ({ name: withNames(cast, name), text: withNames(cast, text), by }));
  const name = ({ author: _, ...line }: z.infer<typeof lineSchema>): Line => ({
    ...line,
    spans: withNames(cast, line.spans),
  });
  return { turn, orders: named, dice, reports: mapLines(reports, name) };
}
