// Where the terms differ: the tabletop game's, the house's and the first release's.
import { expect, test } from 'vitest';
import { autoplay } from '../../../src/engine/autoplay.js';
import { cellName } from '../../../src/engine/board/cell-names.js';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { setupFor } from '../../support/contract.js';
import { scripted } from '../../support/dice.js';
import { cellNamed, openBoard } from '../../support/sketch.js';
import { drawn, placed, previewing, reading, refusal, rules, seen, turn, wounds } from './table.js';

const TERMS = ['book', 'house', 'first'];
const under = (terms: string, more = {}) => ({ mission: { terms }, ...more });
const byTerms = (result: (terms: string) => unknown) => TERMS.map(result);

test('G6 by the book a person blocks a shot, and a dog does not', () => {
  const shots = (state) => turn(state, 'shoot').rolls('shot').length;
  expect(byTerms((terms) => shots(placed({ M: 'A1', J: 'C1', s: 'T1' }, under(terms))))).toEqual([0, 1, 1]);
  const behind = (kind) => placed({ M: 'A1', s: 'T1' }, { companions: [{ kind, at: 'B1', leader: 'M' }] });
  expect([shots(behind('civilian')), shots(behind('dog'))]).toEqual([0, 1]);
  expect(refusal(placed({ M: 'A1', J: 'C1', s: 'T1' }), 'shoot Z1')).toContain('no zombie in sight');
});

test('G6 someone who steps back does not block their own shot', () => {
  const state = placed({ M: 'C1', s: 'T1' });
  expect(previewing(state, 'walk A1 shoot Z1').summary).toContain('to kill');
  expect(turn(state, 'walk A1 shoot Z1').rolls('shot')).toHaveLength(1);
});

/** A street with a flat roof over its first three columns. */
function rooftop() {
  const street = openBoard(24, 2);
  const roof = `${'^'.repeat(3)}${'x'.repeat(21)}`.repeat(2);
  return { ...street, floors: 2, ground: street.ground + roof, edges: street.edges.repeat(2) };
}

test('G6 a roof can fire on the street, but not through itself', () => {
  const shots = (terms, M, s) => turn(placed({ M, s }, under(terms, { board: rooftop() })), 'shoot').rolls('shot');
  expect(byTerms((terms) => shots(terms, 'C1/1', 'K1').length)).toEqual([1, 1, 0]);
  expect([shots('book', 'C1/1', 'B1').length, shots('book', 'A1/1', 'E1').length]).toEqual([0, 0]);
});

test('S1 by the book a door opens on a skill test, and a failure ends the move', () => {
  const walk = (terms, script) => turn(drawn('M .D. .', under(terms)), 'walk C1', script).at[0];
  expect([walk('book', { door: 10 }), walk('book', { door: 11 })]).toEqual(['C1', 'B1']);
  expect([walk('house', {}), walk('first', {})]).toEqual(['C1', 'C1']);
  const opened = (task) => turn(drawn('MD.'), 'open door', { task }).state.doors.length;
  expect([opened(10), opened(11)]).toEqual([1, 0]);
  expect(previewing(drawn('M .D. .'), 'walk C1').summary).toContain('50% to open the door');
  expect(previewing(drawn('MD.'), 'open door').summary).toContain('50%');
});

test('S5 the start can be rolled, among the entry points that are far from the objective', () => {
  const field = openBoard(48, 48);
  const marks = Object.entries({ H1: 'start', AC1: 'entry', AV40: 'entry', A40: 'entry', AV48: 'objective' });
  const board = { ...field, marks: marks.map(([at, kind]) => ({ kind, cell: cellNamed(field, at) })) };
  const startOf = (variants, seed) => {
    const setup: any = { ...setupFor(rules as any, 'cross-town', 1), difficulty: 'book', board, variants };
    return cellName(board, rules.setUp(setup, seededDice(seed, 'set-up')).state.start);
  };
  const starts = (variants) => new Set([...'abcdefghijklmnop'].map((seed) => startOf(variants, seed)));
  expect(starts([])).toEqual(new Set(['H1']));
  expect(starts(['rolled-start'])).toEqual(new Set(['H1', 'AC1', 'A40']));
});

