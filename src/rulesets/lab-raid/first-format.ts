// The first release's scenario files and stored states, in which every mission had the same aim.

import { z } from 'zod';
import type { Board } from '../../engine/board/board.js';
import { withWrittenAims } from '../../kit/missions/aims.js';
import { JSON_SCENARIO, UNBEGUN } from '../../kit/missions/mission.js';
import { retag, retagged } from '../../kit/tags.js';
import { PLAN, TERMS } from './scenario.js';
import type { State } from './state.js';
import { LISTING } from './wording/labels.js';

const translate = (old: object) => ({ name: LISTING.name, ...old, aims: [{ destroy: 'all' }] });

export const json = { schema: z.strictObject({ ...JSON_SCENARIO, ...TERMS, ...PLAN }), translate };

export function upgrade(stored: unknown, _: number, board: Board) {
  const { mission, models, tokens, placing, ...rest } = stored as State;
  return {
    ...rest,
    mission: withWrittenAims(translate(mission)),
    progress: UNBEGUN,
    models: retagged(board, models),
    tokens: retagged(board, tokens),
    placing: placing.map((name) => retag(board, name)),
  };
}
