// Each name in a game or campaign is stored once, in its cast. Whatever else is stored refers to it by its place there.
import { z } from 'zod';
import { bold, type Mention, type Span, styled, styleOf } from '../engine/text/report.js';
import { styleFields, wordsSchema } from '../engine/text/report-schema.js';

/** A player's name, or a figure's. `userId` is whose name it is; a figure with a name of its own has none. */
export const castSchema = z.array(
  z.object({ name: z.string(), userId: z.string().optional(), isFigure: z.boolean().optional() }),
);
export type Cast = z.infer<typeof castSchema>;

export const storedSpansSchema = z.array(z.union([...wordsSchema.options, z.object({ ref: z.int(), ...styleFields })]));
export type StoredSpans = z.infer<typeof storedSpansSchema>;

export const playerName = ({ userId, player }: { userId: string | null; player: string }): Mention =>
  userId === null ? { name: player } : { name: player, userId };

export const figureIn = (cast: Cast, name: string): Cast[number] | undefined =>
  cast.findLast((entry) => entry.isFigure && entry.name === name);

/** Gives the name's place, adding it if it is new. */
export function enter(cast: Cast, entry: Cast[number]): number {
  const place = cast.findIndex(({ name, userId }) => name === entry.name && userId === entry.userId);
  if (place < 0) return cast.push(entry) - 1;
  if (entry.isFigure) cast[place] = entry;
  return place;
}

function referTo(cast: Cast, mention: Mention): StoredSpans {
  const { name, userId } = mention;
  const refer = (ref: number) => ({ ref, ...styleOf(mention) });
  const asText = (words: string) => styled(words, mention);
  if (userId !== undefined) return [refer(enter(cast, { name, userId }))];
  // A unit may be named after its leader, as "Mara’s veterans" are.
  const [, owner = '', rest = ''] = /^(.+)(['’]s .+)$/.exec(name) ?? [];
  const [figure, leader] = [figureIn(cast, name), figureIn(cast, owner)];
  if (figure) return [refer(cast.indexOf(figure))];
  return leader ? [refer(cast.indexOf(leader)), asText(rest)] : [asText(name)];
}

/** For storing. A player who is new is added to the cast, and any other name that is not in it is plain text. */
export const withReferences = (cast: Cast, spans: readonly Span[]): StoredSpans =>
  spans.flatMap((span) => (typeof span === 'object' && 'name' in span ? referTo(cast, span) : span));

export const withNames = (cast: Cast, spans: StoredSpans): Span[] =>
  spans.map((span) => {
    if (typeof span === 'string' || !('ref' in span)) return span;
    const { name = '?', userId } = cast[span.ref] ?? {};
    return { name, ...(userId && { userId }), ...styleOf({ ...span, name }) };
  });

/** Says of each name whose it is, so that spans can leave their game or campaign and still be traced to a user. */
export const withOwners = (cast: Cast, spans: readonly Span[]): Span[] => withNames(cast, withReferences(cast, spans));

export const ifReferring = (spans: StoredSpans): StoredSpans | undefined =>
  spans.some((span) => typeof span === 'object' && 'ref' in span) ? spans : undefined;

/** The name of a game or campaign, for use in a line. */
export const titleOf = ({ cast, title, name }: { cast: Cast; title?: StoredSpans; name: string }): Span[] =>
  title ? withNames(cast, title) : [name];

export const inBold = (span: Span): Span => (typeof span === 'object' && 'bold' in span ? span : bold(span));
