import { expect, test } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice.js';
import { forPartySize } from '../../src/kit/missions/pressure.js';
import { rulesets } from '../../src/rulesets/index.js';
import { setupFor } from '../support/contract.js';

test('party sizes lie on straight lines, which go on past six only if they rise', () => {
  const at = (multipliers) => [1, 2, 3, 4, 6, 8].map((size) => forPartySize(multipliers, size));
  expect(at([1, 3, 9])).toEqual([1, 2, 3, 5, 9, 13]);
  expect(at([1, 7, 4])).toEqual([1, 4, 7, 6, 4, 4]);
  expect(at([1, 5, 2, 9, 7, 8])).toEqual([1, 5, 2, 9, 8, 12]);
});

test.each(rulesets)('a $id game under the greatest pressure can be stored', (ruleset) => {
  const setup = {
    ...setupFor(ruleset, ruleset.scenarios[0].id, 1),
    difficulty: 'hard' as const,
    pressure: 20,
    mapSeed: 'a',
  };
  const { state } = ruleset.setUp(setup, seededDice('pressure', 'set-up'));
  expect(ruleset.stateSchema.safeParse(JSON.parse(JSON.stringify(state))).error).toBeUndefined();
});
