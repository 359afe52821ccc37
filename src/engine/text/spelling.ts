// Finding the word that someone meant.
import leven from 'leven';
import { lowest } from '../lists.js';
import { folded } from './typed-text.js';

const LONGEST_WORD = 60;

/** The known word that is fewest slips away, if it is within `most`: usually one for every three letters. */
export function nearestWord(written: string, known: readonly string[], most?: number): string | undefined {
  const word = folded(written.slice(0, LONGEST_WORD));
  const slipsTo = (other: string) => leven(word, folded(other));
  const nearest = lowest(known, slipsTo);
  return nearest !== undefined && slipsTo(nearest) <= (most ?? Math.ceil(word.length / 3)) ? nearest : undefined;
}

export function didYouMean(written: unknown, known: readonly string[]): string | undefined {
  const nearest = typeof written === 'string' ? nearestWord(written, known) : undefined;
  return nearest && `Did you mean "${nearest}"?`;
}

/** The known word that differs only in case, accents, spacing or punctuation. */
export const sameWord = (written: string, known: readonly string[]): string | undefined =>
  known.includes(written) ? written : known.find((word) => folded(word) === folded(written));
