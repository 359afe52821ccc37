import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../../src/engine/autoplay.js';
import { range } from '../../../../src/engine/board/cells.js';
import { PLAYERS } from '../../../../src/simulation/players.js';
import { setupFor } from '../../../support/contract.js';
import { placed, previewing, reading, refusal, rules, seen, suggested, turn, wounds } from '../table.js';
import { carrying, drawing, home, labels, notes, result, tapped } from './home.js';

const alarmAfter = (state, orders = {}, script = {}) => turn(state, orders, script).state.progress.alarm;

describe('H1 the alarm', () => {
  test.each([
    ['a quiet turn', 'stay', {}, 2],
    ['a rifle', 'shoot', {}, 3],
    ['a bow', 'shoot', { weapon: 'bow' }, 2],
    ['a silenced rifle', 'shoot', carrying('silencer'), 2],
    ['a silenced shotgun', 'shoot', { weapon: 'shotgun', ...carrying('silencer') }, 3],
  ])('%s raises it as far as the preview says', (_, order, M, alarm) => {
    const state = home({ M: 'A1', k: 'K1' }, { M });
    expect([alarmAfter(state, order), previewing(state, order).summary.includes('alarm +1')]).toEqual([
      alarm,
      alarm > 2,
    ]);
  });

  test('a blast adds 5 and an engine 1, a blade nothing, and gunfire counts once however many fire', () => {
    expect(alarmAfter(home({ M: 'A1' }, { M: { grenades: 1 } }), 'grenade T1', { grenade: 1 })).toBe(7);
    expect(alarmAfter(home({ M: 'A1', V: 'B1' }), 'drive K1')).toBe(3);
    expect(alarmAfter(home({ M: 'A1', k: 'B1' }))).toBe(2);
    expect(alarmAfter(home({ M: 'A1', J: 'A3', k: 'K1' }), { M: 'shoot', J: 'shoot' })).toBe(3);
  });

  test('a new level warns of a wave, which is drawn, and arrives there a turn later', () => {
    expect(turn(home({ M: 'X12' }, { alarm: 9 })).state.wave).toBeUndefined();
    const warned = turn(home({ M: 'X12' }, { alarm: 10 }));
    const { cell } = warned.state.wave;
    expect([warned.story, notes(warned.state)]).toEqual([
      expect.stringContaining('A wave of 3 will arrive next turn'),
      expect.stringContaining('A wave of 3 zombies arrives this turn'),
    ]);
    expect(drawing(warned.state)).toMatchObject({ meters: [{ value: 12 }], features: [{ cell, warning: true }] });
    const { state } = turn(warned.state);
    expect(state.zombies.map((zombie) => range(state.board, cell, zombie.cell) < 2)).toEqual([true, true, true]);
    expect([warned.state.zombies, state.wave]).toEqual([[], undefined]);
  });

  test('each level brings more, nearer and faster, and the multiplier scales them', () => {
    const waveAt = (alarm: number, reinforcements = 1) => {
      const strength = { zombies: 1, reinforcements, skill: 6, health: 7 };
      const { state } = turn(home({ M: 'X12' }, { alarm, strength }));
      const distance = state.wave && Math.round(range(state.board, state.survivors[0].cell, state.wave.cell));
      return { distance, classes: turn(state, {}, reinforcements ? { 'zombie class': 9 } : {}).classes };
    };
    const [first, fourth] = [waveAt(10), waveAt(46)];
    expect([first.classes, fourth.classes]).toEqual([Array(3).fill('walker'), Array(8).fill('runner')]);
    expect(fourth.distance).toBeLessThan(first.distance - 3);
    expect([waveAt(10, 2).classes.length, waveAt(10, 0).classes.length]).toEqual([6, 0]);
  });

  test('once overrun there is a wave every turn, and a party that stands still is lost to the dead', () => {
    expect([50, 62].map((alarm) => turn(home({ M: 'X12' }, { alarm })).state.wave?.level)).toEqual([undefined, 5]);
    const { outcome } = autoplay(rules, setupFor(rules, 'cross-town', 1), 'dawdle', {
      choose: (view, { actor }, dice) => PLAYERS.still(rules, view, actor, dice),
    });
    expect(outcome).toMatchObject({ winner: 'horde', isLate: false });
  });

  test.each(['book', 'first'])('under the terms "%s" there is no alarm, and no order of the house rules', (terms) => {
    const state = placed({ M: 'A1', J: 'A2', k: 'K1' }, { mission: { terms } });
    expect([alarmAfter(state, 'shoot'), drawing(state).meters, notes(state)]).toEqual([undefined, undefined, '']);
    for (const order of ['grit, shoot', 'cover Jonah', 'hide', 'withdraw', 'press on'])
      expect(reading(state, order).ok, order).toBe(false);
  });
});

test('H2 a mission counts turns down only where it has a last one, and its story then says so', () => {
  const clocked = rules.scenarios.filter(({ lastTurn }: any) => lastTurn < 300);
  expect(clocked.map(({ id }) => id)).toEqual(['tower']);
  expect(JSON.stringify(clocked[0])).toMatch(/"(briefing|tell|text)":"[^"]*turn/);
  const goalOf = (mission) => rules.status(seen(home({ M: 'A1', X: 'X12' }, { mission }))).goal;
  expect([goalOf({}), goalOf({ lastTurn: 9 })].map((goal) => /left/.test(goal))).toEqual([false, true]);
});

