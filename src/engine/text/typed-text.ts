import { memoised } from '../memo.js';

const graphemes = memoised(() => new Intl.Segmenter());

/** Cuts text to `most` UTF-16 units, between whole characters, with an ellipsis where it was cut. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(
    0,
    graphemes()
      .segment(text)
      .containing(most - 1)?.index,
  )}…`;
}

/** What someone typed, as one line with no control characters and nothing that turns its neighbours round. */
export function tidied(text: string, most: number): string {
  const visible = text.normalize('NFC').replace(/[\p{Bidi_Control}\p{Cs}\u200b\ufeff]/gu, '');
  return shortened(visible.replace(/[\p{Cc}\s]+/gu, ' ').trim(), most);
}

/** Like `tidied`, for paragraphs: line breaks stay, with at most one empty line in a row. */
export const tidiedLines = (text: string): string =>
  text
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => tidied(line, Infinity))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** For comparing names, whatever their case, accents, spacing or punctuation. */
export function folded(text: string): string {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}\p{P}\s]/gu, '') || text
  );
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Splits a typed order into lower-case words, whatever its accents and punctuation. "K 12" and "k-12" become "k12". */
export function wordsOf(typed: string): string[] {
  const tidy = typed.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replace(/#\s+/g, '#');
  const joined = tidy.replace(
    /(?<![\p{L}\p{N}])(?!(?:to|by|of|on|up|in|go)\b|at\s)([a-z]{1,2})[\s-]+(?=\d+\b)/gu,
    '$1',
  );
  return joined.match(/#\d+|[\p{L}\p{N}]+(?:\/\d+)?/gu) ?? [];
}
