import { describe, expect, test } from 'vitest';
import { commandos } from '../../../src/rulesets/commandos/index.js';
import { lane, play, previewOf, table } from './table.js';

const pack = (size: number) => Array(size).fill('z').join(' ');
const tokens = (state) => commandos.scene(state).tokens.filter(({ role }) => role === 'dead');
const KILL = { 'to hit': 6, damage: 6 };

describe('zombies', () => {
  test('B7 a zombie moves 4 and hits on 4; a super zombie hits on 3 and is harder to wound', () => {
    expect(play(lane(10), 'down').at('Z1')).toBe('G1');
    expect([5, 6].map((gap) => play(lane(gap), 'down').of('bite').length)).toEqual([1, 0]);
    expect(['z', 'S'].map((sign) => play(lane(1, {}, sign), 'rally').of('bite')[0].shot.needs)).toEqual([4, 3]);
    expect(play(lane(10, {}, 'S'), 'fire', { 'to hit': 6, damage: 4 }).zombie().wounds).toBe(0);
  });

  test('B8 only a damage roll of 6 kills, zombie or soldier', () => {
    expect([5, 6].map((damage) => play(lane(10), 'fire', { 'to hit': 6, damage }).destroyed)).toEqual([0, 1]);
    expect([5, 6].map((damage) => play(lane(1), 'down', { 'to hit': 6, damage }).ann.fate)).toEqual([
      'playing',
      'dead',
    ]);
  });

  test('B9 a zombie that is hit does nothing until it has rallied on 8 or less', () => {
    const hit = (dice) => play(lane(10), 'fire', { 'to hit': 6, damage: 1, 'zombie rally': dice });
    expect([hit([4, 4]).at('Z1'), hit([4, 4]).zombie().pins]).toEqual(['K1', 0]);
    expect(tokens(hit([4, 5]).after)[0].states).toEqual(['pinned']);
    expect(play(hit([4, 4]).after, 'down').at('Z1')).toBe('G1');
    expect(play(hit([4, 5]).after, 'down').at('Z1')).toBe('K1');
  });

  test('B10 each shot adds a die, each 6 is a zombie at the edge nearest the noise, and the pool is emptied', () => {
    const field = `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . A . . . . . . z
      . . . . . . . . .
      . . . . . . . . .`;
    const state = table(field, { A: { gun: 'light machine gun' } });
    expect(previewOf(state, 'fire').summary).toContain('spawn pool +4');
    const turn = play(state, 'fire', { spawn: [5, 6, 1, 5] });
    expect([turn.after.zombies.length, turn.at('Z2')]).toEqual([2, 'A4']);
    expect(commandos.scene(turn.after).gauges).toContain('Spawn pool 4, drew 1');
    expect(play(turn.after, 'down').of('pool')[0].rolls).toEqual([]);
  });

  test('B10 a whole burst is heard though its first shot kills, and a knife is not', () => {
    expect(play(lane(9, { A: { gun: 'light machine gun' } }), 'fire', KILL).after.pool.dice).toBe(4);
    const { after, destroyed } = play(lane(9), 'knife', KILL);
    expect([destroyed, after.pool.dice, after.lastNoise]).toEqual([1, 0, undefined]);
  });

  test('B11 zombies within 2 are one group, which follows what any of them sees', () => {
    const groups = (dead) => play(lane(10, {}, dead), 'down').of('shambled').length;
    expect([groups('z . z'), groups('z . . z')]).toEqual([1, 2]);
    const corner = `
      A . . . . . . . z .
      # # # # # # # # . .
      # # # # # # # # z .`;
    expect(play(table(corner), 'down').at('Z2')).toBe('G1');
  });

  test('B11 six are a horde and five are not, and the pinned are left behind', () => {
    const kinds = (state) => tokens(state).map(({ group }) => group?.split(' ')[0]);
    expect(kinds(lane(12, {}, pack(6)))).toEqual(Array(6).fill('horde'));
    expect(kinds(lane(12, {}, pack(5)))).toEqual(Array(5).fill('group'));
    const shrunk = lane(12, { Z6: { pins: 1 } }, pack(6));
    expect(kinds(shrunk)).toEqual([...Array(5).fill('group'), undefined]);
    expect(['Z5', 'Z6'].map(play(shrunk, 'down').at)).toEqual(['M1', 'R1']);
    expect(kinds(lane(12, { Z2: { pins: 1 } }, pack(2)))).toEqual([undefined, undefined]);
  });

  test('B12 a group adds 1 to hit and to damage for each member after the first, bar the pinned', () => {
    const blow = (size, changes = {}) => {
      const [{ shot }] = play(lane(1, changes, pack(size)), 'rally', { 'to hit': 6, damage: 1 }).of('bite');
      return [shot.needs, shot.harms[0].plus];
    };
    expect([blow(1), blow(2), blow(3), blow(3, { Z3: { pins: 1 } })]).toEqual([
      [4, 0],
      [3, 1],
      [2, 2],
      [3, 1],
    ]);
  });

  test('B13 they go for the closest that they see, else for the last noise, else a random way', () => {
    const toward = (drawing, changes = {}) => play(table(drawing, changes), 'down', { wander: 3 });
    expect(toward('A . . . . . . z . . . . . B').at('Z1')).toBe('L1');
    expect(toward('A . . . . . . z . . t . . B').at('Z1')).toBe('D1');
    expect(toward('A|. . . . . . z . . . . . .', { lastNoise: 1 }).at('Z1')).toBe('D1');
    expect(toward('A|. . . . . . z . . . . . .').at('Z1')).toBe('L1');
    expect(toward('A|. . . . . . z . . . . . .', { lastNoise: 5 }).at('Z1')).toBe('L1');
  });

  test('G9 a horde player picks a quarry up to 3 further off, and the way that the idle wander', () => {
    const prey = (drawing) => play(table(drawing), 'down', {}, 'hunt Bob').of('shambled')[0].toward;
    expect([prey('A . z . . . B'), prey('A . z . . . . . B')]).toEqual([{ prey: 'Bob' }, { prey: 'Ann' }]);
    expect(play(table('A|. . . . z .'), 'down', {}, 'Drift West').at('Z1')).toBe('B1');
  });

  test('B13 by the book a horde player only breaks a tie, and the idle wander by the die', () => {
    const book = (drawing) => table(drawing, { mission: { isByTheBook: true } });
    const prey = (drawing) => play(book(drawing), 'down', {}, 'hunt Bob').of('shambled')[0].toward;
    expect([prey('A . z . B'), prey('A . z . . B')]).toEqual([{ prey: 'Bob' }, { prey: 'Ann' }]);
    expect(() => play(book('A|. . z .'), 'down', {}, 'drift west')).toThrow(/at random/);
  });
});

