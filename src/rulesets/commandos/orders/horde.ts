// G9: the two choices that B13 can leave to someone who plays the horde.

import { bearing, DIRECTIONS } from '../../../engine/board/cells.js';
import { lowest, present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { merged } from '../../../kit/orders/index.js';
import { COMPASS } from '../../../kit/orders/wording.js';
import { livingOf } from '../figures.js';
import type { State } from '../state.js';
import { GRADES, QUARRY_LEEWAY } from '../tables.js';
import { WHY } from '../wording/refusals.js';
import { HORDE_WORDING } from '../wording/verbs.js';
import type { HordeClause, HordeOrder } from './order.js';

/** Less than any difference between two ranges on a table. */
const TIE_BREAK = 1e-6;

/** How much closer the quarry counts. */
export const leewayIn = ({ mission }: State): number => (mission.isByTheBook ? TIE_BREAK : QUARRY_LEEWAY);

export const HORDE_ORDERS: Grammar<{ view: State }, HordeClause, HordeOrder> = {
  ...HORDE_WORDING,
  slots: {
    quarry: {
      kind: 'figure',
      things: ({ view }) =>
        view.soldiers.flatMap(({ name, fate }, value) =>
          fate === 'playing' ? { value, name, also: [`#${value + 1}`] } : [],
        ),
    },
    drift: {
      kind: 'choice',
      things: () => DIRECTIONS.map(({ name }, value) => ({ value, name, also: COMPASS[value] })),
    },
  },
  implied: ['hunt', 'drift'],
  next: ({ view }, { length }) =>
    length === 0 ? ['hunt'] : length === 1 && !view.mission.isByTheBook ? ['drift'] : [],
  orderOf({ view }, clauses) {
    refuseIf(view.mission.isByTheBook && clauses.some(({ verb }) => verb === 'drift') && WHY.noDrift);
    return { by: 'horde', ...merged(clauses, WHY.hordeTwice) };
  },
  clausesOf: ({ quarry, drift }) =>
    present<HordeClause>({ verb: 'hunt', quarry }, drift !== undefined && { verb: 'drift', drift }),
};

export function hordeOrders(state: State): [HordeOrder, ...HordeOrder[]] {
  const weakest = lowest(livingOf(state), ({ grade, wounds, pins }) => GRADES[grade].harm - 2 * wounds - pins);
  const middle = state.zombies.toSorted((a, b) => a.cell - b.cell)[state.zombies.length >> 1];
  if (!weakest || !middle) return [{ by: 'horde' }];
  const quarry = state.soldiers.indexOf(weakest);
  const drift = DIRECTIONS.findIndex(({ name }) => name === bearing(state.board, middle.cell, weakest.cell));
  const wills = state.mission.isByTheBook ? [{ quarry }] : [{ quarry, drift }, { quarry }, { drift }];
  return [{ by: 'horde' }, ...wills.map((will): HordeOrder => ({ by: 'horde', ...will }))];
}
