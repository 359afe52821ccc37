import { expect, test } from 'vitest';
import { forPartySize } from '../../src/kit/missions/pressure.js';

test('party sizes lie on straight lines, which go on past six only if they rise', () => {
  const at = (multipliers) => [1, 2, 3, 4, 6, 8].map((size) => forPartySize(multipliers, size));
  expect(at([1, 3, 9])).toEqual([1, 2, 3, 5, 9, 13]);
  expect(at([1, 7, 4])).toEqual([1, 4, 7, 6, 4, 4]);
  expect(at([1, 5, 2, 9, 7, 8])).toEqual([1, 5, 2, 9, 8, 12]);
});
