import { describe, expect, test } from 'vitest';
import { commandos } from '../../../src/rulesets/commandos/index.js';
import { lane, play, refusalOf, table } from './table.js';

const needs = (state, text = 'fire') => play(state, text).of('attack')[0]?.shots[0].needs;
const pinned = { pins: 1 };

describe('figures and orders', () => {
  test.each([
    ['inexperienced', 8],
    ['regular', 9],
    ['veteran', 10],
  ])('B1 a %s with two pins obeys on %i less two, and no more', (grade, quality) => {
    const state = lane(20, { A: { grade, pins: 2 } });
    expect(play(state, 'run C1', { pinned: [3, quality - 5] }).at('Ann')).toBe('C1');
    expect(play(state, 'run C1', { pinned: [3, quality - 4] }).at('Ann')).toBe('A1');
  });

  test.each([
    ['inexperienced', 3],
    ['regular', 4],
    ['veteran', 5],
  ])('B1 a %s is wounded on %i and not below', (grade, harm) => {
    const woundsOn = (damage) => play(lane(1, { A: { grade } }), 'down', { 'to hit': 6, damage }).ann.wounds;
    expect([woundsOn(harm - 1), woundsOn(harm)]).toEqual([0, 1]);
  });

  test('B2 each acts as drawn', () => {
    expect(play(lane(4), 'fire', { bag: 1, 'to hit': 6 }).of('bite')).toEqual([]);
    const late = play(lane(4), 'fire', { bag: [2, 1], 'to hit': 6 });
    expect([late.ann.fate, late.of('attack')]).toEqual(['dead', []]);
  });

  test('B2 an order whose target is gone takes the nearest', () => {
    const state = table('A B . . . . . . z . . . z . . . z');
    const turn = play(state, 'fire z3', { 'to hit': 6 });
    expect(turn.of('attack').map(({ target }) => target.name)).toEqual(['Z3', 'Z1']);
  });

  test('B3 fire does not move, an advance goes 6 and fires at −1, and a run goes 12 and does not fire', () => {
    expect([play(lane(10), 'fire').at('Ann'), needs(lane(10))]).toEqual(['A1', 3]);
    expect([play(lane(16), 'advance H1').at('Ann'), needs(lane(16), 'advance H1')]).toEqual(['G1', 4]);
    expect([play(lane(20), 'run N1').at('Ann'), needs(lane(20), 'run N1')]).toEqual(['M1', undefined]);
  });

  test('B3 a run into melee reaches a zombie 13 away, and not 14', () => {
    expect(play(lane(13), 'run z1').of('attack')).toMatchObject([{ weapon: 'knife', from: 12 }]);
    expect(refusalOf(lane(14), 'run z1')).toMatch(/within a run of 12/);
  });

  test('B3 an ambush fires once, at the first zombie to move in sight', () => {
    const state = table('A . . . . . . z . . . z . . . z', { Z1: pinned });
    expect(play(state, 'ambush').of('attack')).toMatchObject([{ target: { name: 'Z2' }, ambush: true }]);
    expect(play(lane(8, { Z1: pinned }), 'ambush').ann.posture).toBe('ambush');
  });

  test('B3 a zombie pinned by an ambush does not go on to attack', () => {
    expect(play(lane(4), 'ambush', { 'to hit': 6, damage: 1 }).of('bite')).toEqual([]);
    expect(play(lane(4), 'ambush').of('bite')).toHaveLength(1);
  });

  test('B3 a rally ignores pins and removes them all', () => {
    const state = lane(20, { A: { pins: 4 } });
    expect(play(state, 'rally', { rally: [5, 5] }).ann.pins).toBe(0);
    expect(play(state, 'rally', { rally: [5, 6] }).ann.pins).toBe(4);
  });

  test('B3 going down needs no test, and is −1 to be hit', () => {
    const turn = play(lane(1, { A: pinned }), 'down');
    expect(turn.of('test').map(({ reason }) => reason)).toEqual(['attacked']);
    expect(turn.of('bite')[0].shot.needs).toBe(5);
  });

  test('B3 the pinned shed a pin if they obey and go down if not; the unpinned take no test', () => {
    expect(play(lane(20, { A: { pins: 2 } }), 'fire').ann.pins).toBe(1);
    expect(play(lane(20, { A: pinned }), 'fire', { pinned: 6 }).ann).toMatchObject({ pins: 1, posture: 'down' });
    expect(play(lane(20), 'fire').of('test')).toEqual([]);
  });
});

