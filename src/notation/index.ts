import type { Dice } from '../engine/dice/dice.js';
import { type Checked, checked, Refusal } from '../engine/refusal.js';
import type { Span } from '../engine/text/report.js';
import { readRoll } from './read.js';
import type { Roll } from './syntax.js';
import { Thrower, type Thrown } from './throw.js';
import { totalOf, wordRoll } from './wording.js';

export interface Rolled {
  /** One for each repeat. A test gives 1 for a pass and 0 for a fail. */
  totals: number[];
  /** Every die. */
  lines: Span[][];
  /** `lines` itself where that fits 1,800 characters of escaped markdown, and otherwise a shortening that does. */
  brief: Span[][];
}

function throwAll({ term, repeats }: Roll, dice: Dice): Thrown[] {
  const thrower = new Thrower(dice);
  const results: Thrown[] = [];
  while (results.length < repeats) results.push(thrower.throw(term));
  return results;
}

/** Rolls the notation of docs/dice-notation.md. */
export function rollExpression(text: string, dice: Dice, stats?: Record<string, number>): Checked<Rolled> {
  return checked(() => {
    const roll = readRoll(text, stats);
    const results = throwAll(roll, dice);
    return { totals: results.map(totalOf), ...wordRoll(roll, results) };
  });
}

/** The totals alone of rolling `times` over, with the same dice as `rollExpression` would use. Throws a `Refusal`. */
export function rollTotals(text: string, dice: Dice, times: number): number[] {
  const roll = readRoll(text);
  if (times * roll.repeats > 1_000_000) throw new Refusal('That is over 1,000,000 results, counting repeats.');
  return Array.from({ length: times }, () => throwAll(roll, dice).map(totalOf)).flat();
}
