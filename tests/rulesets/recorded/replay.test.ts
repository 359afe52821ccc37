import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.js';
import { fileOf, play } from './games.js';

describe.each(rulesets)('$id', (ruleset) => {
  const lines = readFileSync(fileOf(ruleset), 'utf8').trim().split('\n');
  const games = lines.map((line) => JSON.parse(line));

  test('every scenario has a recorded game', () => {
    expect([...new Set(games.map(({ scenario }) => scenario))]).toEqual(ruleset.scenarios.map(({ id }) => id));
  });

  test.each(games)(
    '$scenario for $players at $difficulty: the same texts give the same orders, dice and results',
    (game) => {
      let played = 0;
      for (const step of play(ruleset, game, (_view, _actor, at, index) => game.steps[at][0][index]))
        expect(step, `step ${played}: ${step[0].join(' | ')}`).toEqual(game.steps[played++]);
      expect(played).toBe(game.steps.length);
    },
  );
});
