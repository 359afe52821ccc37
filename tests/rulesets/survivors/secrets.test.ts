import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay } from '../../../src/engine/autoplay.js';
import { cellsBeside, doorsOf } from '../../../src/engine/board/board.js';
import { withDoor } from '../../../src/rulesets/survivors/doors.js';
import { newZombie } from '../../../src/rulesets/survivors/setup/horde.js';
import { setupFor } from '../../support/contract.js';
import { scripted } from '../../support/dice.js';
import { drawn, refusal, rules, seen, turn } from './table.js';

function shownTo(state) {
  const view = seen(state);
  const orders = rules
    .calls(state)
    .flatMap(({ actor }) => rules.offers(view, actor).map(({ order }) => rules.preview(view, actor, order)));
  const { board: _board, ...known } = view;
  const { board: _same, ...scene } = rules.scene(view);
  return JSON.stringify([known, scene, rules.status(view), rules.characters(view), orders]);
}

test('G7 changing anything hidden leaves the view, scene, status and suggestions as they were', () => {
  const states: any[] = [];
  autoplay(rules as any, { ...setupFor(rules as any), difficulty: 'book' }, 'secrets', {
    watch: ({ state }) => states.push(state),
  });
  fc.assert(
    fc.property(
      fc.nat(states.length - 2),
      fc.array(fc.nat(48 * 48 - 1), { maxLength: 40 }),
      fc.nat(),
      (index, cells, door) => {
        const state = states[index];
        const { sight, zombies } = seen(state);
        const hidden = cells.map((cell: any) => newZombie('runner', cell, sight[cell] === 1));
        const unseenDoors = doorsOf(state.board).filter((edge) =>
          cellsBeside(state.board, edge).every((cell) => !sight[cell]),
        );
        const doors = withDoor(state, unseenDoors[door % unseenDoors.length], 'broken');
        // A line of sight can thread a doorway without lighting the cell on either side.
        fc.pre(`${seen({ ...state, doors }).sight}` === `${sight}`);
        const changed = {
          ...state,
          zombies: [...hidden, ...zombies.toReversed()],
          doors,
          owed: 0.5,
          laidToRest: ['Tom'],
        };
        expect(shownTo(changed)).toBe(shownTo(state));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("G7 whatever goes on behind a wall, the party's report is the same", () => {
  const quiet = turn(drawn('M . . s|. . . .D. E'), 'shoot');
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('.', 'R', 'w', 'k'), { minLength: 4, maxLength: 4 }),
      fc.integer({ min: 1, max: 20 }),
      (signs, reinforcements) => {
        const busy = turn(drawn(`M . . s|${signs.join(' ')}D. E`), 'shoot', { reinforcements });
        expect(busy.report).toEqual(quiet.report);
        expect(shownTo(busy.state)).toBe(shownTo(quiet.state));
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test('G7 zombies are numbered as they are first seen, with no gaps', () => {
  const state = drawn('R R|M . s . kDk');
  expect(rules.scene(seen(state)).tokens.map(({ name }) => name)).toEqual(['Mara', 'Z1', 'Z2']);
  expect(rules.scene(rules.view(state, 'horde')).tokens).toHaveLength(6);
});

test('G7 a refusal is the same for a hidden zombie as for none, and an order may blunder into one', () => {
  const hidden = drawn('M .D. k .');
  expect(refusal(hidden, 'shoot Z1')).toBe(refusal(drawn('M .D. . .'), 'shoot Z1'));
  expect(turn(hidden, 'jog E1', { door: 1 }).at).toEqual(['C1']);
  expect(rules.intervene(hidden, { kind: 'remove', token: 'Z@D1' }, 'public', scripted()).ok).toBe(false);
});

test('G7 a kill that nobody sees is neither told nor tallied', () => {
  const state = drawn(`M${' .'.repeat(17)} t k`, { M: { grenades: 1 } });
  const { mara, story, classes } = turn(state, 'grenade R1', { grenade: 1 });
  expect([classes, mara.kills, /Z/.test(story)]).toEqual([[], {}, false]);
});

test('G7 ground is unknown, then seen, then remembered', () => {
  const fog = (state) => [...rules.scene(seen(state)).fog!].join('');
  const outside = drawn('. MD. .');
  expect([fog(outside), fog(turn(outside, 'walk C1 shut door', { door: 1 }).state)]).toEqual(['2200', '1122']);
});
