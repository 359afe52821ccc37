// Apart from report.ts, so that what only writes lines, such as `deadletter roll`, need not load zod.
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
