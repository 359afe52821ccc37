// The first release's scenario files and stored states, in which a mission was one of three kinds.

import { z } from 'zod';
import { withItem } from '../../engine/contract/character.js';
import { type WrittenAim, withWrittenAims } from '../../kit/missions/aims.js';
import { goodsSchema, whole } from '../../kit/missions/fields.js';
import { JSON_SCENARIO, UNBEGUN } from '../../kit/missions/mission.js';
import { SET_UP, TERMS } from './scenario.js';
import { USUAL_WORK } from './tables.js';

const schema = z.strictObject({
  ...JSON_SCENARIO,
  ...TERMS,
  ...SET_UP,
  win: z.enum(['destroy', 'demolish', 'hold']),
  lastTurn: whole(1, 100),
  work: whole(1, 20).default(USUAL_WORK),
  loot: goodsSchema.default([]),
});
type Old = Pick<z.infer<typeof schema>, 'win'> & { work?: number };

function translate({ win, work, ...rest }: Old, count?: number) {
  const aims: Record<Old['win'], WrittenAim[]> = {
    destroy: [{ destroy: 'any', ...(count && { count }) }],
    demolish: [
      { work: 'charges', count: work },
      { reach: 'exit', count, after: 'work' },
    ],
    hold: [{ hold: 'post' }],
  };
  return { ...rest, aims: aims[win] };
}

export const json = { schema, translate };

export function upgrade(stored: unknown) {
  const { mission, need, destroyed, ...rest } = stored as { mission: Old; need: number; destroyed: number };
  const progress = { ...UNBEGUN, fallen: withItem([], 'zombie', destroyed) };
  return { ...rest, mission: withWrittenAims(translate(mission, need)), progress };
}
