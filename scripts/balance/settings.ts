// Which set-ups are measured and tuned, and to what.
import { DIFFICULTIES } from '../../src/engine/contract/rules.js';
import type { Ruleset } from '../../src/engine/contract/ruleset.js';
import { rulesetById } from '../../src/rulesets/index.js';

export const PARTY_SIZES = [1, 2, 3, 4, 5, 6];

/** Two sides of players, so no difficulty to tune. */
export const isContest = ({ rivals }: Ruleset): boolean => rivals.length > 0;
export const missionsOf = ({ scenarios }: Ruleset) => scenarios.filter(({ teaches }) => !teaches);

export const sizesOf = (ruleset: Ruleset) => (isContest(ruleset) ? [1] : PARTY_SIZES);

export const setUpsOf = (ruleset: Ruleset) =>
  missionsOf(ruleset).flatMap(({ id: scenario }) =>
    sizesOf(ruleset).flatMap((players) =>
      DIFFICULTIES.map((difficulty) => ({ ruleset: ruleset.id, scenario, players, difficulty })),
    ),
  );
type SetUp = ReturnType<typeof setUpsOf>[number];

/** `wanted` is a ruleset's id, narrowed by any of `/scenario`, `/difficulty` and `/players`. */
export function isNamed(wanted: string, { ruleset, scenario, difficulty, players }: SetUp): boolean {
  const [id = '', ...only] = wanted.split('/');
  return rulesetById(id).id === ruleset && only.every((word) => [scenario, difficulty, `${players}`].includes(word));
}
