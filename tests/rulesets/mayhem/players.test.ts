import { describe, expect, test } from 'vitest';
import { fightCloseCombat } from '../../../src/rulesets/mayhem/phases/melee.js';
import { setupFor } from '../../support/contract.js';
import { ifRolled, scripted } from '../../support/dice.js';
import { gap, MINDFIRE, phase, position, preview, read, round, rules } from './table.js';

const column = ({ state }) => state.models[0].cell % state.board.width;

describe("the players' turn", () => {
  test('M1 command, movement, psychic, shooting, charge and close combat come in that order', () => {
    const state = position(`X ${gap(4)}H ${gap(4)}z`, { mission: MINDFIRE, tallies: { party: 5 } });
    const { events } = round(state, 'charge z1 shoot z1 cast z1 move G1 detonate A1', { cast: 3, wound: 1 });
    expect(events.slice(0, 8).map(({ kind, rule }) => rule ?? kind)).toEqual([
      'M19',
      'detonated',
      'moved',
      'cast',
      'M3',
      'M4',
      'M7',
      'M8',
    ]);
  });

  test("M1 the command phase has upkeep and the mission's event chart, whose effect lasts a turn", () => {
    const rows = [{ tally: 3 }, { mend: 1 }, { aim: -1 }, { explosives: 2 }, {}, {}];
    const mission = { upkeep: 2, fortunes: rows.map((row) => ({ name: 'Luck', ...row })) };
    const state = position(`H ${gap(22)}z`, { mission });
    state.models[0].wounds = 1;
    const [paid, mended, dazzled, found] = [1, 2, 3, 4].map((event) => round(state, 'stand', { event }).state);
    expect([paid.tallies.party, mended.models[0].wounds, found.explosives.length]).toEqual([3, 2, 2]);
    const next = round(dazzled, 'stand');
    expect([next.needs('M4', 'hit')[0], round(next.state, 'stand').needs('M4', 'hit')]).toEqual([2, []]);
    const upkeep = (drawing) => round(position(drawing, { mission }), 'stand').state.tallies.party;
    expect([upkeep('H . O'), upkeep('H . . O')]).toEqual([2, 0]);
  });

  test('M2 a move is 6, and an advance 6+1d6', () => {
    const state = position(`H ${gap(14)}`);
    expect(column(round(state, 'move G1'))).toBe(6);
    expect(read(state, 'move H1').reason).toMatch(/advance H1/);
    expect([1, 6].map((advance) => column(round(state, 'advance M1', { advance })))).toEqual([7, 12]);
    expect(read(state, 'advance N1').reason).toMatch(/nearest you can advance to is M1/);
  });

  test('M2 a charge that arrives fights in the shooting phase and again, and one a pip short stays put', () => {
    const state = position(`H ${gap(7)}z`);
    const home = round(state, 'charge z1', { charge: [3, 4] });
    expect([column(home), home.attacks('M2')[0].attacks, home.attacks('M8')[0].attacks]).toEqual([7, 4, 4]);
    expect(home.attacks('M4')).toEqual([]);
    const short = round(state, 'charge z1', { charge: [3, 3] });
    expect([column(short), short.attacks('M2')]).toEqual([0, []]);
  });

  test('M2 only a charge ends in contact, and a model in contact cannot move', () => {
    expect(read(position('H . . z'), 'move C1').reason).toMatch(/takes a charge/);
    expect(read(position('. . H z'), 'move A1').reason).toMatch(/close combat cannot move/);
  });

  test('M3 a power needs its number on 2d6, a double 1 or 6 costs a wound, and without one the phase is empty', () => {
    const drawing = `H ${gap(10)}z z z`;
    const casting = (cast) => round(position(drawing, { mission: MINDFIRE }), 'cast z2', { cast });
    expect(casting([2, 4]).attacks('M3')[0].harmed).toHaveLength(3);
    expect(casting([2, 3]).attacks('M3')).toEqual([]);
    expect(
      [
        [1, 1],
        [6, 6],
        [5, 5],
      ].map((faces) => casting(faces).state.models[0].wounds),
    ).toEqual([2, 2, 3]);
    expect(read(position(drawing), 'cast z1').reason).toMatch(/no psychic power/);
  });

  test.each([
    ['move B1', 2],
    ['advance B1', 3],
    ['charge z1', 5],
  ])('M4 after "%s" a shot hits on %i+', (order, need) => {
    const kills = (hit) =>
      round(position(`H ${gap(9)}z`), order, { hit, save: 1, ...ifRolled({ charge: 1 }) }).state.slain;
    expect([kills(need - 1), kills(need)]).toEqual([0, 1]);
  });

  test('M4 a unit that stood hits without a roll, and its shots go on through the pack', () => {
    const shooting = round(position(`H ${gap(6)}z z . . z`), 'shoot z2', { save: 1, ...ifRolled({ hit: 1 }) });
    expect(shooting.needs('M4', 'hit')).toEqual([]);
    expect(shooting.attacks('M4')[0].harmed.map(({ name }) => name)).toEqual(['Z2', 'Z1']);
  });

  test('M5 light cover is −1 to hit, and hard cover also betters the save', () => {
    const needs = (state, order = 'stand') => ['hit', 'save'].map((stage) => round(state, order).needs('M4', stage)[0]);
    const fenced = position(`V ${gap(6)}.Fz`);
    const inRubble = position(`V ${gap(7)}z`);
    inRubble.board.ground = '........r';
    expect([needs(fenced), needs(fenced, 'move B1'), needs(inRubble)]).toEqual([
      [2, 5],
      [3, 5],
      [2, 4],
    ]);
  });

  test('M6 in combat a model shoots on 4+ against three, on 5+ against four, and only at those on it', () => {
    expect(round(position('z H z\n. z .'), 'stand').needs('M6', 'hit')).toEqual([4, 4]);
    expect(round(position('z H z\nz z .'), 'stand').needs('M6', 'hit')).toEqual([5, 5]);
    expect(read(position('z V . . z'), 'shoot z2').reason).toMatch(/M6.*Try Z1/);
    expect(read(position('z V . . z'), 'throw z1').ok).toBe(false);
  });

  test('M7 a late charge must reach contact, and only a hero shoots before it', () => {
    const squad = position(`V ${gap(8)}z`);
    const charging = (charge) => round(squad, 'move D1 charge z1', { charge });
    expect([column(charging([2, 3])), column(charging([2, 2]))]).toEqual([8, 3]);
    expect(charging([2, 3]).attacks('M4')).toEqual([]);
    expect(read(squad, 'shoot z1 charge z1').reason).toMatch(/Only a hero/);
    expect(read(position(`V ${gap(12)}z`), 'charge z1').ok).toBe(true);
    expect(read(position(`V ${gap(13)}z`), 'charge z1').ok).toBe(false);
  });

  test('M8 the higher Initiative strikes first, on 3+', () => {
    const fight = (hit) => phase(position('V z'), fightCloseCombat, { hit, save: 1 });
    expect([fight([3, 6]).left, fight([3, 6]).state.models.length]).toEqual([[], 1]);
    expect([fight([2, 6]).left, fight([2, 6]).state.models.length]).toEqual([['Z1'], 0]);
  });

  test('M8 a model that ends the fight free moves 3, and one still in contact does not', () => {
    const state = position(`H ${gap(7)}z`);
    expect(column(round(state, 'charge z1', { save: 1 }))).toBe(4);
    expect(column(round(state, 'charge z1'))).toBe(7);
  });

  test('M8 a free model may regroup though it never fought, unless the game began without that rule', () => {
    const state = position(`H ${gap(14)}`);
    expect(['stand regroup D1', 'move G1 regroup J1', 'stand'].map((text) => column(round(state, text)))).toEqual([
      3, 9, 0,
    ]);
    expect(read(state, 'stand regroup E1').reason).toMatch(/within 3/);
    expect(column(round(position('z H . . .'), 'stand regroup D1'))).toBe(1);
    expect(read({ ...state, anyMayRegroup: undefined }, 'regroup D1').reason).toMatch(/only a unit that fought/);
  });
});

