// K19: what a campaign's backgrounds, perks and base can do for a soldier. B6's skills can be given too.
import { knackTest } from '../../kit/brought.js';
import { SKILL_NAMES } from './tables.js';

export const KNACKS = [...SKILL_NAMES, 'snap shot', 'long shot', 'unshakable', 'gunner', 'sapper'] as const;
export const knows = knackTest(KNACKS);
