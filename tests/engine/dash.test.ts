import { describe, expect, test } from 'vitest';
import { cellAt } from '../../src/engine/board/cells.js';
import { seededDice } from '../../src/engine/dice/dice.js';
import { orThrow } from '../../src/engine/refusal.js';
import { plain } from '../../src/engine/text/report.js';
import { keepsTheContract, setupFor } from '../support/contract.js';
import { dash } from './dash.js';

keepsTheContract(dash);

describe('from its declarations alone, the example gets', () => {
  const rules = dash as any;
  const dice = seededDice('dash', 'test');
  const { state } = rules.setUp({ ...setupFor(dash, 'street', 1), mapSeed: 'dash' }, dice);
  const told = (change) => rules.report(change.events, change.state, 'public').lines.map(({ spans }) => plain(spans));
  const walked = (from) => rules.resolve(from, new Map([['r0', 'walk']]), dice);
  const change = (intervention): any => orThrow(rules.intervene(state, intervention, 'public', dice));

  test('typed orders and menus', () => {
    const typed = ['Please run!', 'hold position', 'go'].map((text) => rules.read(state, 'r0', text).value);
    expect(typed).toEqual(['sprint', 'wait', 'walk']);
    expect(rules.read(state, 'r0', 'fly').reason).toContain('Try "sprint"');
    expect(rules.menu(state, 'r0', '').choices.map(({ label }) => label)).toEqual(['Sprint', 'Walk', 'Wait']);
  });

  test('stances and alarms', () => {
    const go = (x: number) => ({ kind: 'go', cell: cellAt(state.board, x, 0) });
    const stances = [
      { kind: 'hold' },
      { kind: 'objective' },
      { kind: 'fall-back' },
      go(8),
      { kind: 'follow', token: 'Mara' },
    ];
    expect(stances.map((stance) => rules.choose(state, 'r0', stance))).toEqual([
      'wait',
      'sprint',
      'sprint',
      'walk',
      'wait',
    ]);
    expect([go(6), go(20)].map((stance) => rules.alarm(state, 'r0', stance))).toEqual(['Mara has arrived', undefined]);
    const pressed = change({ kind: 'move', token: 'ZZ1', cell: 3 }).state;
    expect(rules.alarm(pressed, 'r0', { kind: 'hold' })).toBe('the dead are close to Mara');
  });

  test('aims and events', () => {
    expect(rules.status(state).goal).toBe('Get 1 of 1 to the far end (AD1): 0 so far. 20 turns left.');
    const third = walked(walked(state).state);
    expect(told(third)).toEqual([
      'Mara walks 2.',
      'A gate bangs behind you.',
      'The Postman appears on the road to the west.',
    ]);
    expect(third.state.zombies[1]).toMatchObject({ profile: 'postman', pace: 4 });
  });

  test("the game master's tools", () => {
    const spawned = change({ kind: 'spawn', what: 'walker', cell: 1, count: 2 });
    expect([spawned.state.zombies.length, told(spawned)]).toEqual([3, ['The game master adds 2 × walker at B1.']]);
    expect(change({ kind: 'edit', token: 'ZZ1', field: 'pace', value: 1 }).state.zombies[0].pace).toBe(1);
    expect(rules.outcome(change({ kind: 'remove', token: 'Mara' }).state).winner).toBe('horde');
  });
});
