// L15: where Klebercom puts the models that have just been revealed.
import type { Cell } from '../../../engine/board/cells.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { areaAt } from '../bunker/areas.js';
import { modelNamed } from '../crews.js';
import { POSTURES, type Posture } from '../phases/reveal.js';
import type { Model } from '../state.js';
import type { View } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { PLACING_WORDING } from '../wording/verbs.js';
import type { PlacingClause, PlacingOrder } from './order.js';

const areaOf = (view: View, name: string | undefined) => areaAt(view.board, (modelNamed(view, name) as Model).cell);

function spotsFor({ view }: { view: View }, { who }: PlacingClause, others: readonly PlacingClause[]): Cell[] {
  const standing = [...view.models.filter(({ name }) => !view.placing.includes(name)), ...view.tokens];
  const taken = [...standing.map(({ cell }) => cell), ...others.map(({ spot }) => spot)];
  return areaOf(view, who).cells.filter((cell) => !taken.includes(cell));
}

export const PLACING_ORDERS: Grammar<{ view: View }, PlacingClause, PlacingOrder> = {
  ...PLACING_WORDING,
  slots: {
    who: {
      kind: 'figure',
      things: ({ view }) => view.placing.flatMap((name) => (modelNamed(view, name) ? { value: name, name } : [])),
      options: ({ view }, _, others) =>
        view.placing.filter((name) => modelNamed(view, name) && !others.some(({ who }) => who === name)),
    },
    spot: { kind: 'cell', options: spotsFor },
  },
  implied: ['place'],
  joiner: ', ',
  next: (_, earlier) => (earlier.every(({ who }) => who) ? [...POSTURES, 'place'] : []),
  orderOf(at, clauses) {
    const spots = new Map<string, Cell>();
    for (const [index, clause] of clauses.entries()) {
      const { who, spot } = clause;
      if (!who || spot === undefined) continue;
      refuseIf(
        !spotsFor(at, clause, clauses.slice(0, index)).includes(spot) && WHY.noSpot(who, areaOf(at.view, who).name),
      );
      spots.set(who, spot);
    }
    const posture = (clauses.findLast(({ who }) => !who)?.verb ?? 'cover') as Posture;
    return { kind: 'placing', posture, spots: [...spots].map(([name, cell]) => ({ name, cell })) };
  },
  clausesOf: ({ posture, spots }) => [
    ...spots.map(({ name, cell }) => ({ verb: 'place', who: name, spot: cell }) as const),
    { verb: posture },
  ],
};
