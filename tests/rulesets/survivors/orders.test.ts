import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scripted } from '../../support/dice.js';
import { cellNamed } from '../../support/sketch.js';
import { drawn, placed, previewing, reading, refusal, rules, seen, suggested, turn } from './table.js';

const M: any = 'M';
const street = placed({ M: 'X7', w: 'AF7', X: 'A24' }, { M: { loaded: 5, grenades: 1 } });
const written = (text: string, state = street) => {
  const order = reading(state, text);
  return order.ok ? rules.write(seen(state), M, order.value) : order.reason;
};

test.each([
  'walk V7 shoot Z1',
  'WALK v7, SHOOT z1',
  'shoot z1 then walk to v 7',
  'v7 walk; z1 shoot',
  'walk shoot z1 v7',
  'walk v7 z1 fire',
  'Mara: walk to V-7 and shoot the walker',
  'walk v7 attack 1',
  'walk v7 shoot AF7',
  '  walk\tv7\nshoot zombie 1. ',
  'ｗａｌｋ Ｖ７ shoot Z1',
])('"%s" is read as one order', (text) => expect(written(text)).toBe('walk V7 shoot ZZ1'));

test.each([
  ['T7', 'walk T7'],
  ['go S7', 'jog S7'],
  ['move back to X6', 'cautious X6'],
  ['sprint west', 'run P7'],
  ['jog north-east', 'jog AB3'],
  ['hold', 'still'],
  ['fire', 'still shoot'],
  ['reload', 'still reload'],
  ['reload, shoot z1', 'reload first shoot ZZ1'],
  ['go Z7', 'cautious Z7'],
  ['throw a grenade at AP7', 'still grenade AP7'],
  ['walk carefully to Y7', 'cautious Y7'],
])('"%s" means "%s"', (text, order) => expect(written(text)).toBe(order));

test('Z1 is a cell after a pace and a zombie after "shoot", and alone it is asked about', () => {
  expect(written('jog Z1 shoot Z1', placed({ M: 'X2', w: 'AF7' }))).toBe('jog Z1 shoot ZZ1');
  expect(written('z1')).toBe('Z1 is a cell, and ZZ1 stands elsewhere. Say "shoot ZZ1" or "go Z1".');
});

test.each([
  ['jog Q7', 'Q7 is 7 away; jog reaches 6. Try "run Q7".'],
  ['walk ZZ9', 'off the map'],
  ['walk', 'Where to? Try "walk X6"'],
  ['', 'not an order'],
  ['dance', '"dance" is not part of an order'],
  ['walk Y7 run V7', 'one way to move'],
  ['shoot and search', 'one action'],
  ['shoot Z9', 'no Z9 for "shoot". Try "shoot ZZ1"'],
  ['open door', 'no door beside X7'],
  ['run AF7', 'AF7 is taken'],
  ['walk Y7 '.repeat(99), 'one way to move: walk.'],
])('"%s" is refused with the cause', (text, reason) => expect(refusal(street, text)).toContain(reason));

test('any text gives a reason or an order that reads back the same and can be played', () => {
  const vocabulary =
    'walk jog run go stay reload first shoot grenade open lift ride drive z1 z7 y7 v7 ap7 1 walker west exit and to the #'.split(
      ' ',
    );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...vocabulary), { maxLength: 5 }).map((words) => words.join(' ')),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const order = reading(street, text);
      expect(order.reason ?? '').not.toMatch(/undefined|NaN|Infinity/);
      if (!order.ok) return;
      expect(reading(street, written(text))).toEqual(order);
      expect(turn(street, text).state.turn).toBe(2);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('the menus lead to every legal order and to no other', () => {
  const state = drawn('. . M .D. . s\n. . . .|. . .', { M: { loaded: 5 } });
  const ends = (draft: string) =>
    rules
      .menu(seen(state), M, draft)
      .choices.flatMap((choice) => (choice.complete ? choice.draft : ends(choice.draft)));
  const cells = [...'ABCDEFG'].flatMap((column) => [`${column}1`, `${column}2`]);
  const moves = [
    'still',
    'reload first',
    ...['cautious', 'walk', 'jog', 'run'].flatMap((pace) => cells.map((cell) => `${pace} ${cell}`)),
  ];
  const doors = ['open', 'shut', 'force', 'barricade'].flatMap((verb) => [` ${verb} D1`, ` ${verb} E1`]);
  const all = moves.flatMap((move) => ['', ' shoot', ' shoot Z1', ' reload', ...doors].map((action) => move + action));
  expect(ends('').sort()).toEqual(all.filter((text) => written(text, state) === text).sort());
});

