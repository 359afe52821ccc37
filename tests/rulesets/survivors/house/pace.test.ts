import { describe, expect, test } from 'vitest';
import { windowsFor } from '../../../../src/render/map/framing.js';
import { newZombie } from '../../../../src/rulesets/survivors/setup/horde.js';
import { cellNamed, openBoard } from '../../../support/sketch.js';
import { previewing, reading, rules, seen, suggested, turn } from '../table.js';
import { drawing, drawnHome, home, notes, offers, tapped, townWith } from './home.js';

const isOnErrand = (state) => rules.calls(state)[0]?.onErrand === true;

describe('H14 quiet turns pass', () => {
  /** Gives one order, and then lets the errand play for as long as it does. */
  function sent(start, order: string) {
    let played = turn(start, order);
    while (isOnErrand(played.state)) played = turn(played.state, suggested(played.state));
    return played;
  }

  test('with no threat near, "Press on" is an errand, which plays on to the exit', () => {
    const state = home({ M: 'A10', X: 'Y10' });
    const [{ label, order }] = offers(state);
    const { mara, state: after } = sent(state, rules.write(seen(state), 'M' as any, order));
    expect([label, mara.fate, after.turn]).toEqual(['Press on to the exit', 'escaped', 5]);
  });

  test('an errand to a building ends in searching it, typed or tapped', () => {
    const state = home({ M: 'A10', X: 'A24' }, { board: townWith('house', 'R10') });
    for (const order of ['press on to Late Chemist', tapped(state, /^Press on…/, /Late Chemist/)])
      expect(sent(state, order).state.searched).toEqual([0]);
  });

  test('it stops short of the dead, and says why', () => {
    const { state, events } = sent(home({ M: 'A10', X: 'AV10', s: 'AC10' }), 'press on');
    expect([state.turn > 2, events('mauled'), notes(state)]).toEqual([
      true,
      [],
      expect.stringContaining('Mara has stopped: the dead are close'),
    ]);
  });

  test('it stops for a wound, a friend in trouble and a wave ahead, and another order ends it', () => {
    const going = turn(home({ M: 'A10', J: 'A12', X: 'AV10' }), 'press on').state;
    const [mara, jonah] = going.survivors;
    const changes = [
      { survivors: [{ ...mara, hurtOn: 1 }, jonah] },
      { survivors: [mara, { ...jonah, nerve: 'routing' }] },
      { wave: { cell: mara.cell + 8, size: 3, level: 1 } },
    ];
    expect([going, ...changes.map((change) => ({ ...going, ...change }))].map(isOnErrand)).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(isOnErrand(turn(going, 'stay').state)).toBe(false);
  });

  test('whoever is held has stopped for their own sake, and is shown the odds of a blow', () => {
    const state = home({ M: 'A10', X: 'AV10', k: 'B10' }, { M: { errand: {}, heldBy: [1] } });
    expect([isOnErrand(state), notes(state)]).toEqual([false, expect.not.stringContaining('friend')]);
    expect(previewing(state, 'stay').summary).toContain('60% to kill in melee');
  });

  test('with the dead close, no errand is offered', () => {
    expect(offers(home({ M: 'A10', X: 'AV10', w: 'C10' }))[0].order).not.toHaveProperty('errand');
  });
});

describe('H15 memory', () => {
  const CORNER = `
    M . . . . . . .
   +  - - - - - - -
    k . . . . . . .`;

  test('a zombie that has gone out of sight is drawn where it was, and priced, until four turns have passed', () => {
    let { state } = turn(drawnHome(CORNER, { zombie: { feedsUntil: 9 } }), 'walk E1');
    expect([seen(state).zombies, drawing(state).features.map(({ name }) => name)]).toEqual([[], ['Z1, last seen']]);
    expect(previewing(state, 'walk A1').summary).toContain('1 last seen close by');
    for (let turns = 0; turns < 3; turns++) state = turn(state).state;
    expect(drawing(state).features).toEqual([]);
  });

  test('it is forgotten once its place is seen empty, and is never followed unseen', () => {
    const { state } = turn(drawnHome(CORNER, { zombie: { feedsUntil: 9 } }), 'walk E1');
    const moved = { ...state, zombies: [{ ...state.zombies[0], cell: cellNamed(state.board, 'H2') }] };
    expect(drawing(moved).features).toEqual(drawing(state).features);
    expect(turn({ ...state, zombies: [] }, 'walk A1').state.met).toEqual([]);
  });

  test('a crawler at the head of the stairs is seen and drawn from their foot, and the bot stays to fight it', () => {
    const flat = openBoard(12, 1, 2);
    const board = { ...flat, ground: '_'.repeat(24), links: [{ kind: 'stairs', from: 5, to: 17 }] };
    let state = home(
      { M: 'A1', X: 'L1/1' },
      { board, M: { weapon: undefined }, zombies: [{ ...newZombie('crawler', 17 as any), feedsUntil: 99 }] },
    );
    const places: string[] = [];
    for (let turns = 0; turns < 5; turns++) {
      const played = turn(state, suggested(state));
      places.push(played.at[0]);
      state = played.state;
    }
    expect(places.slice(1)).toEqual(['F1', 'F1', 'F1', 'F1']);
    expect(drawing(state).tokens.map(({ kind }) => kind)).toEqual(['survivor', 'crawler']);
    const scene = drawing(state);
    for (const job of [{}, { centre: 5, plans: [] }])
      expect(windowsFor({ kind: 'map', scene, title: '', ...job } as any).map(({ floor }) => floor)).toEqual([0, 1]);
    expect(reading(turn(state, suggested(state), { blow: 1 }).state, 'walk F1/1').ok).toBe(true);
  });
});
