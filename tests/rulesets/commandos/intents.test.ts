import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { commandos } from '../../../src/rulesets/commandos/index.js';
import { setupFor } from '../../support/contract.js';
import { lane, play, SQUAD, table } from './table.js';

const offered = (state) =>
  Object.fromEntries(
    commandos.offers(state, SQUAD).map(({ intent, order }) => [intent, commandos.write(state, SQUAD, order)]),
  );
const choiceIn = (state) => commandos.write(state, SQUAD, commandos.choose(state, SQUAD));
const RAID = { mission: { aims: [{ work: 'charges' }, { reach: 'exit', after: 'work' }] } };

test('guns and knives are different purposes, and each says what noise it makes', () => {
  const state = lane(6, { A: { gun: 'light machine gun' } });
  expect(offered(state)).toMatchObject({ fight: 'assault', outwit: 'sneak' });
  expect(commandos.offers(state, SQUAD).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Assault · noise +4', 'Use knives · silent']),
  );
});

test('"press on" heads for the aim, and leaves a zombie there that sneaking would knife', () => {
  const state = table('X A . . . . . . . . . O\n. . . . . . . . . . z .', RAID);
  expect([play(state, 'press on').of('attack'), play(state, 'sneak').of('attack').length]).toEqual([[], 1]);
  expect(play(state, 'press on').at('Ann')).toMatch(/^[E-L]/);
});

test('the bot keeps a raid silent where it would shoot on patrol', () => {
  const drawing = `X A ${'. '.repeat(15)}z`;
  const armed = { A: { gun: 'light machine gun', skills: ['marksman'] } };
  expect(choiceIn(table(drawing, armed))).toBe('assault');
  expect(choiceIn(table(`${drawing} O`, { ...armed, ...RAID }))).toBe('sneak');
});

test('B22 an alarm is that many dice in the next spawn pool, and only in that one', () => {
  const events = [{ when: { turn: 2 }, do: [{ alarm: 3 }] }];
  const second = play(play(lane(30, { mission: { events } }), 'down').after, 'down').after;
  expect([second.pool.dice, play(second, 'down').after.pool.dice]).toEqual([3, 0]);
});

test('B22 a side aim is offered by name, except at book', () => {
  const labels = (difficulty) => {
    const setup = { ...setupFor(commandos, 'demolition', 1), difficulty, mapSeed: 'm' };
    const { state } = commandos.setUp(setup, seededDice('side', 'aim'));
    return commandos.offers(commandos.view(state, 'public'), SQUAD).map(({ label }) => label);
  };
  expect(labels('normal')).toContain('Try the magazine · silent');
  expect(labels('book').join()).not.toContain('magazine');
});
