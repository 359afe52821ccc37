// The games were recorded when a state held its mission's kind and no progress, and their digests cover that shape.
import { existsSync, readFileSync } from 'node:fs';
import type { Ruleset } from '../../../src/engine/contract/ruleset.js';
import { fallenOf } from '../../../src/kit/missions/objectives.js';

const KEPT = {
  survivors: 'name goal win need exitName lastTurn night zombiesWade failedJump relief loot',
  cards: 'name goal win subject rounds work fuse arrivals teaches',
  commandos: 'name goal win lastTurn night squad wave supers loot',
  mayhem: 'name goal win lastTurn need quarry force units powers threats',
  'lab-raid': 'goal lastTurn robot',
};

export const firstFileOf = (ruleset: Ruleset, scenario: string) =>
  `tests/fixtures/scenarios/${ruleset.id}/${scenario}.json`;

/** Puts a state in that shape. Only what a state no longer holds comes from the scenario's file of the time. */
export function inFirstFormat(ruleset: Ruleset, scenario: string): (state: any) => object {
  const path = firstFileOf(ruleset, scenario);
  if (!existsSync(path)) return (state) => state;
  const file: any = ruleset.readScenario(readFileSync(path));
  return (state) => {
    const { progress: _, ...rest } = state;
    const { count } = state.mission.aims.at(-1);
    const terms = { ...file, ...state.mission, ...(typeof count === 'number' && { need: count }) };
    const mission = Object.fromEntries(KEPT[ruleset.id].split(' ').map((key) => [key, terms[key]]));
    if (ruleset.id !== 'commandos') return { ...rest, mission };
    return { ...rest, mission, need: count ?? Math.ceil(state.soldiers.length / 2), destroyed: fallenOf(state, 'any') };
  };
}
