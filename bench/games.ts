import { botEntrants } from '../src/engine/autoplay.js';
import type { Setup } from '../src/engine/contract/rules.js';
import { rulesetById } from '../src/rulesets/index.js';

export const ruleset = rulesetById('survivors');

/** A usual party at the default difficulty, in each scenario by turns. */
export function setupOf(index: number): Omit<Setup, 'mapSeed'> {
  const scenarios = ruleset.scenarios.filter(({ teaches }) => !teaches);
  return {
    scenario: (scenarios[index % scenarios.length] ?? ruleset.scenarios[0]).id,
    difficulty: 'normal',
    variants: [],
    entrants: botEntrants(ruleset, ruleset.playersSide.usualSeats),
  };
}
