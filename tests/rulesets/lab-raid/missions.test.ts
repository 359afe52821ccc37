import { describe, expect, test } from 'vitest';
import { botEntrants } from '../../../src/engine/autoplay.js';
import { story } from '../../kit/stories.js';
import { scripted } from '../../support/dice.js';
import { KLEBERCOM, newGame, position, RAIDERS, rules } from './table.js';

describe('L21 difficulty', () => {
  const armourIn = (difficulty: string, ...people: string[]) => {
    const entrants = botEntrants(rules, 1).map((one) => ({ ...one, isPerson: people.includes(one.side) }));
    return newGame({ difficulty, entrants }).state.mission.armour;
  };
  const LEVELS = ['easy', 'normal', 'hard', 'book'];

  test('against the bot it favours whichever side the people are on, and between people it favours neither', () => {
    const [easy, normal, hard] = [{ raider: 4 }, { raider: 1 }, { trooper: 3 }];
    expect(LEVELS.map((level) => armourIn(level, 'raiders'))).toEqual([easy, normal, hard, undefined]);
    expect(LEVELS.map((level) => armourIn(level, 'klebercom'))).toEqual([hard, undefined, normal, undefined]);
    expect(LEVELS.map((level) => armourIn(level, 'raiders', 'klebercom'))).toEqual(Array(4).fill(undefined));
  });

  test('armour 2 saves on a 5 and not on a 4, and the status says so', () => {
    const { armour } = newGame({ scenario: 'bunker-robot', difficulty: 'normal' }).model('Reyes');
    const shot = (save: number) =>
      position('R . S', { ...KLEBERCOM, models: { Reyes: { armour }, Sato: { spent: 2 } } }).order('Sato', 'shoot', {
        save,
      });
    expect([shot(4).model('Reyes'), shot(5).model('Reyes')?.name]).toEqual([undefined, 'Reyes']);
    expect(rules.status(rules.view(shot(5).state, 'public')).figures[0]).toContain('saves on 5+');
  });
});

describe('L2 a token that hides nothing', () => {
  const raid = (under = {}) => position('X .DR RD. X', { under });

  test('does not stop an order that has more to it, as a squad does', () => {
    const looks = (under) => raid(under).order(RAIDERS, 'breach 1, breach 3', { hit: 1 }).of('revealed').length;
    expect([looks({}), looks({ X1: ['A'] })]).toEqual([2, 1]);
  });

  test('stops an order that ends there, and any order in a game that began without this rule', () => {
    expect(raid().order(RAIDERS, 'breach 1').of('paused')).toHaveLength(1);
    const old = raid();
    old.state = { ...old.state, mission: { ...old.state.mission, passesDecoys: undefined } };
    expect(old.order(RAIDERS, 'breach 1, breach 3').of('revealed')).toHaveLength(1);
  });
});

describe('packs', () => {
  const units = { alpha: { name: 'Subject Alpha', like: 'zombie', wounds: 3, armour: 1 } };

  test('a unit has its own wounds, and a hidden aim keeps a raid going that was won', () => {
    const events = [{ when: { aim: 'reach' }, do: [{ spawn: { unit: 'alpha', at: 'Gallery' } }, { aim: 'destroy' }] }];
    const aims = [{ reach: 'West hall' }, { destroy: 'alpha', hidden: true }];
    const game = story('lab-raid', { aims, events, encounters: 0 }, { units });
    game.change({ kind: 'move', token: 'Rix', cell: game.state.progress.places[0].spots[0] });
    const alpha = () => game.tokens('dead').find(({ kind }) => kind === 'Subject Alpha');
    expect([game.outcome(), game.state.phase, alpha().health]).toEqual([undefined, 'tokens', { left: 3, full: 3 }]);
    const harm = (kind: string, by: number) => game.change({ kind, token: alpha().name, by });
    harm('hurt', 2);
    expect(alpha().health.left).toBe(1);
    harm('heal', 9);
    expect(alpha().health.left).toBe(3);
    expect(harm('hurt', 3).outcome().winner).toBe('raiders');
    expect(game.told).toMatch(/SHA-256.*[0-9a-f]{32} a\d/s);
  });

  test('G7 a token cannot be hurt, whatever is under it', () => {
    const answer = (under) =>
      rules.intervene(position('RD. X', { under }).state, { kind: 'hurt', token: 'X1', by: 1 }, 'public', scripted());
    expect(answer({ X1: ['A'] })).toEqual(answer({}));
    expect(answer({}).ok).toBe(false);
  });
});

test('a squad in a fight is offered different purposes, and none that turns its back to press on', () => {
  const game = position('. . . R R . . . . AD. X');
  const offers = rules.offers(game.viewFor(RAIDERS), RAIDERS);
  expect(offers.map(({ intent }) => intent)).toEqual(['fight', 'hold', 'fall-back']);
  expect(offers[0].prospects.kills).toBeGreaterThan(0);
});

test('L16 a menu that moves one token and shows another reveals only the second', () => {
  const game = position('RDX . .D. . X', { phase: 'tokens', turn: 2, alarmTurn: 1 });
  const view = game.viewFor('tokens');
  const done = rules.menu(view, 'tokens', 'X2 go F1, show X1;').choices.find(({ label }) => label === 'That is all');
  expect(game.read('tokens', done.draft).value.reveals).toEqual(['X1']);
  expect(game.read('tokens', 'X1 go C1, show').value.reveals).toEqual(['X1']);
});
