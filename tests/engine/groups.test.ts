import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Cell, range } from '../../src/engine/board/cells.js';
import { groupsWithin } from '../../src/engine/board/groups.js';

const size = { width: 20, height: 20, floors: 2 };
const groupsOf = (cells: number[], distance: number) => groupsWithin(size, cells as Cell[], (cell) => cell, distance);

test('a chain is one group however long it is, and a wider gap breaks it', () => {
  expect(groupsOf([0, 2, 4, 6, 9], 2)).toEqual([[0, 2, 4, 6], [9]]);
});

test('groups do not wrap round the rim or reach between floors', () => {
  expect(groupsOf([19, 20, 419], 2)).toEqual([[19], [20], [419]]);
});

test('two items share a group exactly when a chain joins them', () => {
  const crowds = fc.array(fc.nat(799), { maxLength: 60 });
  const agreesWithEveryPair = (cells, distance) => {
    const groups = groupsOf(cells, distance);
    const close = (a, b) => range(size, a, b) <= distance;
    expect(groups.flat().sort()).toEqual(cells.toSorted());
    for (const group of groups) {
      const others = groups.filter((other) => other !== group).flat();
      expect(group.some((a) => others.some((b) => close(a, b)))).toBe(false);
      expect(group.every((a, index) => index === 0 || group.slice(0, index).some((b) => close(a, b)))).toBe(true);
    }
  };
  fc.assert(fc.property(crowds, fc.constantFrom(1, 1.5, 2, 3), agreesWithEveryPair), { seed: 11 });
});
