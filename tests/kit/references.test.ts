import { expect, test } from 'vitest';
import { plain, who } from '../../src/engine/text/report.js';
import { renamed } from '../../src/kit/names.js';
import { phrasebook } from '../../src/kit/orders/index.js';
import { rulingIn } from '../../src/kit/telling/rulings.js';
import { openBoard } from '../support/sketch.js';

test('renaming passes through lists, skips what is missing, and leaves the original as it was', () => {
  const state = { squads: [{ leader: 'a', kind: 'a' }, { kind: 'a' }], fallen: ['a', 'b'], last: null };
  const before = structuredClone(state);
  expect(renamed(state, ['squads.leader', 'fallen', 'last.name', 'absent.name'], (name) => `${name}!`)).toStrictEqual({
    squads: [{ leader: 'a!', kind: 'a' }, { kind: 'a' }],
    fallen: ['a!', 'b!'],
    last: null,
  });
  expect(state).toEqual(before);
});

test("a quoted order marks a figure's name, alone or within a longer one", () => {
  const grammar = {
    verbs: { help: { words: 'help', label: 'Help', takes: ['who', 'friend'] } },
    slots: {
      who: { kind: 'figure', things: () => [{ value: 1, name: "Mara's veterans", owner: 'Mara' }] },
      friend: { kind: 'figure', things: () => [{ value: 2, name: 'Jonah' }] },
    },
  };
  const book = phrasebook(grammar as any, { view: {} as any });
  const clauses = [{ verb: 'help', who: 1, friend: 2 }];
  expect(book.quote(clauses)).toEqual([who('Mara'), "'s veterans help ", who('Jonah')]);
  expect(plain(book.quote(clauses))).toBe(book.write(clauses));
});

test("the master's change marks its token", () => {
  const { spans } = rulingIn({ kind: 'remove', token: 'Mara' }, openBoard(4, 4));
  expect(spans).toEqual([{ bold: 'The game master' }, ' removes ', who('Mara'), '.']);
});
