import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botEntrants } from '../../../src/engine/autoplay.js';
import { marksOf, roomAt } from '../../../src/engine/board/board.js';
import { range } from '../../../src/engine/board/cells.js';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { strengthOf } from '../../../src/rulesets/survivors/scenario.js';
import { scripted } from '../../support/dice.js';
import { cellNamed, openBoard } from '../../support/sketch.js';
import { drawn, placed, rules, turn, wounds } from './table.js';

const field = openBoard(48, 48);
const mark = (kind, name) => ({ kind, cell: cellNamed(field, name) });
const board = {
  ...field,
  marks: [
    mark('start', 'A1'),
    mark('entry', 'A1'),
    mark('entry', 'AV1'),
    mark('entry', 'A48'),
    mark('objective', 'AV48'),
  ],
};
const setup = (more = {}): any => ({
  scenario: 'cross-town',
  difficulty: 'book',
  variants: [],
  entrants: botEntrants(rules as any, 1),
  mapSeed: 'map',
  board,
  ...more,
});
const placings = (events, rule) => events.filter((event) => event.kind === 'placed' && event.rule === rule);
const sizes = (events, rule) => placings(events, rule).map(({ classRolls }) => classRolls.length);
const total = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

test('S1 skill, health and morale are each 1d10+4, and a player may run several survivors', () => {
  const entrants = [{ seat: 0, side: 'party', names: ['Ann', 'Bo'] }];
  const { state } = rules.setUp(
    setup({ entrants }),
    scripted({ 'new skill': [1, 10], 'new health': [10, 1], 'new morale': [5, 6] }),
  );
  expect(state.survivors.map(({ skill, health, morale }) => [skill, health, morale])).toEqual([
    [5, 14, 9],
    [14, 5, 10],
  ]);
  expect(rules.calls(state).map(({ seat, name }) => [seat, name])).toEqual([
    [0, 'Ann'],
    [0, 'Bo'],
  ]);
});

test.each([
  [10, 'open'],
  [11, undefined],
])('S1 forcing a lock is a skill test: %i against 10', (task, door) => {
  expect(turn(drawn('. ML. .'), 'force door', { task }).state.doors[0]?.is).toBe(door);
});

test.each([
  [{ health: 1 }, 1, 'dead'],
  [{ health: 2 }, 1, 'playing'],
  [{ skill: 3 }, 20, 'dead'],
  [{ skill: 4 }, 20, 'playing'],
])('S2 a survivor dies when health or skill reaches 0: %o', (M, location, fate) => {
  expect(turn(drawn('M s', { M }), 'stay', { bite: 1, 'wound location': location }).mara.fate).toBe(fate);
});

test('S2 a modifier that takes skill to 0 does not kill', () => {
  const { mara, events } = turn(placed({ M: 'A1', k: 'T1' }, { M: { skill: 1 } }), 'jog G1 shoot');
  expect([events('attacked')[0].test.against, mara.fate]).toEqual([0, 'playing']);
});

test('S3 by the book a zombie has skill 6 and health 7', () => {
  expect(rules.setUp(setup(), scripted()).state.strength).toEqual({
    zombies: 1,
    reinforcements: 1,
    skill: 6,
    health: 7,
  });
});

test.each([
  [1, 'runner'],
  [2, 'walker'],
  [8, 'walker'],
  [9, 'stumbler'],
  [18, 'stumbler'],
  [19, 'crawler'],
  [20, 'crawler'],
])('S4 a class roll of %i is a %s', (roll, name) =>
  expect(rules.setUp(setup(), scripted({ 'zombie class': roll })).state.zombies[0].class).toBe(name),
);

test.each([
  ['R', 'L1'],
  ['w', 'P1'],
  ['s', 'Q1'],
  ['k', 'S1'],
])('S4 a %s at T1 gets to %s', (sign, cell) => {
  expect(turn(placed({ M: 'A1', [sign]: 'T1' })).zombiesAt).toEqual([cell]);
});

test('S4 a runner that senses nobody moves 4', () => {
  const rooms = [{ name: 'Hall', building: 0, cells: Array.from({ length: 11 }, (_, cell) => cell) }];
  const state = drawn('MD. . . . . . . . . R', { board: { rooms, buildings: [{ name: 'Hall', kind: 'house' }] } });
  expect(turn(state).zombiesAt).toEqual(['G1']);
});

