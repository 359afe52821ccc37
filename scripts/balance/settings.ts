// Which set-ups are measured and tuned, and to what.
import type { Ruleset } from '../../src/engine/ruleset.js';

export const TARGETS = { easy: 0.85, normal: 0.6, hard: 0.3 };
export const PARTY_SIZES = [1, 3, 6];

/** Two sides of players, so no difficulty to tune. */
export const isContest = ({ sides }: Ruleset): boolean => sides[0].secrets !== undefined;
export const missionsOf = ({ scenarios }: Ruleset) => scenarios.filter(({ teaches }) => !teaches);
