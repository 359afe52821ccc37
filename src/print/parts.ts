// What can be asked for. It is apart from the printing itself, which is slow to load.
import type { Ruleset } from '../engine/contract/ruleset.js';
import { rulesets } from '../rulesets/index.js';

export const PARTS = ['everything', 'sheets', 'blank-sheets', 'rules'] as const;
export type Part = (typeof PARTS)[number];

export const PRINTABLE = rulesets.filter(({ printable }) => printable);

/** A game of cards, which cannot be played without printing, unless only another has what is asked for. */
export function usualFor(part: Part, scenario?: string | null): Ruleset {
  const hasScenario = ({ scenarios }: Ruleset) => scenarios.some(({ id }) => id === scenario);
  const fitting = PRINTABLE.some(hasScenario) ? PRINTABLE.filter(hasScenario) : PRINTABLE;
  return ((part === 'everything' && fitting.find(({ hand }) => hand)) || fitting[0]) as Ruleset;
}
