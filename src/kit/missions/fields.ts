// The pieces that every file's schema is made of. Each complaint says what would be right.

import { z } from 'zod';
import { tidied } from '../../engine/text/typed-text.js';
import { isMultipliers } from './pressure.js';
import { MISTAKES } from './wording.js';

export function whole(least: number, most: number) {
  const error = MISTAKES.whole(least, most);
  return z.int(error).min(least, error).max(most, error);
}

function textOf(most: number, tidy: (text: string) => string) {
  const error = MISTAKES.phrase(most);
  return z.string(error).overwrite(tidy).min(1, error).max(most, error);
}

/** One line. */
export const phrase = (most: number) => textOf(most, (text) => tidied(text, Infinity));

export const idSchema = z.string(MISTAKES.id).regex(/^[a-z0-9-]{1,32}$/, MISTAKES.id);
export const placeSchema = phrase(40);
export const passageSchema = textOf(600, (text) => text.trim()).refine((text) => !text.includes('://'), MISTAKES.link);
export const goodsSchema = z.array(z.object({ name: phrase(32), count: whole(1, 99) })).max(8);

/** `book: false` leaves something out of a game by the book. */
export const offAtBook = z.boolean().optional();

export const byDifficulty = <Level extends z.ZodType>(level: Level) =>
  z.strictObject({ easy: level, normal: level, hard: level });

export function byPartySize(least: number, most: number) {
  const error = MISTAKES.multipliers(least, most);
  const multiplier = z.number(error).min(least, error).max(most, error);
  return z.array(multiplier, error).refine(isMultipliers, error);
}

type Table = Record<string, z.ZodType>;
export type OneOf<Words extends Table> = { [Key in keyof Words]: Record<Key, z.output<Words[Key]>> }[keyof Words];

/** An object whose only key is one of `words`. Those in `later` belong to the format, but cannot be played yet. */
export function oneOf<Words extends Table>(words: Words, later: readonly string[]): z.ZodType<OneOf<Words>> {
  return z.unknown().transform((value, context) => {
    const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    const [key = '', content] = entries.length === 1 ? (entries[0] ?? []) : [];
    const result = Object.hasOwn(words, key) ? words[key]?.safeParse(content) : undefined;
    if (result?.success) return { [key]: result.data } as OneOf<Words>;
    const message = later.includes(key) ? MISTAKES.later(key) : MISTAKES.oneOf(key, Object.keys(words));
    for (const issue of result?.error.issues ?? [{ message, path: [] }])
      context.addIssue({ code: 'custom', message: issue.message, path: result ? [key, ...issue.path] : [] });
    return z.NEVER;
  });
}
