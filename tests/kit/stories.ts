// Missions written for a test, each like one that ships.
import { stringify } from 'yaml';
import { autoplay } from '../../src/engine/autoplay.js';
import { seededDice } from '../../src/engine/dice/dice.js';
import { orThrow } from '../../src/engine/refusal.js';
import { plain } from '../../src/engine/text/report.js';
import { rulesetById } from '../../src/rulesets/index.js';
import { setupFor } from '../support/contract.js';

export function attach(id: string, mission: object, shared = {}) {
  const ruleset = rulesetById(id);
  const pack = {
    pack: 'test',
    name: 'Test',
    ruleset: id,
    ...shared,
    missions: { test: { like: ruleset.scenarios[0].id, ...mission } },
  };
  return JSON.parse(JSON.stringify(ruleset.readScenario(Buffer.from(stringify(pack)))));
}

const setupOf = (id: string, custom: unknown, players: number) => ({
  ...setupFor(rulesetById(id), 'test', id === 'lab-raid' ? 1 : players),
  difficulty: 'easy' as const,
  custom,
});

/** A game to be stepped through by the bot, or changed by its master. `told` is all that has been said so far. */
export function story(id: string, mission: object, shared = {}, difficulty = 'easy') {
  const rules = rulesetById(id) as any;
  const fair = seededDice('story', id);
  const dice = { roll: (sides: number, reason: string) => game.rigged[reason] ?? fair.roll(sides, reason) };
  const game = {
    rules,
    state: undefined as any,
    told: '',
    /** How many the master and the mission have made to the table. */
    changes: 0,
    /** What dice with these reasons always show. */
    rigged: {} as Record<string, number>,
    take({ state, events }) {
      const { board: _, ...stored } = state;
      game.state = { ...rules.stateSchema.parse(JSON.parse(JSON.stringify(stored))), board: state.board };
      const { lines } = rules.report(events, game.view(), 'revealed');
      game.changes += events.filter(({ kind }) => kind === 'ruled').length;
      game.told += lines.map(({ spans }) => `${plain(spans)}\n`).join('');
      return game;
    },
    view: () => rules.view(game.state, 'revealed'),
    tokens: (role: string) => rules.scene(game.view()).tokens.filter((token) => token.role === role),
    outcome: () => rules.outcome(game.state),
    change: (change: object) => game.take(orThrow(rules.intervene(game.state, change, 'revealed', dice))),
    step(given = {}, stance?: object) {
      const awaited = rules.calls(game.state).filter(({ early }) => !early);
      const actors = rules.actsOnArrival(game.state) ? awaited.slice(0, 1) : awaited;
      const orders = actors.map(({ actor }) => [actor, given[actor] ?? rules.choose(game.view(), actor, stance)]);
      return game.take(rules.resolve(game.state, new Map(orders), dice));
    },
    until(turn: number, stance?: object) {
      while (game.state.turn < turn && !game.outcome()) game.step({}, stance);
      return game;
    },
  };
  game.take(rules.setUp({ ...setupOf(id, attach(id, mission, shared), 2), difficulty, mapSeed: 'story' }, dice));
  return game.state.phase === 'set-up' ? game.step() : game;
}

export const playedOut = (id: string, custom: unknown) => autoplay(rulesetById(id), setupOf(id, custom, 2), 'story');
