import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardSchema, cellsBeside, doorsOf, groundAt, marksOf, roomAt } from '../../src/engine/board/board.js';
import { allCells, isOnRim, neighbours, range } from '../../src/engine/board/cells.js';
import { ON_FOOT } from '../../src/engine/routes/ways.js';
import { generateTown, TOWN_STYLES } from '../../src/maps/town/index.js';
import { WITH_DOORS, walkFrom } from './support.js';

const NEEDS = ['hospital', 'gun-shop', 'fuel-station', 'supermarket'];
const side = fc.oneof(fc.constantFrom(24, 48), fc.integer({ min: 24, max: 96 }));
const options = fc.record({
  seed: fc.nat().map(String),
  style: fc.constantFrom(...TOWN_STYLES),
  width: side,
  height: side,
  needs: fc.subarray(NEEDS),
});
const towns = fc.sample(options, { seed: 5, numRuns: 80 }).map((asked) => ({ asked, board: generateTown(asked) }));
const startOf = (board) => marksOf(board, 'start')[0].cell;
const fromStart = (board, mobility) => walkFrom(board, startOf(board), mobility);
const forEachTown = (check) => () => {
  for (const { asked, board } of towns) expect(check(board, asked), JSON.stringify(asked)).toBe(true);
};

describe('every generated town', () => {
  it(
    'is a valid board',
    forEachTown((board) => boardSchema.safeParse(board).success),
  );

  it(
    'has the buildings asked for, each with loot',
    forEachTown((board, { needs }) =>
      needs.every((kind) =>
        marksOf(board, 'loot').some(
          ({ cell }) => board.buildings[board.rooms[roomAt(board, cell)].building].kind === kind,
        ),
      ),
    ),
  );

  it(
    'lets every mark and room be reached without a lock, a climb or a swim',
    forEachTown((board) => {
      const field = fromStart(board, WITH_DOORS);
      return [...board.marks.map(({ cell }) => cell), ...board.rooms.flatMap(({ cells }) => cells)].every(
        (cell) => field.at(cell) < Infinity,
      );
    }),
  );

  it(
    'lets the dead walk from every entry point to the start without opening a door',
    forEachTown((board) => {
      const field = fromStart(board, ON_FOOT);
      return [...marksOf(board, 'entry'), ...marksOf(board, 'objective')].every(
        ({ cell }) => field.at(cell) < Infinity,
      );
    }),
  );

  it(
    'has 6 to 8 entry points on the rim, one of them the start',
    forEachTown((board) => {
      const entries = [...new Set(marksOf(board, 'entry').map(({ cell }) => cell))];
      return (
        entries.length >= 6 &&
        entries.length <= 8 &&
        entries.every((cell) => isOnRim(board, cell)) &&
        entries.includes(startOf(board))
      );
    }),
  );

  it(
    'has no hopeless start: room for a party, and no entry point close by',
    forEachTown((board) => {
      const field = fromStart(board, ON_FOOT);
      const others = marksOf(board, 'entry').filter(({ cell }) => cell !== startOf(board));
      return (
        field.cells().filter((cell) => field.at(cell) <= 4).length >= 12 &&
        others.every(({ cell }) => range(board, cell, startOf(board)) > 6)
      );
    }),
  );

  it(
    'has cars of exactly two cells',
    forEachTown((board) => {
      const isCar = (cell) => groundAt(board, cell) === 'car';
      return allCells(board)
        .filter(isCar)
        .every((cell) => neighbours(board, cell).filter(isCar).length === 1);
    }),
  );

  it(
    'has no door that opens on a car, a tree, water or the rim',
    forEachTown((board) =>
      doorsOf(board).every(
        (edge) => cellsBeside(board, edge).filter((cell) => groundAt(board, cell) in ON_FOOT.ground).length === 2,
      ),
    ),
  );
});

describe('generateTown', () => {
  it.each(TOWN_STYLES)('puts the objective of a 48×48 %s 45 to 55 away, on the rim', (style) => {
    for (let seed = 0; seed < 10; seed++) {
      const board = generateTown({ seed: `${seed}`, style, width: 48, height: 48 });
      const { cell } = marksOf(board, 'objective')[0];
      expect(isOnRim(board, cell)).toBe(true);
      expect(Math.abs(fromStart(board, ON_FOOT).at(cell) - 50)).toBeLessThanOrEqual(5);
    }
  });

  it('gives the same town for the same seed, and another for another', () => {
    const { asked, board } = towns[0];
    expect(generateTown(asked)).toEqual(board);
    expect(generateTown({ ...asked, seed: 'other' }).ground).not.toBe(board.ground);
  });

  it('refuses a size out of range, and more needs than there are lots', () => {
    const small = { seed: '1', style: 'suburb', width: 24, height: 24 } as const;
    expect(() => generateTown({ ...small, width: 23 })).toThrow('from 24 to 96');
    expect(() => generateTown({ ...small, needs: Array(30).fill('hospital') })).toThrow('no room');
  });
});
