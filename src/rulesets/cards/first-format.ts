// The first release's scenario files and stored states, in which a mission was one of eight kinds.

import { z } from 'zod';
import { type WrittenAim, withWrittenAims } from '../../kit/missions/aims.js';
import { phrase, whole } from '../../kit/missions/fields.js';
import { JSON_SCENARIO, UNBEGUN } from '../../kit/missions/mission.js';
import { SET_UP, TERMS } from './scenario.js';
import { USUAL_WORK } from './tables.js';
import { OBJECTIVES } from './wording/labels.js';

const rounds = whole(1, 200);

const schema = z.strictObject({
  ...JSON_SCENARIO,
  ...TERMS,
  ...SET_UP,
  win: z.enum(['exterminate', 'escape', 'rescue', 'retrieve', 'hold-out', 'kill-the-leader', 'carrier', 'disarm']),
  subject: phrase(24).default(OBJECTIVES.prize),
  rounds,
  work: rounds.default(USUAL_WORK),
  fuse: rounds.default(10),
});
type Old = Pick<z.infer<typeof schema>, 'win' | 'subject' | 'rounds' | 'work' | 'fuse'>;

function translate({ win, subject: name, rounds, work, fuse, ...rest }: Old) {
  const aims: Record<Old['win'], WrittenAim[]> = {
    exterminate: [{ destroy: 'all' }],
    escape: [{ reach: 'exit' }],
    rescue: [{ escort: 'bystander', name }],
    retrieve: [{ carry: 'object', name }],
    'hold-out': [{ survive: rounds, count: 'half' }],
    'kill-the-leader': [{ destroy: 'leader' }],
    carrier: [{ carry: 'hidden-object', name }],
    disarm: [
      { work: 'device', name, count: work, by: fuse },
      { reach: 'exit', after: 'work' },
    ],
  };
  const loot = [{ name: win === 'carrier' ? 'medicine' : 'supplies', count: 3 }];
  return { ...rest, aims: aims[win], lastTurn: rounds, shelter: fuse, loot };
}

export const json = { schema, translate };

export function upgrade(stored: unknown) {
  const state = stored as { mission: Old };
  return { ...state, mission: withWrittenAims(translate(state.mission)), progress: UNBEGUN };
}
