import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardSchema, groundAt, roomAt } from '../../src/engine/board/board.js';
import { orThrow } from '../../src/engine/refusal.js';
import { factsOf } from '../../src/maps/preview.js';
import { readTextMap, writeTextMap } from '../../src/maps/text.js';
import { generateTown, TOWN_STYLES } from '../../src/maps/town/index.js';
import { cellNamed } from '../support/sketch.js';
import { between, imported, refusal } from './support.js';

const SHOP = /```\n(name: Corner shop.*?)```/s.exec(readFileSync('docs/maps.md', 'utf8'))[1];
const read = (text: string) => orThrow(readTextMap(text));
const eachLine = (change) => SHOP.split('\n').map(change).join('\n');

describe('a text map', () => {
  it("is read as the manual's example says", () => {
    const board = read(SHOP);
    expect(factsOf(board)).toMatchObject({
      name: 'Corner shop',
      width: 7,
      height: 4,
      walls: 9,
      doors: 2,
      start: ['G2'],
      objectives: ['A4'],
    });
    expect([between(board, 'D2', 'E2'), between(board, 'B2', 'B3'), between(board, 'C3', 'D3')]).toEqual([
      'door',
      'locked',
      'fence',
    ]);
    expect(['B2', 'G2', 'A4'].map((name) => groundAt(board, cellNamed(board, name)))).toEqual([
      'floor',
      'road',
      'grass',
    ]);
    expect(board.buildings).toEqual([{ name: 'Pricewell', kind: 'supermarket' }]);
    expect(board.rooms).toMatchObject([{ name: 'Shop floor', cells: [0, 1, 2, 3, 7, 8, 9, 10] }]);
  });

  it.each([
    ['a byte-order mark and CRLF', `\uFEFF${SHOP.replaceAll('\n', '\r\n')}`],
    ['a code fence amid chat', `Try this!\n\`\`\`text\n${SHOP}\`\`\`\nThanks`],
    ['blank rows', SHOP.replaceAll('\n', '\n\n')],
    ['indentation by tabs', eachLine((line) => `\t${line}  `)],
    ['non-breaking spaces', SHOP.replaceAll(' ', '\u00a0')],
    ['capitals in notes', SHOP.replace('building: A1 supermarket', 'BUILDING : a1 Supermarket')],
    [
      'a trip through a spreadsheet',
      eachLine((line) => (/^\w+:/.test(line) ? line : [...line].join('\t').replaceAll(' ', ''))),
    ],
  ])('is the same with %s', (_, text) => expect(read(text)).toEqual(read(SHOP)));

  it('can leave out the spaces', () => {
    expect(read('..t\n-D-\n___').edges).toBe(read('. . t\n- D -\n_ _ _').edges);
  });

  it('joins floors by stairs into one building', () => {
    const board = read('_ _|.\n_ _D.\nfloor: 1\n_ _|x\n_ _|x\nstairs: A1\nloot: B1/1, B2/1');
    expect(board.links).toEqual([{ kind: 'stairs', from: 0, to: 6 }]);
    expect([board.buildings.length, board.rooms.length, board.marks.length]).toEqual([1, 2, 2]);
  });

  it.each(TOWN_STYLES)('holds a whole %s town', (style) => {
    const town = generateTown({ seed: 'round trip', style, width: 48, height: 40 });
    const copy = read(writeTextMap(town));
    const named = (board) =>
      town.rooms
        .map(({ cells }) => board.rooms[roomAt(board, cells[0])])
        .map((room) => ({ ...room, building: board.buildings[room.building] }));
    expect({ ...copy, buildings: [], rooms: named(copy) }).toEqual({ ...town, buildings: [], rooms: named(town) });
  });

  it.each([
    ['. . .\n. ? .', 'Line 2: "?" in column 3'],
    ['. . .\n. .', 'Line 2: this row has 2 cells, but the first has 3'],
    ['+-+-+\n. . .\n. . .', 'does not line up'],
    ['. .\n. .\nentry: C9', 'Line 3: C9 is off the map'],
    ['. .\n. .\nfloor: 2\n. .', 'should be "floor: 1"'],
    ['. .\n. .\nstairs: A1', 'must join two floors'],
    ['. .\n. .\nroom: A1 Hall', 'no indoor floor'],
    ['. . t\n. . .\nstart: C1', 'Nobody can stand at C1'],
    ['S . .|O\n. . .|.', 'objective at D1 cannot be reached'],
    ['# #\n# .', 'open ground'],
    [`${'.'.repeat(129)}\n`.repeat(2), 'from 2 to 128'],
  ])('is refused with the cause: %#', async (text, cause) => expect(await refusal(text)).toContain(cause));

  it('may keep its objective behind a locked door', async () => {
    expect(factsOf(await imported('S . .LO\n. . .|.')).objectives).toEqual(['D1']);
  });

  it('gives a valid board or a reason after any slip of the hand', () => {
    const slip = fc.tuple(
      fc.nat(SHOP.length),
      fc.nat(3),
      fc.constantFrom('', '\n', ' ', '\t', '|', 'D', '_', '😀', 'floor: 1\n'),
    );
    fc.assert(
      fc.property(fc.array(slip, { maxLength: 3 }), (slips) => {
        const result = readTextMap(
          slips.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SHOP),
        );
        return result.ok ? boardSchema.safeParse(result.value).success : result.reason.length > 10;
      }),
      { seed: 2, numRuns: 1500 },
    );
  });
});
