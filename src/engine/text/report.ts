import { z } from 'zod';
import { cellSchema } from '../board/board.js';

export const styleFields = { isBold: z.boolean().optional(), isItalic: z.boolean().optional() };
export type Style = Pick<Mention, 'isBold' | 'isItalic'>;

/** A figure's name or, with `userId`, a player's. It is stored as a reference, so that they can be forgotten by identity. */
const mentionSchema = z.object({ name: z.string(), userId: z.string().optional(), ...styleFields });
export type Mention = z.infer<typeof mentionSchema>;

export const wordsSchema = z.union([
  z.string(),
  z.object({ bold: z.string() }),
  z.object({ italic: z.string(), isBold: z.boolean().optional() }),
]);
export type Words = z.infer<typeof wordsSchema>;

/** Spans are plain text: each front end escapes them, so that a name can never become markup. */
const spanSchema = z.union([...wordsSchema.options, mentionSchema]);
export type Span = z.infer<typeof spanSchema>;

const lineSchema = z.object({
  spans: z.array(spanSchema),
  /**
   * A post has every `headline`, and `story` lines while there is room. It opens with the best `lead`, and ends with a
   * `lesson` or two. `detail` is behind the Dice button.
   */
  weight: z.enum(['headline', 'story', 'detail', 'lead', 'lesson']),
  /** The id of the rule at work, which leads to its place in the rulebook. */
  rule: z.string().optional(),
  /** How much it matters, from 0. Speech, a mission's own words and the lines of earlier releases have none. */
  rank: z.int().optional(),
  /** A deed is a subject in bold, a clause and a full stop, so that a post can join one subject's deeds. */
  isDeed: z.boolean().optional(),
  /** Whose figure did it. */
  seat: z.int().optional(),
  /** The lead just before it says the same, so a post has only one of the two. */
  isInLead: z.boolean().optional(),
  /** What a game remembers a lead or a lesson by, so as not to tell it again. */
  key: z.string().optional(),
});
export type Line = z.infer<typeof lineSchema>;

const traceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), path: z.array(cellSchema), hostile: z.boolean() }),
  z.object({ kind: z.literal('shot'), from: cellSchema, to: cellSchema, hit: z.boolean() }),
  z.object({ kind: z.literal('blow'), from: cellSchema, to: cellSchema, hit: z.boolean() }),
  z.object({ kind: z.literal('blast'), cells: z.array(cellSchema) }),
  z.object({ kind: z.literal('fall'), cell: cellSchema }),
]);
/** Something that happened, or is planned, as it is drawn on the map. */
export type Trace = z.infer<typeof traceSchema>;

export const reportSchema = z.object({ lines: z.array(lineSchema), traces: z.array(traceSchema) });
/** Events as one audience is told them. The log keeps these, so that no upgrade retells a game's past. */
export type Report = z.infer<typeof reportSchema>;

export type Part = Span | number | readonly Span[];

/** Marks the name of a figure. Every line that may name a player's figure must do it with this. */
export const who = (name: string): Mention => ({ name });

export const bold = (value: number | Exclude<Span, { bold: string }>): Span =>
  typeof value === 'object' ? { ...value, isBold: true } : { bold: String(value) };

export function styled(words: string, { isBold, isItalic }: Style): Words {
  if (isItalic) return isBold ? { italic: words, isBold } : { italic: words };
  return isBold ? { bold: words } : words;
}

/** A template of spans: text`${name} rolls ${bold(8)}`. */
export function text(fixed: TemplateStringsArray, ...parts: Part[]): Span[] {
  const spans: Span[] = [];
  const flat = fixed.flatMap((piece, index) => [piece, parts[index] ?? ''].flat());
  for (const part of flat) {
    if (typeof part === 'object') spans.push(part);
    else if (typeof spans.at(-1) === 'string') spans[spans.length - 1] += String(part);
    else if (part !== '') spans.push(String(part));
  }
  return spans;
}

const lineOf =
  (weight: Line['weight']) =>
  (spans: Span[], rule?: string): Line =>
    rule ? { spans, weight, rule } : { spans, weight };
export const headline = lineOf('headline');
export const story = lineOf('story');
export const detail = lineOf('detail');

function wordsIn(span: Span): string {
  if (typeof span === 'string') return span;
  return 'name' in span ? span.name : 'bold' in span ? span.bold : span.italic;
}

export const plain = (spans: readonly Span[]): string => spans.map(wordsIn).join('');

export const isBold = (span: Span): boolean => typeof span === 'object' && ('bold' in span || span.isBold === true);

export const isItalic = (span: Span): boolean =>
  typeof span === 'object' && ('italic' in span || ('name' in span && span.isItalic === true));

/** Has only the keys that are set, so that it can be spread into a mention. */
export const styleOf = (span: Span): Style => ({
  ...(isBold(span) && { isBold: true }),
  ...(isItalic(span) && { isItalic: true }),
});

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

const and = new Intl.ListFormat('en-GB');
const or = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const listed = (items: readonly string[]): string => and.format(items);
export const eitherOf = (items: readonly string[]): string => or.format(items);

/** Like `listed`, for parts that may hold mentions. */
export function allOf(parts: readonly Part[]): Span[] {
  const pieces = and.formatToParts(parts.map((_, index) => String(index)));
  return pieces.flatMap(({ type, value }) => (type === 'element' ? text`${parts[Number(value)] ?? ''}` : value));
}

/** Like an array's `join`, for parts that may hold mentions. */
export const joined = (parts: readonly Part[], separator: string): Span[] =>
  text`${parts.flatMap((part, index) => text`${index > 0 ? separator : ''}${part}`)}`;

/** Marks the figure's name within a longer one: "Mara's veterans". */
export function whoIn(phrase: string, name: string): Span[] {
  const at = phrase.indexOf(name);
  return at < 0 ? [phrase] : text`${phrase.slice(0, at)}${who(name)}${phrase.slice(at + name.length)}`;
}
