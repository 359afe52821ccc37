import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { percent } from '../../../src/engine/dice/odds.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { commandos } from '../../../src/rulesets/commandos/index.js';
import { attackOdds } from '../../../src/rulesets/commandos/odds.js';
import { aimOf } from '../../../src/rulesets/commandos/orders/legal.js';
import { obey } from '../../../src/rulesets/commandos/phases/soldier.js';
import { begin } from '../../../src/rulesets/commandos/play.js';
import { lane, play, previewOf, refusalOf, SQUAD, table } from './table.js';

const field = table(
  `A . . . . z . . . . . . . . . . . . . . . . . . . . . .
   B . . . . . . . . z . . . . . . . . . . . . . . . . . .
   C . t . . . . . . . . . . . . . . . . . . . . . . . . .`,
  { A: { stores: { grenade: 1, smoke: 1 } }, C: { name: 'Player 3' } },
);
const canonical = (text, state = field) => commandos.write(state, SQUAD, orThrow(commandos.read(state, SQUAD, text)));

describe('typed orders', () => {
  test.each([
    ['  SNEAK ', 'sneak'],
    ['sneak to k 2', 'sneak K2'],
    ['everyone fall back!', 'fall back'],
    ['hold fire', 'lie low'],
    ['shoot z2, walk to c-2', 'advance C2 ZZ2'],
    ['move C2 and fire', 'advance C2'],
    ['fire at 2', 'fire ZZ2'],
    ['attack z2', 'fire ZZ2'],
    ['fire F1', 'fire ZZ1'],
    ['run zz1', 'charge ZZ1'],
    ['run to z1', 'run cell Z1'],
    ['go down', 'down'],
    ['k2', 'run K2'],
    ['to f1', 'run F1'],
    ['ann: throw a grenade at Z1', 'Ann fire grenade ZZ1'],
    ['Ann throw smoke grenade at d1', 'Ann smoke D1'],
    ['fire z1, Bob', 'Bob fire ZZ1'],
    ['Bob and Ann fire z1, player 3 rally', 'Ann fire ZZ1; Bob fire ZZ1; Player 3 rally'],
    ['hold\r\n2 down', 'Bob down; hold'],
    ['# 3 hide b3, the rest sneak', 'Player 3 hide B3; sneak'],
  ])('%j is read as %s', (typed, written) => expect(canonical(typed)).toBe(written));

  test.each([
    ['', /not an order. Try "hurry", "sneak"/],
    ['dance', /"dance" is not part of an order/],
    ['run', /Say where/],
    ['run C3', /no way to C3/],
    ['run A9', /off the map/],
    ['fire z9', /no Z9/],
    ['run D2 fire z1', /Only an advance/],
    ['Bob grenade z1', /Bob has no grenade/],
    ['Ann grenade z2', /range of 6.*Try ZZ1/],
    ['Ann down; Ann rally', /only one order/],
    ['#4 down', /what to do with #4/],
    ['Ann sneak', /is for a squad/],
    ['sneak; hold', /one order/],
    ['Bob', /Say what Bob should do/],
    ['run z1', /Say "run ZZ1" or "run cell Z1"/],
  ])('%j is refused with its reason', (typed, reason) => expect(refusalOf(field, typed)).toMatch(reason));

  test('a figure named like an order does not hide that order', () => {
    expect(canonical('fire z1; #2 down', table('A B . z', { B: { name: 'Fire' } }))).toBe('#2 down; fire Z1');
  });

  test('whatever is typed is refused, or is an order that reads back the same and can be played', () => {
    const words =
      `fire advance run charge ambush rally down hide smoke plant sneak push hold fall back lie low grenade flame
      attack move to the rest Ann Bob #3 #0 ; , z1 z2 z3 1 2 b3 d2 f1 aa2 k2/1 constructor`.split(/\s+/);
    const texts = fc.array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...words) }, fc.string()), {
      maxLength: 5,
    });
    let accepted = 0;
    const isSound = (parts) => {
      const read = commandos.read(field, SQUAD, parts.join(' '));
      if (!read.ok) return;
      accepted++;
      const written = commandos.write(field, SQUAD, read.value);
      expect(commandos.read(field, SQUAD, written), written).toEqual(read);
      expect(previewOf(field, written).label.length).toBeLessThanOrEqual(40);
      const { tokens } = commandos.scene(play(field, written).after);
      expect(new Set(tokens.map(({ cell }) => cell)).size).toBe(tokens.length);
    };
    fc.assert(fc.property(texts, isSound), { seed: 7, numRuns: 2500 });
    expect(accepted).toBeGreaterThan(200);
  });
});