test('S12 reloading in place keeps the melee bonus', () => {
  const left = (terms, blow) =>
    turn(drawn('M s', under(terms, { M: { loaded: 0 } })), 'reload-first', { blow }).classes.length;
  expect(byTerms((terms) => left(terms, 12))).toEqual([0, 0, 1]);
  expect(left('book', 13)).toBe(1);
});

test('S23 a survivor chooses whom to strike, and otherwise strikes the fastest', () => {
  const state = drawn('k M w');
  const left = (text) => turn(state, text, { blow: 1 }).classes;
  expect([left('stay'), left('strike Z1'), left('stay and strike Z2')]).toEqual([['crawler'], ['walker'], ['crawler']]);
  const order = orThrow(reading(state, 'strike Z1 shoot Z2'));
  expect(orThrow(reading(state, rules.write(seen(state), 'M' as any, order as any)))).toEqual(order);
  expect(refusal(state, 'strike Z1 strike Z2')).toContain('one zombie');
});

test('S23 the menu asks whom to strike only when several can reach', () => {
  const asks = (state) =>
    rules.menu(seen(state), 'M' as any, 'still;').choices.some(({ label }) => /strike/.test(label));
  expect([asks(drawn('k M w')), asks(placed({ M: 'A1', s: 'B1 T1' }))]).toEqual([true, false]);
});

test('S23 a zombie that touches several goes for the horde’s quarry', () => {
  const victim = (orders) => turn(drawn('M s J', { hordeSeat: 2 }), orders).events('mauled')[0].who;
  expect([victim({}), victim({ horde: 'hunt Jonah' })]).toEqual(['Mara', 'Jonah']);
});

test('S39 by the book there is no last turn, and nobody is hurried once the result is settled', () => {
  for (const { id } of rules.scenarios) {
    const setup: any = { ...setupFor(rules as any, id, 1), difficulty: 'book', mapSeed: id };
    expect(rules.setUp(setup, seededDice(id, 'set-up')).state.mission.lastTurn).toBe(300);
  }
  let { state } = turn(placed({ M: 'A1', J: 'A20', X: 'E1' }), 'walk E1');
  for (let more = 0; more < 4; more++) ({ state } = turn(state));
  expect(rules.outcome(state)).toBeUndefined();
  expect(rules.status(seen(state)).goal).not.toMatch(/turns? left/);
});

test('S47 a zombie also rolls in the turn in which it steps off an escalator', () => {
  const board = rooftop();
  board.links = [{ kind: 'escalator', from: cellNamed(board, 'A1'), to: cellNamed(board, 'A1/1') }];
  const ride = (terms, script = {}) =>
    turn(placed({ M: 'C2/1', w: 'A1' }, under(terms, { board, zombie: { effort: 14 } })), {}, script);
  expect(byTerms((terms) => ride(terms).rolls('escalator').length)).toEqual([1, 1, 0]);
  expect([ride('book', { escalator: 6 }).classes, ride('book', { escalator: 7 }).classes]).toEqual([[], ['walker']]);
});

test('S51 a horse warns of the dead that nobody sees', () => {
  const ridden = { companions: [{ kind: 'horse', at: 'A1', leader: 'M' }] };
  const warnings = (terms, gap) => turn(drawn(`M|${'. '.repeat(gap - 1)}k`, under(terms, ridden))).events('warned');
  expect(byTerms((terms) => warnings(terms, 30).length)).toEqual([1, 1, 0]);
  expect([warnings('book', 30)[0].bearing, warnings('book', 31)]).toEqual(['east', []]);
});

