import type { Dice } from '../engine/dice/dice.js';
import { sum } from '../engine/lists.js';
import { type Checked, checked, Refusal } from '../engine/refusal.js';
import type { Span } from '../engine/text/report.js';
import { readRolls } from './read.js';
import type { Roll } from './syntax.js';
import { Thrower } from './throw.js';
import { type Outcome, totalOf, wordRolls } from './wording.js';

export interface Rolled {
  /** One for each roll and repeat. A test gives 1 for a pass and 0 for a fail. */
  totals: number[];
  /** Every die. */
  lines: Span[][];
  /** `lines` itself where that fits 1,800 characters of escaped markdown, and otherwise a shortening that does. */
  brief: Span[][];
}

function throwAll(rolls: readonly Roll[], dice: Dice): Outcome[] {
  const thrower = new Thrower(dice);
  return rolls.map((roll) => {
    const results = [thrower.throw(roll.term)];
    while (results.length < roll.repeats) results.push(thrower.throw(roll.term));
    return { roll, results };
  });
}

function totalsOf(outcomes: readonly Outcome[]): number[] {
  const totals: number[] = [];
  for (const { results } of outcomes) for (const thrown of results) totals.push(totalOf(thrown));
  return totals;
}

/** Rolls the notation of docs/dice-notation.md. */
export function rollExpression(text: string, dice: Dice, stats?: Record<string, number>): Checked<Rolled> {
  return checked(() => {
    const outcomes = throwAll(readRolls(text, stats), dice);
    return { totals: totalsOf(outcomes), ...wordRolls(outcomes) };
  });
}

/** The totals alone of rolling `times` over, with the same dice as `rollExpression` would use. Throws a `Refusal`. */
export function rollTotals(text: string, dice: Dice, times: number): number[] {
  const rolls = readRolls(text);
  if (times * sum(rolls.map(({ repeats }) => repeats)) > 1_000_000)
    throw new Refusal('That is over 1,000,000 results, counting repeats.');
  return Array.from({ length: times }, () => totalsOf(throwAll(rolls, dice))).flat();
}