describe('a squad’s order', () => {
  test('one order moves everyone, each to a cell of their own', () => {
    const turn = play({ ...field, zombies: [] }, 'run H2');
    expect(['Ann', 'Bob', 'Player 3'].map(turn.at)).toEqual(['H2', 'G2', 'H1']);
  });

  test('a figure with its own order keeps to it, and the rest keep quiet unless told otherwise', () => {
    const shooters = (text) =>
      play(field, text)
        .of('attack')
        .map(({ who }) => who.name);
    expect(shooters('Bob fire')).toEqual(['Bob']);
    expect(shooters('Bob down; fire')).toEqual(['Ann', 'Player 3']);
  });

  test('menus give each figure an order of its own', () => {
    let choice = { draft: '', complete: false };
    for (const label of ['Ann…', 'Advance…', 'B1', 'Grenade', 'ZZ1', 'Bob…', 'Rally', 'Hold']) {
      choice = commandos.menu(field, SQUAD, choice.draft).choices.find((one) => one.label === label)!;
    }
    expect([choice.complete, canonical(choice.draft)]).toEqual([true, 'Ann advance B1 grenade ZZ1; Bob rally; hold']);
  });

  test('menus take an order to any length', () => {
    const names = {
      A: { name: 'Annabel Featherstone' },
      B: { name: 'Bartholomew Cholmondeley' },
      C: { name: 'Cyrus Wriothesley' },
    };
    const state = table('A . . z\nB . . .\nC . . .', names);
    let choice = { draft: '', complete: false };
    for (const label of Object.values(names).flatMap(({ name }, row) => [`${name}…`, 'Advance…', `B${row + 1}`, 'Z1']))
      choice = commandos.menu(state, SQUAD, choice.draft).choices.find((one) => one.label === label)!;
    expect([choice.complete, canonical(choice.draft, state).length > 100]).toEqual([true, true]);
  });

  test('B10 a preview says what an order adds to the pool', () => {
    const labels = ['fire', 'ambush', 'Ann fire; ambush', 'sneak'].map(
      (text) => previewOf(field, text).label.split(' · ')[1],
    );
    expect(labels).toEqual(['noise +3', 'noise up to +3', 'noise +1 to +3', 'silent']);
  });
});

test('previewed odds agree with 100,000 simulated attacks', () => {
  const cases: [any, string][] = [
    [lane(20, { A: { gun: 'light machine gun', pins: 2 } }), 'fire z1'],
    [lane(5, { A: { gun: 'submachine gun', skills: ['marksman'] }, Z1: { wounds: 1 } }, 'S'), 'fire z1'],
    [lane(1, { A: { pins: 1 } }, 'z z'), 'knife z1'],
    [lane(5, { A: { stores: { grenade: 1 } } }), 'grenade z1'],
    [lane(5, { A: { stores: { flamethrower: 1 } } }), 'flame z1'],
  ];
  const dice = seededDice('odds', 'test');
  const tries = 100_000 / cases.length;
  for (const [state, text] of cases) {
    const act = (orThrow(commandos.read(state, SQUAD, text)) as any).rest;
    let kills = 0;
    for (let attempt = 0; attempt < tries; attempt++) {
      const trial = begin(state, dice);
      const [target] = trial.zombies;
      trial.groups = [[...trial.zombies]];
      obey(trial, trial.soldiers[0], act);
      if (target.burning || !trial.zombies.includes(target)) kills++;
    }
    const { kill } = attackOdds(state, aimOf(state.soldiers[0], act, state.soldiers[0].cell), state.zombies[0]);
    expect(previewOf(state, text).summary).toContain(`${percent(kill)} to destroy`);
    expect(Math.abs(kills / tries - kill), text).toBeLessThan(0.01);
  }
});