test('S51 by the book a horse tests morale without a rider', () => {
  const loose = (terms, script = {}) =>
    turn(placed({ M: 'A20', k: 'A10' }, under(terms, { companions: [{ kind: 'horse', at: 'C18' }] })), {}, script);
  expect(byTerms((terms) => loose(terms).rolls('horse morale').length)).toEqual([1, 0, 0]);
  expect(loose('book', { 'horse morale': 5 }).at[1]).toBe('C18');
  expect(loose('book', { 'horse morale': 6 }).at[1]).not.toBe('C18');
});

const DOG = { seat: 1, side: 'dog', names: ['Rex'] } as any;

test('S52 a player can run a dog, which runs 15, bites, warns and has no hands', () => {
  const { state } = orThrow(rules.admit(placed({ M: 'A1' }), DOG, scripted()));
  expect(state.survivors[1]).toMatchObject({ name: 'Rex', skill: 11, health: 6, morale: 13, grenades: 0 });
  expect(rules.calls(state).map(({ name, seat }) => [name, seat])).toContainEqual(['Rex', 1]);
  expect(rules.scene(seen(state)).tokens[1].art).toBe('dog');

  const M = { isDog: true, weapon: undefined, skill: 11 };
  expect(turn(placed({ M: 'A1' }, { M }), 'run P1').at).toEqual(['P1']);
  expect(refusal(placed({ M: 'A1' }, { M }), 'run Q1')).toContain('15');
  expect(refusal(drawn('MD.', { M }), 'open door')).toContain('no hands');
  expect(turn(drawn('M s', { M }), {}, { blow: 13 }).classes).toEqual([]);
  expect(turn(drawn('M|. . k', { M })).events('warned')).toHaveLength(1);
});

test('S52 a game with a player’s dog is played to its end', () => {
  const setup = setupFor(rules as any, 'cross-town', 1);
  expect(autoplay(rules as any, { ...setup, entrants: [...setup.entrants, DOG] }, 'dog').outcome).toBeDefined();
});

test('S54 each piece of advice is given when it applies, and none otherwise', () => {
  const hint = (state) => rules.status(seen(state)).hint;
  expect(hint(placed({ M: 'A1', s: 'K1' }))).toBeUndefined();
  expect(hint(placed({ M: 'A1', s: 'H1' }))).toMatch(/^Stay 8 to 12 away/);
  expect(hint(placed({ M: 'A1', s: 'C1 C2' }))).toMatch(/^One zombie can be fought/);
  expect(hint(placed({ M: 'A1', s: 'K1' }, { M: { reloads: 0, loaded: 10 } }))).toMatch(/^Do not waste/);
  expect(hint(placed({ M: 'A1', s: 'K1 K2' }, { turn: 2, M: { gait: 'still' } }))).toMatch(/^Keep moving/);
  expect(hint(drawn('MD.'))).toMatch(/^Keep to the open/);
  const hurt = { health: 4, wounds: wounds('legs', 'legs') };
  expect(hint(placed({ M: 'A1', s: 'C1' }, { M: hurt }))).toMatch(/^Running away is allowed/);
});

test('S10 no more arrive once 600 are on the table', () => {
  const rollsWith = (count) => {
    const state = placed({ M: 'A1', E: 'AV1', k: 'AV24' }, { zombie: { feedsUntil: 9 } });
    return turn({ ...state, zombies: Array(count).fill(state.zombies[0]) }).rolls('reinforcements').length;
  };
  expect([rollsWith(599), rollsWith(600)]).toEqual([1, 0]);
});

test('S17 a kill that nobody sees goes on no tally', () => {
  const state = drawn(`M ${'. '.repeat(11)}k t k`, { M: { grenades: 1 } });
  const { mara, classes } = turn(state, 'grenade Z1', { grenade: 1 });
  expect([classes, mara.kills]).toEqual([[], { crawler: 1 }]);
});

test('S54 advice is not given twice', () => {
  const state = placed({ M: 'A1', k: 'H1' });
  expect([state, turn(state).state].map((one) => rules.status(seen(one)).hint !== undefined)).toEqual([true, false]);
});