test('S5 the standard table is 48 by 48, with the start far from the exit', () => {
  const { state } = rules.setUp(setup({ board: undefined }), scripted());
  expect([state.board.width, state.board.height]).toEqual([48, 48]);
  expect(marksOf(state.board, 'entry').map(({ cell }) => cell)).toContain(state.start);
  expect(range(state.board, state.start, state.exit!)).toBeGreaterThan(30);
});

test('S5 a map that a scenario cannot use is refused with the cause', () => {
  const without = (kind) => setup({ board: { ...board, marks: board.marks.filter((one) => one.kind !== kind) } });
  expect(() => rules.setUp(without('objective'), scripted())).toThrow(/objective mark/);
  expect(() => rules.setUp(without('entry'), scripted())).toThrow(/entry point/);
});

const NEEDS = { vigil: 'church', surgeon: 'hospital', caretaker: 'school', sirens: 'police' };

test.each(Object.entries(NEEDS))("S5 %s says that a group's own map needs a %s", (scenario, place) => {
  expect(() => rules.setUp(setup({ scenario }), seededDice('own', 'map'))).toThrow(`a place called "${place}"`);
});

test.each(rules.scenarios.flatMap(({ id, teaches }) => (id in NEEDS || teaches ? [] : id)))(
  "S5 %s sets up on a group's own bare map",
  (scenario) => {
    const { state } = rules.setUp(setup({ scenario }), seededDice('own', 'map'));
    expect(state.board).toBe(board);
    expect(rules.outcome(state)).toBeUndefined();
  },
);

test('S6 1d10+4 zombies for each survivor stand at the other entry points, 1d6 at a time', () => {
  const script = { 'horde size': [1, 3], 'entry point': [1, 2, 1], 'group size': [6, 2, 6] };
  const { state, events } = rules.setUp(setup({ entrants: botEntrants(rules as any, 2) }), scripted(script));
  expect(sizes(events, 'S6')).toEqual([6, 2, 4]);
  expect(
    placings(events, 'S6')
      .slice(0, 2)
      .map(({ near }) => near),
  ).toEqual(state.entries.map(({ cell }) => cell));
  expect(state.entries).toHaveLength(2);
});

test('S7 1d10+6 more are spread by tile, 1d4 at a time, and none within 8 of a survivor', () => {
  const { state, events } = rules.setUp(setup(), scripted({ 'horde size': [1, 10], tile: 1 }));
  expect(total(sizes(events, 'S7'))).toBe(16);
  expect(Math.max(...sizes(events, 'S7'))).toBe(4);
  const nearest = Math.min(...state.zombies.map(({ cell }) => range(board, cell, state.survivors[0].cell)));
  expect(nearest).toBeGreaterThan(8);
  expect(nearest).toBeLessThan(10);
});

const level = { zombies: [0.5, 1.5, 3], reinforcements: [0, 1, 1], skill: 4, health: 9 };
const file = JSON.parse(readFileSync('tests/fixtures/scenarios/survivors/cross-town.json', 'utf8'));
const custom: any = { ...file, difficulty: { easy: level, normal: level, hard: level } };

test('S8 difficulty scales the counts and sets skill and health, and book leaves them alone', () => {
  const zombies = (difficulty) =>
    rules.setUp(setup({ custom, difficulty }), scripted({ 'zombie class': 10 })).state.zombies.length;
  expect([zombies('book'), zombies('easy')]).toEqual([30, 15]);
  expect([1, 2, 3, 4, 6, 8].map((size) => strengthOf(custom, 'hard', size).zombies)).toEqual([0.5, 1, 1.5, 2, 3, 3]);
  expect(strengthOf(custom, 'hard', 1)).toMatchObject({ skill: 4, health: 9 });
});

