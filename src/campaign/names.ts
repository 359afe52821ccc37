import { freshNames } from '../engine/text/names.js';
import { folded, shortened, tidied } from '../engine/text/typed-text.js';

export const NAME_LENGTH = 24;

/** The name asked for, numbered if it is taken. One that cannot be typed, or reads as a cell or a token, is replaced. */
export function figureName(wanted: string, taken: readonly string[]): string {
  const name = tidied(wanted, NAME_LENGTH);
  if (!/\p{L}/u.test(name) || /^[a-z]{1,2}\d+$/.test(folded(name))) return freshNames(1, taken)[0] as string;
  const used = new Set(taken.map(folded));
  let unique = name;
  for (let number = 2; used.has(folded(unique)); number++) unique = `${shortened(name, NAME_LENGTH - 4)} ${number}`;
  return unique;
}
