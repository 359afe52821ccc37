import { expect, test } from 'vitest';
import { advanceHorde, chargeHorde, consolidateHorde, moveHorde } from '../../../src/rulesets/mayhem/phases/horde.js';
import { fightCloseCombat } from '../../../src/rulesets/mayhem/phases/melee.js';
import { rollThreat } from '../../../src/rulesets/mayhem/phases/spawn.js';
import { begin, place } from '../../../src/rulesets/mayhem/play.js';
import { zombieToHit } from '../../../src/rulesets/mayhem/tables.js';
import { packsOf } from '../../../src/rulesets/mayhem/view.js';
import { scripted } from '../../support/dice.js';
import { gap, phase, position, read, round } from './table.js';

const moved = (drawing: string, script = {}, tactic?: string) => phase(position(drawing), moveHorde, script, tactic);

test('M9 the horde takes command, moves, charges, fights and consolidates', () => {
  const { events, columns } = round(position(`H ${gap(9)}z ${gap(19)}z`), 'stand', { 'horde charge': 6 });
  const steps = events.slice(1, -1).map(({ kind, rule }) => `${kind} ${rule ?? ''}`.trim());
  expect([...new Set(steps)]).toEqual([
    'threat',
    'shambled M11',
    'shambled M15',
    'rushed M15',
    'attacked M8',
    'attacked M16',
  ]);
  expect(columns).toEqual([1, 30 - 1 - 1 - 3]);
});

test('M10 the die picks a row of the chart: spawns, surroundings or speed', () => {
  const threats = [
    { name: 'Wave', spawn: [{ unit: 'plague', count: 3 }] },
    { name: 'Dark', gloom: true },
    { name: 'Fast', surge: 2 },
    { name: 'Fuel', explosives: 1 },
    { name: 'Quiet' },
    { name: 'Quiet' },
  ];
  const state = position(`H ${gap(13)}E ${gap(5)}z ${gap(8)}E`, { mission: { threats } });
  const rolling = (threat, more = {}) => phase({ ...state, ...more }, rollThreat, { threat, entry: 1 });
  expect(rolling(1).columns).toEqual([20, 29, 28, 27]);
  expect(rolling(1, { numbers: [0.5, 1, 1] }).state.owed).toEqual([{ kind: 'plague', part: 0.5 }]);
  expect(rolling(4).state.explosives).toEqual([8]);
  expect(rolling(4, { numbers: [3, 3, 3] }).state.explosives, 'explosives are not scaled').toEqual([8]);
  expect(read(round(state, 'stand', { threat: 2 }).state, 'shoot z1').reason).toMatch(/gloom/);
  expect(read(round(state, 'stand', { threat: 5 }).state, 'shoot z1').ok).toBe(true);
  expect([3, 5].map((threat) => round(state, 'stand', { threat }).columns[0])).toEqual([13, 15]);
});

test('M10 after the turn that the mission gives, each wave is larger by half of the first', () => {
  const threats = Array(6).fill({ name: 'Wave', spawn: [{ unit: 'zombie', count: 2 }] });
  const state = position(`H ${gap(25)}E`, { mission: { threats, swellsAfter: 3 } });
  expect([3, 4, 5].map((turn) => phase({ ...state, turn }, rollThreat).left.length)).toEqual([2, 3, 4]);
});

test('M11 a zombie moves the higher of 2d6 toward the closest model that it can see', () => {
  expect(moved(`H ${gap(14)}z`, { 'horde move': [2, 5] }).columns).toEqual([10]);
  expect(moved(`H ${gap(9)}z ${gap(12)}V`, { 'horde move': [4, 1] }).columns).toEqual([6]);
  expect(moved(`H t ${gap(8)}z ${gap(12)}V\n. t ${gap(22)}\n${gap(24)}`, { 'horde move': [4, 1] }).columns).toEqual([
    14,
  ]);
});

test('M12 a closer zone draws it, unless more zombies are there than the players have units', () => {
  const lone = (zone: string) => moved(`H ${gap(11)}z ${gap(6)}${zone}`, { 'horde move': 3 }).columns[0];
  expect([lone('. . O z .'), lone('. . O z z')]).toEqual([15, 9]);
  expect(lone(`${gap(9)}O`)).toBe(9);
});

test('M13 zombies within 2 go the same way, and at 3 they part', () => {
  const after = (pair: string) => moved(`O ${gap(7)}${pair} ${gap(8)}O t H`, { 'horde move': 2 }).columns;
  expect(after('z . z')).toEqual([6, 8]);
  expect(after('z . . z')).toEqual([6, 13]);
});

test('M13 one breaks off for a shorter way to a player', () => {
  expect(moved(`O ${gap(9)}z . z ${gap(8)}H`, { 'horde move': 1 }).columns).toEqual([9, 13]);
});

test('M14 a zombie that charges in place of its move fights twice, and one that falls short stays', () => {
  const state = position(`H ${gap(6)}z`);
  const home = round(state, 'stand', { 'horde charge': [3, 3] });
  expect([home.attacks('M14').length, home.attacks('M16').length]).toEqual([1, 1]);
  const short = phase(state, moveHorde, { 'horde charge': [2, 3] });
  expect([short.columns, short.attacks('M14')]).toEqual([[7], []]);
  expect(moved(`H ${gap(7)}z`, { 'horde charge': 6 }).columns).toEqual([7]);
});

test('M14 whoever plays the horde chooses how far off it charges', () => {
  expect(moved(`H ${gap(10)}z`, { 'horde charge': 6 }, 'rush').columns).toEqual([1]);
  expect(moved('H . . z', { 'horde move': 6, 'horde charge': 6 }, 'creep').columns).toEqual([2]);
});

test('M15 a zombie advances 1d6, and charges 2d6 from up to 12', () => {
  expect(phase(position(`H ${gap(14)}z`), advanceHorde, { 'horde advance': 4 }).columns).toEqual([11]);
  const charging = (away, faces) => phase(position(`H ${gap(away)}z`), chargeHorde, { 'horde charge': faces });
  expect([charging(12, [6, 6]).columns, charging(12, [6, 5]).columns]).toEqual([[1], [13]]);
  expect(charging(13, [6, 6]).dice.rolled).toEqual([]);
});

test('M16 the dead hit on 3+ with the higher WS, on 5+ against more than double, and else on 4+', () => {
  expect([1, 2, 4, 5].map((theirs) => zombieToHit(2, theirs))).toEqual([3, 4, 4, 5]);
  const need = (drawing) => phase(position(drawing), fightCloseCombat, { wound: 1 }).needs('M16', 'hit')[0];
  expect(['V A', 'V z', 'H z'].map(need)).toEqual([3, 4, 5]);
});

test('M17 free zombies move 3 toward a player in sight, or else toward each other, but stay on a zone', () => {
  const after = (drawing) => phase(position(drawing), consolidateHorde).columns;
  expect(after(`H ${gap(9)}z`)).toEqual([7]);
  expect(after(`H t z ${gap(9)}z z`)).toEqual([5, 12, 13]);
  expect(after(`H ${gap(6)}z . . O . z`)).toEqual([4, 12]);
});

test('M13 a zombie that is moved away leaves its pack at once', () => {
  const play = begin(position(`H ${gap(8)}z z ${gap(8)}`), scripted());
  expect(packsOf(play)).toHaveLength(1);
  place(play, play.zombies[1], 18 as any);
  expect(packsOf(play)).toHaveLength(2);
});