describe('H3 withdrawing', () => {
  const load = { name: 'the shop', cell: 0, goods: [{ name: 'medicine', count: 2 }] };

  test('a survivor leaves from beside an open entry point, and from nowhere else', () => {
    const state = home({ M: 'K10', E: 'P10' });
    expect(turn(state, 'walk O10 withdraw').mara.fate).toBe('fled');
    expect(refusal(state, 'walk N10 withdraw')).toBe('There is no open entry point beside N10.');
    const sealed = { ...state, entries: [{ ...state.entries[0], sealed: true }] };
    expect(reading(sealed, 'walk O10 withdraw').ok).toBe(false);
  });

  test('the word alone, or its menu choice, finds the way', () => {
    const state = home({ M: 'K10', E: 'S10' });
    expect(turn(state, 'withdraw').mara.fate).toBe('fled');
    expect(turn(state, tapped(state, /Withdraw/)).mara.fate).toBe('fled');
  });

  test('goods that are carried off reach the stash, but not the aim', () => {
    const mission = { aims: [{ carry: 'loads' }] };
    const { state } = turn(home({ M: 'K10', E: 'L10', X: 'X20' }, { mission, M: { loads: [load] } }), 'withdraw');
    expect(rules.outcome(state)).toMatchObject({ winner: 'horde', loot: load.goods });
  });

  test.each([
    [{ fate: 'escaped' }, { fate: 'escaped' }, 'walk X12', 'needed. Mara, Jonah and Priya got out.'],
    [{ fate: 'fled' }, { fate: 'dead' }, 'walk X12', 'It came at a cost: Mara got out; Jonah fled; Priya died.'],
    [
      { fate: 'dead', wasLeft: true },
      { fate: 'dead' },
      'withdraw',
      'A retreat: Mara fled; Jonah was left behind; Priya died.',
    ],
  ])('the result says how it ended, and what became of each: %#', (J, P, order, told) => {
    expect(result(turn(home({ M: 'U12', J: 'A1', P: 'A2', X: 'X12', E: 'T12' }, { J, P }), order).state)).toContain(
      told,
    );
  });

  test('the bot goes on while it is whole, and makes for a way out when it is beaten', () => {
    const places = { M: 'F10', E: 'A10', X: 'AV10', w: 'K8 K9 K10 K11 K12 L8 L9 L10 L11 L12 M9 M10 M11' };
    expect(suggested(home(places))).not.toMatch(/withdraw|run for it/);
    const beaten = home(places, { alarm: 60, M: { wounds: wounds('arm', 'arm', 'chest', 'head') } });
    expect([suggested(beaten), labels(beaten)]).toEqual([
      expect.stringContaining('withdraw'),
      expect.arrayContaining(['Withdraw']),
    ]);
  });
});

describe('H4 left behind', () => {
  const places = { M: 'X12', J: 'AU12', X: 'AV12', s: 'AB12 AB13 AB14 AB11 AB10' };
  const settled = () =>
    turn(home(places, { M: { wounds: wounds('chest') }, zombie: { feedsUntil: 9 } }), { J: 'walk AV12' });

  test('once the result is settled, the straggler is told, and plays on for as long as it takes', () => {
    let { state, story } = settled();
    expect(story).toContain('The job is done. Whoever is still out there must get off the table');
    for (let turns = 0; turns < 4; turns++) state = turn(state).state;
    expect([rules.outcome(state), rules.calls(state).length]).toEqual([undefined, 1]);
  });

  test('or takes one roll, at the odds shown: less a wound, five zombies close by and a long way out', () => {
    const { state } = settled();
    expect([labels(state), previewing(state, 'run for it').summary]).toEqual([
      expect.arrayContaining(['Run for it']),
      expect.stringContaining('80% to get away alive'),
    ]);
    const ending = (roll: number) => result(turn(state, 'run for it', { 'last chance': roll }).state);
    expect(ending(16)).toContain('needed. Jonah got out; Mara fled.');
    expect(ending(17)).toContain('It came at a cost: Jonah got out; Mara was left behind.');
  });

  test('before then, only the badly hurt and the swarmed may roll', () => {
    const may = (options) => reading(home({ M: 'X12' }, options), 'run for it').ok;
    expect([
      may({ alarm: 47, M: { wounds: wounds('arm') } }),
      may({ alarm: 48 }),
      may({ M: { wounds: wounds('arm', 'arm') } }),
    ]).toEqual([false, true, true]);
  });

  test('when a last turn ends play, whoever is left rolls at the odds that the panel gave, and it is still a defeat by the clock', () => {
    const state = home({ M: 'X12', X: 'AV12' }, { mission: { lastTurn: 1 } });
    expect(notes(state)).toContain('rolls for their life: 90% from here');
    const [lived, died] = [18, 19].map((roll) => turn(state, {}, { 'last chance': roll }).state);
    expect([result(lived), result(died)]).toEqual([
      expect.stringContaining('A retreat: Mara fled.'),
      expect.stringContaining('A wipe-out: Mara was left behind.'),
    ]);
    expect(rules.outcome(lived)?.isLate).toBe(true);
  });

  test('nobody rolls on ground that has been won', () => {
    const { state, rolls } = turn(home({ M: 'X12' }, { mission: { aims: [{ survive: 1 }] } }));
    expect([rolls('last chance'), result(state)]).toEqual([[], expect.stringContaining('needed. Mara came through.')]);
  });
});
