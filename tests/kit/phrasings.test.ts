import { describe, expect, test } from 'vitest';
import { choose, rulesetById } from '../../src/rulesets/index.js';
import * as cards from '../rulesets/cards/table.js';
import * as mayhem from '../rulesets/mayhem/table.js';
import { fieldsFor } from './fields.js';

const STAYS = /^(still|wait|hold|stand|lie low)$/;
const SHOOTS = /\b(shoot|rifle|fire) ZZ1$/;
const GOES = /^(cautious|move|run|go) U4$/;

describe.each(Object.values(fieldsFor()))('in $id', ({ written, read }) => {
  test.each([
    ['hold position', STAYS],
    ['Hold position, please.', STAYS],
    ['stand', STAYS],
    ['stand still', STAYS],
    ['stay put', STAYS],
    ['wait here', STAYS],
    ['pass', STAYS],
    ['do nothing', STAYS],
    ['go north', /^\w+ V[1-4]$/],
    ['please head west', /^\w+ [A-U]5$/],
    ['move north-west', /^\w+ [L-U][1-4]$/],
    ['go to U4', GOES],
    ['I will move to u-4 now', GOES],
    ['u 4, go', GOES],
    ['moves to U4', GOES],
    ['shoot z1', SHOOTS],
    ['shoot ZZ1', SHOOTS],
    ['fire at zombie 1, please', SHOOTS],
    ['open fire on Z1', SHOOTS],
    ['shooting zz1', SHOOTS],
    ['Z1 shoot', SHOOTS],
    ['shöót z1', SHOOTS],
  ])('"%s" is understood', (typed, meant) => expect(written(typed)).toMatch(meant));

  test.each(['', 'dance', 'shoot ZZ9'])('"%s" is refused, with an example that works', (typed) => {
    const [, example] = /Try "([^"]+)"/.exec(read(typed).reason)!;
    expect(read(example).ok, example).toBe(true);
  });
});

test('accents in a name are optional, and are written back', () => {
  const { cards: hand, commandos, survivors } = fieldsFor('José');
  expect(commandos.written('jose down')).toBe('José down');
  expect(hand.read('heal JOSE')).toEqual(hand.read('heal'));
  expect(survivors.written('Jose, stay')).toBe('still');
});

test('a unit answers to the short name that posts use, and to no other unit’s', () => {
  const state = mayhem.position('V H . . . . . . z');
  const read = (actor: string, text: string) => mayhem.rules.read(mayhem.rules.view(state), actor, text).ok;
  expect(mayhem.rules.calls(state).map(({ aliases }) => aliases)).toEqual([['hero'], ['veterans']]);
  expect([read('u2', 'veterans stand'), read('u1', 'veterans stand')]).toEqual([true, false]);
});

test('the side that posts call the horde can be joined by that name', () => {
  expect(choose(rulesetById('cards').sides, 'horde', 'side').id).toBe('master');
});

test('a written order follows its figures when a friend has moved them, and lapses with them', () => {
  const table = cards.tableOf('M . . z z\n. J . . .\n. . . . .');
  table.human('Jonah').hp = 3;
  const written = (text: string) => cards.rules.write(table.view(), 'M' as any, (table.read(text) as any).value);
  const [heal, shot] = [written('heal B2'), written('rifle D1')];
  table.order('move A2 rifle Z1', {}, 'Jonah');
  expect(table.read(heal)).toMatchObject({ value: { action: { kind: 'heal', at: table.cell('A2') } } });
  expect(table.refusal(shot)).toMatch(/no Z1/);
});