test('S39 a scenario’s extra turns shorten it only on its own map, and a group’s last turn stands at book', () => {
  const level = (extraTurns) => ({ zombies: [1, 1, 1], reinforcements: [1, 1, 1], extraTurns });
  const difficulty = { easy: level(5), normal: level(-9), hard: level(0) };
  const pack = {
    pack: 'own',
    name: 'Own',
    ruleset: 'survivors',
    missions: { own: { like: 'cross-town', lastTurn: 25, difficulty } },
  };
  const custom = rules.readScenario(Buffer.from(JSON.stringify(pack)));
  const started = (changes) => rules.setUp(setup({ custom, ...changes }), scripted()).state;
  const lastTurns = (changes) =>
    ['easy', 'normal', 'hard', 'book'].map((difficulty) => started({ ...changes, difficulty }).mission.lastTurn);
  expect(lastTurns({ board: undefined })).toEqual([30, 16, 25, 25]);
  expect(lastTurns({})).toEqual([30, 25, 25, 25]);
});

test('S8 scaled reinforcements carry their fraction to the next group', () => {
  const state = placed({ M: 'A1', E: 'AV24' }, { strength: { zombies: 1, reinforcements: 0.5, skill: 6, health: 7 } });
  expect(turn(state, {}, { reinforcements: 1, 'group size': 1 }).classes).toHaveLength(2);
});

test('S22 a party has two grenades at most, and spares stay in the pack', () => {
  const fresh = rules.setUp(setup({ entrants: botEntrants(rules as any, 4) }), scripted()).state;
  expect(fresh.survivors.map(({ grenades }) => grenades)).toEqual([1, 1, 0, 0]);
  const veteran = { ...rules.campaign.recruit!('k', 'Ann', scripted()), gear: [{ name: 'grenade', count: 5 }] };
  const { state } = rules.setUp(
    setup({ entrants: [{ seat: 0, side: 'party', names: ['Ann'], characters: [veteran] }] }),
    scripted(),
  );
  expect(state.survivors[0].grenades).toBe(2);
  expect(rules.characters(rules.view(state, 'public'))[0].gear).toEqual(veteran.gear);
});

test('S38 a siege starts indoors, with the dead standing round the building', () => {
  const { state } = rules.setUp(setup({ scenario: 'siege', board: undefined }), seededDice('siege', 'dice'));
  const ring = state.zombies.filter(
    ({ cell }) => range(state.board, cell, state.start) <= 10 && roomAt(state.board, cell) < 0,
  );
  expect(roomAt(state.board, state.survivors[0].cell)).toBeGreaterThanOrEqual(0);
  expect(ring.length).toBeGreaterThanOrEqual(5);
});

test('S40 wounds, gear, ammunition and tallies come into a game and go out of it', () => {
  const gear = [
    { name: 'pistol', count: 1 },
    { name: 'rounds', count: 4 },
    { name: 'reloads', count: 2 },
    { name: 'rope', count: 1 },
  ];
  const ann = {
    key: 'c9',
    name: 'Ann',
    stats: { skill: 9, health: 8, morale: 7 },
    wounds: wounds('arm'),
    gear,
    kills: { walker: 3 },
  };
  const { state } = rules.setUp(
    setup({ entrants: [{ seat: 0, side: 'party', names: ['Ann'], characters: [ann] }] }),
    scripted(),
  );
  expect(state.survivors[0]).toMatchObject({ weapon: 'pistol', loaded: 4, reloads: 2 });
  expect(rules.characters(rules.view(state, 'public'))).toEqual([
    { ...ann, seat: 0, fate: 'playing', bites: 0, notes: [], current: { skill: 7, health: 7, morale: 7 } },
  ]);
});

test('S42 the turned are in the horde by name', () => {
  const { state } = rules.setUp(setup({ turned: ['Old Tom', 'Vi'] }), seededDice('turned', 'dice'));
  expect(state.zombies.flatMap(({ name }) => name ?? []).sort()).toEqual(['Old Tom', 'Vi']);
});

test('a copied scenario is checked, and a misspelt field is named', () => {
  const reading = (more) => () => rules.readScenario(Buffer.from(JSON.stringify({ ...custom, ...more })));
  expect(reading({})()).toMatchObject(custom);
  expect(reading({ lastTrun: 5 })).toThrow('lastTrun');
  expect(reading({ win: 'rescue' })).toThrow('trapped people');
  expect(reading({ map: { file: '../../.env' } })).toThrow('map');
});
