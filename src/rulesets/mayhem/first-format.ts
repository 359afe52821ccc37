// The first release's scenario files and stored states, in which a mission was one of three kinds.

import { z } from 'zod';
import type { Board } from '../../engine/board/board.js';
import { withWrittenAims } from '../../kit/missions/aims.js';
import { idSchema, whole } from '../../kit/missions/fields.js';
import { JSON_SCENARIO, SCENARIO, UNBEGUN } from '../../kit/missions/mission.js';
import { retagged } from '../../kit/tags.js';
import { checkScenario, SET_UP, scenarioSchema, TERMS } from './scenario.js';
import type { Zombie } from './state.js';

const fields = z.strictObject({
  ...JSON_SCENARIO,
  ...TERMS,
  ...SET_UP,
  id: idSchema.default('custom'),
  risk: SCENARIO.risk,
  reward: SCENARIO.reward,
  win: z.enum(['hold', 'escape', 'slay']),
  need: whole(1, 5).default(2),
});
type Old = Pick<z.infer<typeof fields>, 'win' | 'need'>;

function translate({ win, need, ...rest }: Old) {
  const aim = { hold: { hold: 'zones', count: need }, escape: { reach: 'exit' }, slay: { destroy: 'quarry' } }[win];
  return { ...rest, aims: [aim] };
}

const schema = fields.superRefine((file, context) => {
  const { data } = scenarioSchema.safeParse(translate(file));
  for (const { path, message } of data ? checkScenario(data) : [])
    context.addIssue({ code: 'custom', message, path: path[0] === 'aims' ? ['need'] : [...path] });
});

export const json = { schema, translate };

/** A model's number stood at the end of its name. */
function numbered({ name = '', ...model }: { name?: string }) {
  const number = /'s .+ (\d+)$/.exec(name)?.[1];
  return number ? { ...model, number: Number(number) } : model;
}

export function upgrade(stored: unknown, _: number, board: Board) {
  const { mission, models, zombies, ...rest } = stored as { mission: Old; models: object[]; zombies: Zombie[] };
  return {
    ...rest,
    mission: withWrittenAims(translate(mission)),
    progress: UNBEGUN,
    models: models.map(numbered),
    zombies: retagged(board, zombies),
  };
}
