import type { Ruleset, Scenario } from '../engine/contract/ruleset.js';
import { Refusal } from '../engine/refusal.js';
import { eitherOf } from '../engine/text/report.js';
import { folded } from '../engine/text/typed-text.js';
import { cards } from './cards/index.js';
import { commandos } from './commandos/index.js';
import { labRaid } from './lab-raid/index.js';
import { mayhem } from './mayhem/index.js';
import { survivors } from './survivors/index.js';

/** The first is what `/game new` plays unless told otherwise. */
export const rulesets: readonly [Ruleset, ...Ruleset[]] = [survivors, cards, commandos, mayhem, labRaid];

/** Finds a choice by its id, its name or an alias, however it is typed. */
export function choose<T extends { id: string; name: string; aliases?: readonly string[] }>(
  choices: readonly T[],
  typed: string,
  noun: string,
): T {
  const choice = choices.find(
    ({ id, name, aliases = [] }) => id === typed || [id, name, ...aliases].map(folded).includes(folded(typed)),
  );
  if (choice) return choice;
  const advice = choices.length > 0 ? `Choose ${eitherOf(choices.map(({ id }) => id))}.` : 'This ruleset has none.';
  throw new Refusal(`There is no ${noun} called "${typed}". ${advice}`);
}

export const rulesetById = (id: string): Ruleset => choose(rulesets, id, 'ruleset');

export const scenarioOf = (ruleset: Ruleset, id: string | null | undefined): Scenario =>
  id ? choose(ruleset.scenarios, id, `${ruleset.id} scenario`) : ruleset.scenarios[0];
