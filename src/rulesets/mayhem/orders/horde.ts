// G9: what the rules leave to someone who plays the horde: when to risk a charge (M14), and where a wave comes in.

import { cellName } from '../../../engine/board/cell-names.js';
import { cellsOf, rangeToNearest } from '../../../engine/board/cells.js';
import { lowest, present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { merged } from '../../../kit/orders/index.js';
import { openEntries } from '../phases/spawn.js';
import { TACTICS, type Tactic } from '../tables.js';
import type { View } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { HORDE_WORDING } from '../wording/verbs.js';
import { type HordeClause, type HordeOrder, UNAIDED } from './order.js';

const NAMES = Object.keys(TACTICS) as Tactic[];

export const HORDE_ORDERS: Grammar<{ view: View }, HordeClause, HordeOrder> = {
  ...HORDE_WORDING,
  slots: { entry: { kind: 'cell', options: ({ view }) => openEntries(view) } },
  implied: ['from'],
  next: (_, { length }) => [NAMES, ['from' as const]][length] ?? [],
  orderOf({ view }, clauses) {
    const [tactic = UNAIDED.tactic, another] = NAMES.filter((name) => clauses.some(({ verb }) => verb === name));
    const { entry } = merged(clauses, WHY.hordeTwice);
    const open = openEntries(view);
    refuseIf(another && WHY.hordeTwice);
    refuseIf(
      entry !== undefined &&
        !open.includes(entry) &&
        WHY.noEntry(open.slice(0, 10).map((cell) => cellName(view.board, cell))),
    );
    return { by: 'horde', tactic, ...(entry !== undefined && { entry }) };
  },
  clausesOf: ({ tactic, entry }) =>
    present<HordeClause>({ verb: tactic }, entry !== undefined && { verb: 'from', entry }),
};

export function suggestHordeOrders(view: View): [HordeOrder, ...HordeOrder[]] {
  const entry = lowest(openEntries(view), (cell) => rangeToNearest(view.board, cellsOf(view.models), cell));
  const pressing = NAMES.flatMap((tactic) => (entry === undefined ? [] : { ...UNAIDED, tactic, entry }));
  return [UNAIDED, ...pressing];
}