describe('shooting', () => {
  test('B4 a rifle hits on 2 within 6, on 3 up to half range, and on 4 beyond', () => {
    expect([6, 7, 12, 13, 24, 25].map((gap) => needs(lane(gap)))).toEqual([2, 3, 3, 4, 4, undefined]);
    expect([2, 3].map((roll) => play(lane(10), 'fire', { 'to hit': roll, damage: 1 }).zombie().pins)).toEqual([0, 1]);
  });

  test('B4 cover and each pin are −1, and a 6 always hits', () => {
    expect(needs(table('A . . . . . . .Fz'))).toBe(4);
    expect(needs(lane(10, { A: { pins: 3 } }))).toBe(5);
    expect(needs(lane(20, { A: { pins: 6 } }))).toBe(6);
  });

  test.each([
    ['pistol', 6, 1],
    ['submachine gun', 12, 2],
    ['rifle', 24, 1],
    ['light machine gun', 36, 4],
  ])('B4 a %s reaches %i with %i shots', (gun, range, shots) => {
    expect(play(lane(range, { A: { gun } }), 'fire z1').of('attack')[0].shots).toHaveLength(shots);
    expect(refusalOf(lane(range + 1, { A: { gun } }), 'fire z1')).toContain(`range of ${range}`);
  });

  test('B4 a grenade catches all within 1, stops at a wall, and is used up', () => {
    const armed = { A: { stores: { grenade: 1 } } };
    const turn = play(lane(6, armed, 'z z z'), 'grenade z1', { 'to hit': 6, damage: 4 });
    expect(turn.after.zombies.map(({ number }) => number)).toEqual([3]);
    expect(play(lane(6, armed, 'z|z'), 'grenade z1', { 'to hit': 6 }).zombie(2)).toBeDefined();
    expect(refusalOf(turn.after, 'grenade')).toMatch(/no grenade left/);
    expect(refusalOf(lane(7, armed), 'grenade z1')).toMatch(/range of 6/);
  });

  test('B4 nobody throws a grenade that would catch the living', () => {
    expect(refusalOf(table('A . . B z', { A: { stores: { grenade: 1 } } }), 'Ann grenade z1')).toMatch(/nobody living/);
  });

  test('B5 a hit pins, damage at the harm number wounds, and each wound adds 1', () => {
    const hit = (damage, wounds = 0) => play(lane(10, { Z1: { wounds } }), 'fire', { 'to hit': 6, damage }).zombie();
    expect(hit(2)).toMatchObject({ pins: 1, wounds: 0 });
    expect(hit(3)).toMatchObject({ pins: 1, wounds: 1 });
    expect([hit(3, 2)?.wounds, hit(4, 2)]).toEqual([3, undefined]);
  });
});

describe('sight and skills', () => {
  test('B6 smoke blocks the sight of the living until the end of the second turn after', () => {
    let { after } = play(lane(24, { A: { stores: { smoke: 1 } }, Z1: pinned }), 'smoke F1');
    for (let turn = 0; turn < 2; turn++) {
      expect(refusalOf(after, 'fire z1')).toMatch(/in sight/);
      expect(commandos.scene(after).features.some(({ art }) => art === 'smoke')).toBe(true);
      after = play(after, 'down').after;
    }
    expect(refusalOf(after, 'fire z1')).toBeUndefined();
  });

  test('B6 night limits sight to 12', () => {
    expect([12, 13].map((gap) => needs(lane(gap, { mission: { night: true } })))).toEqual([3, undefined]);
  });

  test('B6 a figure hidden in cover is seen only from within 2', () => {
    const toward = (drawing) => play(table(drawing), 'hide', { wander: 3 }).of('shambled')[0].toward;
    expect([toward('t A . z . .'), toward('t A . . z .')]).toEqual([{ prey: 'Ann' }, { direction: 2 }]);
    expect(refusalOf(lane(9), 'hide')).toMatch(/not be in cover/);
  });

  test('B6 a marksman adds 1 to a gun’s damage, and a silent killer 2 to a knife’s', () => {
    const plus = (skills, text) =>
      play(lane(8, { A: { skills } }), text, { 'to hit': 6 }).of('attack')[0].shots[0].harms[0].plus;
    expect([plus([], 'fire'), plus(['marksman'], 'fire'), plus(['silent killer'], 'fire')]).toEqual([0, 1, 0]);
    expect([plus([], 'knife'), plus(['marksman'], 'knife'), plus(['silent killer'], 'knife')]).toEqual([2, 2, 4]);
  });

  test('B6 a medic heals a wound in contact on 4 or more', () => {
    const left = (drawing, roll) =>
      play(table(drawing, { A: { skills: ['medic'] }, B: { wounds: 1 } }), 'down', { 'first aid': roll }).bob.wounds;
    expect([left('A B', 3), left('A B', 4), left('A . B', 6)]).toEqual([1, 0, 1]);
  });
});
