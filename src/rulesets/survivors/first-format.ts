// The first release's scenario files and stored states, in which a mission was one of four kinds.

import { z } from 'zod';
import { type WrittenAim, withWrittenAims } from '../../kit/missions/aims.js';
import { goodsSchema, whole } from '../../kit/missions/fields.js';
import { JSON_SCENARIO, UNBEGUN } from '../../kit/missions/mission.js';
import { SET_UP, TERMS, USUAL_LAST_TURN } from './scenario.js';
import { WHY } from './wording/refusals.js';

const fields = z.strictObject({
  ...JSON_SCENARIO,
  ...TERMS,
  ...SET_UP,
  lastTurn: TERMS.lastTurn.unwrap().default(USUAL_LAST_TURN),
  win: z.enum(['escape', 'sweep', 'salvage', 'rescue']),
  need: whole(1, 16).default(1),
  loot: goodsSchema.default([]),
});
type Old = Pick<z.infer<typeof fields>, 'win' | 'need'>;

/** A file's `need` means nothing to an escape, but a state's has been worked out. */
function translate({ win, need: count, ...rest }: Old, mustEscape?: number) {
  const aims: Record<Old['win'], WrittenAim[]> = {
    escape: [{ reach: 'exit', count: mustEscape }],
    sweep: [{ work: 'entries' }, { destroy: 'all', after: 'work' }],
    salvage: [{ carry: 'loads', count }],
    rescue: [{ escort: 'people', count }],
  };
  return { ...rest, aims: aims[win] };
}

const schema = fields
  .refine(({ win, sites, need }) => win !== 'salvage' || sites.length >= need, { path: ['sites'], error: WHY.fewSites })
  .refine(({ win, trapped, need }) => win !== 'rescue' || trapped.length >= need, {
    path: ['trapped'],
    error: WHY.fewTrapped,
  });

export const json = { schema, translate };

export function upgrade(stored: unknown) {
  const state = stored as { mission: Old };
  return { ...state, mission: withWrittenAims(translate(state.mission, state.mission.need)), progress: UNBEGUN };
}