describe('explosives and blasts', () => {
  const yard = (party: number, more = {}) =>
    position(`H ${gap(5)}X . X . . X z z . z`, { tallies: { party }, ...more });

  test('M19 each player has a Tally of their own, unless the variant shares one', () => {
    const tallies = (...variants) =>
      rules.setUp({ ...setupFor(rules, 'hold-the-zones', 2), variants, mapSeed: 'tally' }, scripted({ event: 2 })).state
        .tallies;
    expect([tallies(), tallies('shared-tally')]).toEqual([{ 0: 5, 1: 5 }, { party: 5 }]);
  });

  test('M19 five points set one off, and each further one within 2 chains for five more', () => {
    expect(read(yard(4), 'detonate G1').reason).toMatch(/costs 5, and the Tally is 4/);
    expect([5, 9, 10, 50].map((tally) => read(yard(tally), 'detonate G1').value.blow.links)).toEqual([1, 1, 2, 2]);
    const { state } = round(yard(50), 'detonate G1 chain 1');
    expect([state.tallies.party, state.explosives]).toEqual([45, [8, 11]]);
  });

  test('M19 a blast is S5, AP −1 and radius 3, and its kills go back on the Tally', () => {
    const blast = round(position(`H ${gap(5)}X . z z z`, { tallies: { party: 5 } }), 'detonate G1', { save: [5, 5] });
    expect([blast.needs('M19', 'wound'), blast.needs('M19', 'save')]).toEqual([
      [3, 3],
      [6, 6],
    ]);
    expect([blast.left, blast.state.tallies.party]).toEqual([['Z3'], 2]);
  });

  test('M19 an explosive must be within 12 and in sight', () => {
    const can = (drawing, cell) => read(position(drawing, { tallies: { party: 5 } }), `detonate ${cell}`).ok;
    expect([can(`H ${gap(11)}X`, 'M1'), can(`H ${gap(12)}X`, 'N1'), can('H . . . t X', 'F1')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('M19 a preview gives the chain, its cost and its kills, and warns of friends', () => {
    expect(preview(position(`H ${gap(5)}X . X z`, { tallies: { party: 10 } }), 'detonate G1').summary).toMatch(
      /^detonate G1 and I1: costs 10, kills 0\.8 of 1/,
    );
    expect(preview(position('H . . X z', { tallies: { party: 5 } }), 'detonate D1').warning).toMatch(/Mara/);
  });

  test('M19 a second unit cannot spend the same points, and a Tally of your own takes only your kills', () => {
    const state = position(`H V ${gap(5)}X . . . X`, { tallies: { party: 5 } });
    const second = { by: 'unit', gait: 'stand', blow: { at: 11, links: 1 } };
    const both = round(state, 'detonate H1', {}, [['u2', second]]);
    expect([both.state.tallies.party, both.state.explosives]).toEqual([0, [11]]);
    expect(both.told()).toMatch(/too little Tally/);
    const own = yard(0, { sharesTally: false, tallies: { 0: 1, 1: 7 } });
    expect(round(own, 'stand', { save: 1 }).state.tallies).toEqual({ 0: 3, 1: 7 });
  });

  test('M20 a small blast that hits takes every zombie within 1, and a miss takes none', () => {
    const state = position(`V ${gap(4)}z z z z\n${gap(6)}z z .`);
    expect(round(state, 'throw z2', { save: 1 }).left).toEqual(['Z4', 'Z6']);
    expect(round(state, 'move B1 throw z2', { hit: 1, save: 1 }).state.slain).toBe(0);
  });

  test('M20 rapid fire is two shots at 12, one at 13 and 24, and none at 25', () => {
    const shots = (away) => round(position(`H ${gap(away - 1)}z`), 'stand').attacks('M4')[0]?.attacks;
    expect([12, 13, 24, 25].map(shots)).toEqual([2, 1, 1, undefined]);
  });
});