describe('melee', () => {
  test('B14 melee rolls to hit and then for damage, and the defender does not strike back', () => {
    const turn = play(lane(1), 'rally', { 'to hit': 4, damage: 2 });
    const reasons = turn.rolled.map(({ reason }) => reason).filter((reason) => /hit|damage/.test(reason));
    expect([reasons, turn.ann.pins]).toEqual([['to hit', 'damage'], 1]);
    expect(play(lane(1), 'rally', { 'to hit': 3 }).ann.pins).toBe(0);
    expect([2, 3].map((roll) => play(lane(1), 'knife', { 'to hit': [roll, 1] }).destroyed)).toEqual([0, 1]);
  });

  test.each([
    [1, 10],
    [2, 9],
    [5, 9],
    [6, 8],
  ])('B15 to attack %i zombies, or to face them, a veteran needs %i', (size, needs) => {
    const charge = (total) => play(lane(8, {}, pack(size)), 'knife z1', { charge: [5, total - 5] });
    expect(charge(needs).of('attack')).toHaveLength(1);
    expect([charge(needs + 1).at('Ann'), charge(needs + 1).ann.posture]).toEqual(['A1', 'down']);
    const face = (total) => play(lane(1, {}, pack(size)), 'fire', { bag: [2, 1], attacked: [5, total - 5] });
    expect(face(needs).of('attack')).toHaveLength(1);
    expect([face(needs + 1).of('attack'), face(needs + 1).ann.posture]).toEqual([[], 'down']);
  });

  test('B15 after a casualty each squadmate tests singly, and falls back 6 on a failure', () => {
    const turn = play(table('z A B C . . . . . . . .'), 'down', { ...KILL, casualty: [5, 5, 5, 6] });
    expect([turn.at('Bob'), turn.at('Cy')]).toEqual(['C1', 'J1']);
  });

  test('B16 zombies see through smoke and night', () => {
    const state = lane(20, { mission: { night: true }, smoke: [{ cell: 10, lastTurn: 9 }] });
    expect(play(state, 'down').of('shambled')[0].toward).toEqual({ prey: 'Ann' });
  });

  test('B17 a burning zombie dies at the end of the turn whatever its damage roll, and counts once', () => {
    const state = lane(6, { A: { stores: { flamethrower: 1 } } }, 'S');
    const turn = play(state, 'flame z1', { 'to hit': 6, damage: 1 });
    expect(turn.events.map(({ kind }) => kind)).toEqual(['bag', 'attack', 'test', 'burned', 'pool']);
    expect([turn.after.zombies, turn.ann.kills]).toEqual([[], { 'super zombie': 1 }]);
    expect(commandos.scene(turn.after).features).toContainEqual(expect.objectContaining({ art: 'fire', cell: 6 }));
    expect(play(state, 'flame z1').zombie()).toBeDefined();
  });
});

describe('the fallen', () => {
  const fallen = (stirrings, rising) =>
    play(table('A . . . . . B', { B: { fate: 'dead', stirrings } }), 'down', { rising });

  test('B18 they rise on 6 or more, with +1 for each earlier roll', () => {
    expect([fallen(0, 5).bob, fallen(2, 3).bob]).toMatchObject([{ stirrings: 1 }, { stirrings: 3 }]);
    expect([fallen(0, 6).bob.fate, fallen(2, 4).bob.fate]).toEqual(['turned', 'turned']);
    expect(tokens(fallen(0, 6).after)).toMatchObject([{ kind: 'zombie, once Bob', cell: 6 }]);
    expect(commandos.scene(fallen(0, 5).after).features).toMatchObject([{ name: 'Bob may rise' }]);
    expect(play(lane(1), 'down', { ...KILL, rising: 6 }).ann.fate).toBe('turned');
  });

  test('B18 a natural 1 ends the rolling, whatever is added', () => {
    const { after, bob } = fallen(5, 1);
    expect([bob.fate, play(after, 'down', { rising: 6 }).of('stirred')]).toEqual(['dead', []]);
  });

  test('B19 a zombie that takes someone down feeds on 5 or 6, until it rallies', () => {
    const meal = (feeding) => play(table('z A . . . . . . . B'), 'down', { ...KILL, feeding }).after;
    expect([tokens(meal(4))[0].states, tokens(meal(5))[0].states]).toEqual([[], ['feeding']]);
    expect(play(meal(4), 'down').at('Z1')).toBe('E1');
    expect(play(meal(5), 'down', { 'zombie rally': [4, 5] }).zombie()).toMatchObject({ cell: 0, feeding: true });
    expect(play(meal(5), 'down', { 'zombie rally': [4, 4] }).zombie()).toMatchObject({ cell: 0, feeding: false });
  });
});
