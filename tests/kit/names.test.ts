import { describe, expect, test } from 'vitest';
import { cellName } from '../../src/engine/board/cell-names.js';
import { seededDice } from '../../src/engine/dice/dice.js';
import { plain } from '../../src/engine/text/report.js';
import { tagOf } from '../../src/kit/tags.js';
import { readStoredOrder } from '../../src/table/format-1-orders.js';
import { row, tableOf } from '../rulesets/cards/table.js';
import { openBoard } from '../support/sketch.js';
import { fieldsFor } from './fields.js';

const fields = fieldsFor();

test('a letter is doubled on just those tables that have its column', () => {
  const tags = (letter: string, widths: number[]) => widths.map((width) => tagOf(openBoard(width, 1), 7, letter));
  expect([tags('Z', [25, 26]), tags('X', [23, 24])]).toEqual([
    ['Z7', 'ZZ7'],
    ['X7', 'XX7'],
  ]);
});

// The fields of mayhem and lab-raid store the name Z1, as their games once did on any table.
test.each(Object.values(fields))(
  'in $id the map and the story call the zombie ZZ1',
  ({ rules, state, view, actor, read }) => {
    expect(rules.scene(view).tokens.find(({ role }) => role === 'dead')).toMatchObject({ name: 'ZZ1', label: '1' });
    const played = rules.resolve(state, new Map([[actor, read('shoot Z1').value]]), seededDice('names', 'turn'));
    const { lines } = rules.report(played.events, rules.view(played.state, 'public'), 'public');
    expect(lines.map(({ spans }) => plain(spans)).join()).toContain('ZZ1');
  },
);

describe.each([
  { ...fields.survivors, verb: 'throw a grenade at', aimOf: (order) => order.action.at },
  { ...fields.cards, verb: 'throw a grenade at', aimOf: (order) => order.action.at[0] },
  { ...fields.commandos, verb: 'smoke', aimOf: (order) => order.rest.to },
])('in $id, where either would do', ({ read, written, view, verb, aimOf }) => {
  const aimedAt = (text: string) => cellName(view.board, aimOf(read(text).value));

  test('a bare Z1 is asked about, and both answers work', () => {
    const [, ...answers] = /Z1 is a cell.*Say "(.+)" or "(.+)"/.exec(read(`${verb} Z1`).reason)!;
    expect(answers.map(aimedAt)).toEqual(['AA5', 'Z1']);
  });

  test('"zombie" and "cell" settle it, and the cell is written so', () => {
    expect([`${verb} zombie Z1`, written(`${verb} cell z1`)].map(aimedAt)).toEqual(['AA5', 'Z1']);
  });

  test('a cell that no zombie shares a number with needs no mark', () => expect(aimedAt(`${verb} Z2`)).toBe('Z2'));
});

test.each([
  ['survivors', 'still grenade Z1', 'still grenade cell Z1'],
  ['survivors', 'cautious U4 grenade Z1', 'cautious U4 grenade cell Z1'],
  ['cards', 'move W4 grenade Z1', 'move W4 grenade cell Z1'],
  ['commandos', '#1 smoke to Z1', 'Mara smoke cell Z1'],
  ['commandos', 'advance to Z1 Z1', 'advance cell Z1 ZZ1'],
  ['mayhem', 'move Z1 shoot Z1', 'move Z1 shoot ZZ1'],
])('in %s the stored order "%s" still means the cell', (id, stored, meant) => {
  const { rules, view, actor } = fields[id];
  expect(rules.write(view, actor, readStoredOrder(rules, view, actor, stored).value)).toBe(meant);
});

test.each([
  ['survivors', 'still grenade Z1'],
  ['cards', 'move W4 grenade Z1'],
])('in %s a player who types "%s" is asked', (id, typed) => {
  expect(fields[id].read(typed).reason).toMatch(/Z1 is a cell/);
});

test('an order full of doubtful cells is answered at once', () => {
  const table = tableOf([row(30, { 24: 'M' }), ...Array(13).fill(row(30, { 0: 'z' }))].join('\n'), {
    cards: ['flamethrower'],
  });
  const cells = Array.from({ length: 13 }, (_, index) => `z${index + 1}`);
  expect(table.refusal(`flamethrower ${cells.join(' ')}`)).toMatch(/Z1 is a cell/);
}, 2000);
