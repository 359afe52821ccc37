import { expect, test } from 'vitest';
import { chargeHorde, moveHorde } from '../../../src/rulesets/mayhem/phases/horde.js';
import { fightCloseCombat } from '../../../src/rulesets/mayhem/phases/melee.js';
import { needsOf, strike } from '../../../src/rulesets/mayhem/strike.js';
import { toWound } from '../../../src/rulesets/mayhem/tables.js';
import { scripted } from '../../support/dice.js';
import { gap, phase, position, profile, round } from './table.js';

/** Strength 1–12 down, Toughness 1–12 across. */
const CHART = `
  466666666666
  245666666666
  234556666666
  223455566666
  223345555666
  222334555556
  222333455555
  222233345555
  222233334555
  222223333455
  222223333345
  222222333334`;

test('M18 the whole to-wound chart', () => {
  const upTo12 = Array.from({ length: 12 }, (_, index) => index + 1);
  expect(upTo12.map((strength) => upTo12.map((toughness) => toWound(strength, toughness)).join(''))).toEqual(
    CHART.trim().split(/\s+/),
  );
});

test('M18 a wound is saved on the save worsened by AP, and a failure costs the damage', () => {
  const needs = needsOf({ name: 'axe', strength: 5, ap: -1, damage: 2 }, profile('apex'), { hit: 1 });
  const lost = (wound, save) => strike(scripted({ wound, save }), needs, []);
  expect([lost(3, 1), lost(4, 4), lost(4, 5)]).toEqual([0, 2, 0]);
  const talons = needsOf(profile('apex').melee, profile('veteran'), { hit: 1 });
  expect(strike(scripted({ save: 6, damage: 3 }), talons, [])).toBe(3);
});

test.each([
  ['zombie', [2, 0, 3, 3, 1, 2, 1, 4, 5], [3, 0, 1]],
  ['plague', [2, 0, 3, 4, 1, 1, 1, 5, 6], [3, 0, 1]],
  ['apex', [5, 2, 6, 5, 5, 4, 4, 10, 4], [6, -2, 'd3']],
  ['hero', [5, 5, 4, 4, 3, 4, 3, 9, 3], [4, 0, 1]],
  ['veteran', [3, 3, 3, 3, 1, 3, 1, 7, 5], [3, 0, 1]],
])('M21 the profile of the %s', (id, stats, weapon) => {
  const { ws, bs, strength, toughness, wounds, initiative, attacks, leadership, save, melee } = profile(id);
  expect([ws, bs, strength, toughness, wounds, initiative, attacks, leadership, save]).toEqual(stats);
  expect([melee.strength, melee.ap, melee.damage]).toEqual(weapon);
});

test('M21 the guns, and five veterans to a squad', () => {
  expect(profile('hero').gun).toMatchObject({ range: 24, rapidFire: true, strength: 4, ap: -1, damage: 1 });
  expect(profile('veteran')).toMatchObject({
    models: 5,
    gun: { range: 24, rapidFire: true, strength: 3, ap: 0, damage: 1 },
    grenade: { range: 8, strength: 3 },
  });
});

test('M22 a mob of ten has +1 Strength and strikes with the veterans, and nine do neither', () => {
  const fight = (size, script) => phase(position(`V ${'z '.repeat(size)}`), fightCloseCombat, script);
  expect([9, 10].map((size) => fight(size, {}).needs('M16', 'wound'))).toEqual([[4], [3]]);
  expect([9, 10].map((size) => fight(size, { save: 1 }).state.models.length)).toEqual([1, 0]);
});

test('M23 a plague zombie shrugs off a wound on 5+, and its 6 to hit wounds without a roll', () => {
  expect([4, 5].map((shrug) => round(position(`H ${gap(14)}p`), 'stand', { shrug }).state.slain)).toEqual([1, 0]);
  const lives = (face) =>
    phase(position('V p'), fightCloseCombat, { hit: [1, face], wound: 1, save: 1 }).state.models.length;
  expect([lives(5), lives(6)]).toEqual([1, 0]);
});

test('M24 the apex always charges 8, and rubble does not slow it', () => {
  const charging = (drawing) => phase(position(drawing), chargeHorde);
  expect([charging(`H ${gap(8)}A`).columns, charging(`H ${gap(9)}A`).columns]).toEqual([[1], [10]]);
  expect(charging(`H ${'r '.repeat(8)}A`).columns).toEqual([1]);
  expect(phase(position(`H ${gap(9)}r r r z`), moveHorde, { 'horde move': 4 }).columns).toEqual([11]);
});

test('M24 whoever charges it or is charged by it tests Leadership, and on a failure hits only on 6', () => {
  const need = (order, leadership) =>
    round(position(`H ${gap(5)}A`), order, { leadership, wound: 1 }).needs('M8', 'hit')[0];
  expect([need('charge z1', [4, 5]), need('charge z1', [5, 5])]).toEqual([3, 6]);
  expect([need('stand', [4, 5]), need('stand', [5, 5])]).toEqual([3, 6]);
});

test('M24 terror lasts for that combat, or in an older game until the model is clear of the apex', () => {
  const isStillShaken = (drawing, briefTerror) => {
    const state = position(drawing, { briefTerror });
    state.models[0].shaken = true;
    return phase(state, fightCloseCombat, { wound: 1 }).state.models[0].shaken;
  };
  expect([isStillShaken('H A', true), isStillShaken('H A', false), isStillShaken('H z', false)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('M25 a hero shoots and charges, with +1 Attack in that turn only', () => {
  const both = round(position(`H ${gap(5)}z`), 'shoot z1 charge z1');
  expect(both.attacks('M4')).toHaveLength(1);
  expect(both.attacks('M8').map(({ attacks }) => attacks)).toEqual([4, 3]);
});

test("M25 AP never makes a hero's save worse than 5+", () => {
  const save = (id, ap) => needsOf({ name: 'claw', strength: 4, ap, damage: 1 }, profile(id), { hit: 1 }).save;
  expect([-1, -2, -3].map((ap) => save('hero', ap))).toEqual([4, 5, 5]);
  expect(save('apex', -3)).toBe(7);
});

test('M26 three veterans re-roll 1s to wound, and two do not', () => {
  const rerolls = (squad, wound) =>
    round(position(`${squad} ${gap(14)}z`), 'stand', { wound }).needs('M4', 're-roll').length;
  expect([rerolls('V V V', 1), rerolls('V V V', 2), rerolls('V V', 1)]).toEqual([3, 0, 0]);
});

test('M26 veterans in cover have +1 to their save, and a hero does not', () => {
  const save = (drawing) => phase(position(drawing), fightCloseCombat).needs('M16', 'save');
  expect(['V z', 'VFz', 'HFz'].map(save)).toEqual([[5], [4], [3]]);
});