test('suggestions differ, and each preview gives the move, the odds and the danger', () => {
  const state = placed({ M: 'K10', w: 'O10', X: 'K24' });
  const previews = rules.offers(seen(state), M).map(({ order }) => rules.preview(seen(state), M, order));
  expect(previews.length).toBeGreaterThan(1);
  expect(new Set(previews.map(({ summary }) => summary)).size).toBe(previews.length);
  expect(previews.every(({ label }) => label.length <= 40)).toBe(true);
  expect(previewing(state, 'walk G10 shoot Z1').summary).toBe(
    'walk back to G10 and shoot the walker ZZ1 · 33% to kill · nothing in sight reaches you',
  );
  expect(previewing(state, 'walk J10').summary).toContain('1 can reach you');
});

test('a stance holds, follows, heads for a cell or falls back, and raises the alarm when it should', () => {
  const state = placed({ M: 'K10', J: 'K4', k: 'V10', X: 'AV10' });
  const go = (name) => ({ kind: 'go', cell: cellNamed(state.board, name) }) as const;
  expect(suggested(state, { kind: 'hold' })).toBe('still shoot ZZ1');
  expect(suggested(state, { kind: 'follow', token: 'Jonah' })).toMatch(/^jog [J-L]5/);
  expect(suggested(state, go('K13'))).toMatch(/^cautious K13/);
  expect(suggested(placed({ M: 'K10', w: 'M10' }), { kind: 'fall-back' })).toMatch(/^(jog E|run C)10/);
  expect([go('K13'), go('K10')].map((stance) => rules.alarm(seen(state), M, stance))).toEqual([
    undefined,
    'Mara has arrived',
  ]);
  expect(rules.alarm(seen(placed({ M: 'K10', w: 'P10' })), M, { kind: 'hold' })).toContain('walker');
  expect(rules.alarm(seen(turn(drawn('M s'), {}, { bite: 1 }).state), M, { kind: 'hold' })).toContain('wounded');
});

test('a latecomer joins beside the party, under a name of their own', () => {
  const join = (name): any => rules.admit(street, { seat: 4 as any, side: 'party', names: [name] }, scripted());
  expect(rules.calls(join('Ann').value.state).map(({ name }) => name)).toEqual(['Mara', 'Ann']);
  expect(join('mara').reason).toContain('already a mara');
});

test('a game master spawns, moves, edits and removes', () => {
  const after = (change) => (rules.intervene(street, change, 'public', scripted()) as any).value.state;
  expect(after({ kind: 'spawn', what: 'runner', cell: 0, count: 3 }).zombies).toHaveLength(4);
  expect(after({ kind: 'move', token: 'ZZ1', cell: 5 }).zombies[0].cell).toBe(5);
  expect(after({ kind: 'edit', token: 'Mara', field: 'health', value: 0 }).survivors[0].fate).toBe('dead');
  expect(after({ kind: 'remove', token: 'ZZ1' }).zombies).toEqual([]);
});

test('overlays show each pace, sight and the reach of the dead', () => {
  const state = drawn('M . . . . . . . . . t . .\n');
  const sizes = (kind, on = state) =>
    rules.overlay(seen(on), 'Mara', kind).map(({ name, cells }) => [name, cells.length]);
  expect(sizes('move')).toEqual([
    ['cautious', 3],
    ['walk', 1],
    ['jog', 2],
    ['run', 2],
  ]);
  expect(sizes('sight')).toEqual([['in sight', 11]]);
  expect(sizes('threat', drawn('M . . . . . s'))).toEqual([['within their reach', 5]]);
});
