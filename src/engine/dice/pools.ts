// Handfuls of six-sided dice, each of which must reach a number.
import { type Dice, rollMany } from './dice.js';

export interface Pool {
  readonly need: number;
  /** Empty when `need` is 1 or less, since then nothing has to be rolled. */
  readonly faces: readonly number[];
  readonly successes: number;
}

export function rollPool(dice: Dice, count: number, need: number, reason: string): Pool {
  if (need <= 1) return { need, faces: [], successes: count };
  const faces = rollMany(dice, count, 6, reason);
  return { need, faces, successes: faces.filter((face) => face >= need).length };
}

/** The chance of each count, from 0 up. */
export type Spread = readonly number[];

/** The spread of the sum of two counts that do not depend on each other. */
export function added(first: Spread, second: Spread): Spread {
  const total = new Array<number>(first.length + second.length - 1).fill(0);
  for (let i = 0; i < first.length; i++)
    for (let j = 0; j < second.length; j++) (total[i + j] as number) += (first[i] as number) * (second[j] as number);
  return total;
}

/** How many of some separate attempts succeed, given the chance of each. */
export const spreadOf = (chances: readonly number[]): Spread =>
  chances.reduce<Spread>((spread, chance) => added(spread, [1 - chance, chance]), [1]);

export const chanceOfAtLeast = (spread: Spread, count: number): number =>
  spread.reduce((total, chance, index) => (index >= count ? total + chance : total), 0);
