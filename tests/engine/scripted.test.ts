import { expect, test } from 'vitest';
import { ifRolled, scripted } from '../support/dice.js';

test.fails('a scripted die that is never rolled fails its test', () => {
  scripted({ shto: 1 }).roll(20, 'shot');
});

test.fails('so does a list that is not used up', () => {
  scripted({ shot: [1, 2] }).roll(20, 'shot');
});

test('a die may go unrolled in one script if another in the same test rolls it', () => {
  scripted({ shot: 20 });
  expect(scripted({ shot: 1 }).roll(20, 'shot')).toBe(1);
});

test('a spare die need not be rolled, but must be one that some rule rolls', () => {
  expect(scripted(ifRolled({ shot: 3, morale: 1 })).roll(20, 'shot')).toBe(3);
  expect(() => scripted(ifRolled({ shto: 1 }))).toThrow(/No rule rolls a die for "shto"/);
});
