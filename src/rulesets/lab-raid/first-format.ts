// The first release's scenario files and stored states, in which every mission had the same aim.

import { z } from 'zod';
import { withWrittenAims } from '../../kit/missions/aims.js';
import { JSON_SCENARIO, UNBEGUN } from '../../kit/missions/mission.js';
import { PLAN, TERMS } from './scenario.js';
import { LISTING } from './wording/labels.js';

const translate = (old: object) => ({ name: LISTING.name, ...old, aims: [{ destroy: 'all' }] });

export const json = { schema: z.strictObject({ ...JSON_SCENARIO, ...TERMS, ...PLAN }), translate };

export function upgrade(stored: unknown) {
  const state = stored as { mission: object };
  return { ...state, mission: withWrittenAims(translate(state.mission)), progress: UNBEGUN };
}
