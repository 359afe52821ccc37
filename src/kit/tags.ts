// Names for figures that go by a letter and a number, such as Z7.
import type { Size } from '../engine/board/cells.js';

/** On a table wide enough to have that column the letter is doubled, as in ZZ7, so that no name is also a cell's. */
export const tagOf = ({ width }: Size, number: number, letter = 'Z'): string =>
  `${letter.repeat(width > letter.charCodeAt(0) - 65 ? 2 : 1)}${number}`;

const TAG = /^([X-Z])\1?(\d+)$/;

export const retag = (size: Size, name: string): string =>
  name.replace(TAG, (_, letter, number) => tagOf(size, Number(number), letter));

/** For upgrading a game that began before letters were doubled. */
export const retagged = <Figure extends { name: string }>(size: Size, figures: readonly Figure[]): Figure[] =>
  figures.map((figure) => ({ ...figure, name: retag(size, figure.name) }));

/** What else may be typed for a tag: ZZ7 is also Z7, and a zombie is also its bare number. */
export function shortFormsOf(name: string): string[] {
  const [, letter, number] = TAG.exec(name) ?? [];
  return number ? [`${letter}${number}`, ...(letter === 'Z' ? [number] : [])] : [];
}
