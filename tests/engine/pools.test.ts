import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf } from '../../src/engine/dice/odds.js';
import { chanceOfAtLeast, rollPool, spreadOf } from '../../src/engine/dice/pools.js';
import { scripted } from '../support/dice.js';

test('a die succeeds on the number it needs, and fails one below', () => {
  expect(rollPool(scripted({ hit: [3, 4, 6] }), 3, 4, 'hit')).toEqual({ need: 4, faces: [3, 4, 6], successes: 2 });
});

test('what needs only a 1 is not rolled', () => {
  const dice = scripted();
  expect(rollPool(dice, 5, 1, 'hit').successes).toBe(5);
  expect(dice.rolled).toEqual([]);
});

test('a spread agrees with every way that the dice can fall', () => {
  const needs = fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 4 });
  fc.assert(
    fc.property(needs, fc.nat(5), (pool, count) => {
      const spread = spreadOf(pool.map((need) => (7 - need) / 6));
      const counted = chanceOf(
        (dice) => pool.filter((need) => rollPool(dice, 1, need, 'hit').successes).length >= count,
      );
      expect(chanceOfAtLeast(spread, count)).toBeCloseTo(counted, 10);
    }),
    { seed: 1, numRuns: 50 },
  );
});
