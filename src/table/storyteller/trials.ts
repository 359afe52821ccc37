// A test that a storyteller has asked for, and its roll.

import type { Test } from '../../engine/contract/direction.js';
import { type Dice, rollMany } from '../../engine/dice/dice.js';
import { sum } from '../../engine/lists.js';
import { bold, type Span, text, who } from '../../engine/text/report.js';

export interface Trial {
  readonly figure: string;
  readonly stat?: string | undefined;
  readonly test: Test;
}

export const needs = ({ dice, sides, upTo }: Test): string => `${dice}d${sides}, needing ${upTo} or less`;

export function tried({ figure, stat, test }: Trial, dice: Dice): { passed: boolean; spans: Span[] } {
  const roll = sum(rollMany(dice, test.dice, test.sides, 'test'));
  const passed = roll <= test.upTo;
  const result = bold(passed ? 'a pass' : 'a failure');
  return {
    passed,
    spans: text`${bold(who(figure))} tests ${stat ?? 'luck'}, and rolls ${roll} on ${needs(test)}: ${result}.`,
  };
}
