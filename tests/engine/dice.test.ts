import { expect, test } from 'vitest';
import { rollMany, seededDice } from '../../src/engine/dice/dice.js';
import { chanceOf, percent } from '../../src/engine/dice/odds.js';
import { wordsOf } from '../../src/engine/text/typed-text.js';

test('a stream repeats for its seed, differs from other streams, and is even', () => {
  const rolls = (seed, stream) => rollMany(seededDice(seed, stream), 6000, 6, 'test');
  expect(rolls('a', '1')).toEqual(rolls('a', '1'));
  expect(rolls('a', '1')).not.toEqual(rolls('a', '2'));
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(rolls('a', '1').filter((value) => value === face).length - 1000)).toBeLessThan(100);
  }
});

test('odds are exact, even where one die decides whether another is rolled', () => {
  expect(chanceOf((dice) => dice.roll(20, 'shot') <= 10 && dice.roll(20, 'damage') >= 8)).toBeCloseTo(0.325, 12);
  expect([chanceOf(() => true), chanceOf(() => false)]).toEqual([1, 0]);
  expect([0, 0.001, 0.325, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '33%', '>99%', '100%']);
});

test('typed words lose their case, spacing and punctuation', () => {
  expect(wordsOf('  Walk to K 12,SHOOT at z-7!')).toEqual(['walk', 'to', 'k12', 'shoot', 'at', 'z7']);
  expect(wordsOf('shoot at 7; ｊｏｇ b2/1')).toEqual(['shoot', 'at', '7', 'jog', 'b2/1']);
});
