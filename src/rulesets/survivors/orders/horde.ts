// G9: the few choices that S14 leaves to someone who plays the horde.
import { cellName } from '../../../engine/board/cell-names.js';
import { range } from '../../../engine/board/cells.js';
import { lowest, present } from '../../../engine/lists.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { merged } from '../../../kit/orders/index.js';
import { healthOf, partyOf } from '../figures.js';
import type { View } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { HORDE_WORDING } from '../wording/verbs.js';
import type { HordeClause, HordeOrder } from './order.js';

const openEntries = ({ entries }: View) =>
  entries.flatMap(({ cell, sealed }, index) => (sealed ? [] : [{ cell, number: index + 1 }]));

export const HORDE_ORDERS: Grammar<{ view: View }, HordeClause, HordeOrder> = {
  ...HORDE_WORDING,
  slots: {
    quarry: {
      kind: 'figure',
      things: ({ view }) =>
        view.survivors.flatMap(({ id, name, fate }, index) =>
          fate === 'playing' ? { value: id, name, also: [`#${index + 1}`, `${index + 1}`] } : [],
        ),
    },
    muster: {
      kind: 'choice',
      things: ({ view }) =>
        openEntries(view).map(({ number, cell }) => ({
          value: number,
          name: `${number}`,
          label: `${number} (${cellName(view.board, cell)})`,
          cell,
        })),
    },
  },
  implied: ['hunt'],
  next: (_, { length }) => (['hunt', 'muster'] as const).slice(length, length + 1),
  orderOf: (_, clauses) => ({ by: 'horde', ...merged(clauses, WHY.hordeTwice) }),
  clausesOf: ({ quarry, muster }) =>
    present<HordeClause>({ verb: 'hunt', quarry }, !!muster && { verb: 'muster', muster }),
};

export function suggestHordeOrders(view: View): [HordeOrder, ...HordeOrder[]] {
  const weakest = lowest(partyOf(view), healthOf);
  if (!weakest) return [{ by: 'horde' }];
  const musters = [weakest.cell, view.exit ?? view.start].flatMap(
    (near) => lowest(openEntries(view), ({ cell }) => range(view.board, near, cell))?.number ?? [],
  );
  const pressing = [...new Set(musters)].map((muster): HordeOrder => ({ by: 'horde', quarry: weakest.id, muster }));
  return [{ by: 'horde' }, ...pressing, { by: 'horde', quarry: weakest.id }];
}
