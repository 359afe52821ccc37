// The fixture was made by the first release: a state from the middle of each scenario, the orders that finished that game,
// and the scenario's file as a lobby stored it.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../src/engine/autoplay.js';
import { recorded, seededDice } from '../../src/engine/dice/dice.js';
import { orThrow } from '../../src/engine/refusal.js';
import { rulesetById } from '../../src/rulesets/index.js';
import { readStoredOrder } from '../../src/table/format-1-orders.js';
import { setupFor } from '../support/contract.js';
import { firstFileOf } from './recorded/first-format.js';

const games: any[] = JSON.parse(gunzipSync(readFileSync('tests/fixtures/states-1.json.gz')).toString());

describe.each(games)('$ruleset $scenario', ({ ruleset: id, scenario, board, stored, custom, texts, end }) => {
  const ruleset = rulesetById(id);
  const setup = setupFor(ruleset, scenario, 2);

  test('a state of version 1 is upgraded, and finishes as it did', () => {
    const state = { ...ruleset.stateSchema.parse(ruleset.upgrade(stored, 1, board)), board };
    const dice = recorded(seededDice('first release', 'the rest'));
    const resumed = {
      ...ruleset,
      setUp: () => ({ state, events: [] }),
      resolve: (from, orders) => ruleset.resolve(from, orders, dice),
    };
    const left = [...texts];
    const choose = (view, { actor }) => orThrow(readStoredOrder(ruleset, view, actor, left.shift()));
    const { outcome, turns } = autoplay(resumed, setup, 'first release', { choose });
    const digest = createHash('sha256').update(JSON.stringify(dice.rolled)).digest('hex').slice(0, 12);
    expect({ winner: outcome?.winner, turns, loot: outcome?.loot, dice: digest }).toEqual(end);
  });

  test('its JSON file reads as it did, and starts a game', () => {
    expect(ruleset.readScenario(readFileSync(firstFileOf(ruleset, scenario)))).toEqual(custom);
    expect(
      ruleset.outcome(ruleset.setUp({ ...setup, custom, mapSeed: 'same' }, seededDice('same', 'set-up')).state),
    ).toBeUndefined();
  });
});
