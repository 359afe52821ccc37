// Suggestions, stances and alarms, for a ruleset in which one figure takes each order and says what each is worth.

import { type Cell, cellsOf, rangeToNearest } from '../engine/board/cells.js';
import type { ActorId } from '../engine/contract/ids.js';
import type { Orders } from '../engine/contract/orders.js';
import type { Stance } from '../engine/contract/stance.js';
import { firstDifferent } from '../engine/lists.js';
import { destinationOf } from './figures.js';
import type { OnMission } from './missions/mission.js';
import type { Stage } from './missions/stage.js';
import { nextGoal } from './missions/standing.js';
import { SAYS } from './wording.js';

/** A legal order: where it is likely to end, and its worth apart from that, in cells of progress. */
export interface Option<Order> {
  readonly order: Order;
  readonly to: Cell;
  readonly worth: number;
}

export interface Judgement<View, Order> {
  figureOf(view: View, actor: ActorId): { readonly name: string; readonly cell: Cell };
  options(view: View, actor: ActorId): readonly Option<Order>[];
  /** How near a zombie must be to call a player back. */
  readonly dangerWithin: number;
}

/** Further than any two cells of one floor. */
const FAR = 1000;

export function botFrom<View extends OnMission, Order>(
  stage: Stage<View>,
  { figureOf, options, dangerWithin }: Judgement<View, Order>,
): Pick<Orders<View, Order>, 'suggest' | 'alarm'> {
  const apart = ({ board }: View, cells: readonly Cell[], cell: Cell) =>
    Math.min(FAR, rangeToNearest(board, cells, cell));

  /** The lower, the better a cell suits the stance. */
  function costOf(view: View, from: Cell, stance: Stance | undefined): (cell: Cell) => number {
    if (stance?.kind === 'fall-back') return (cell) => -apart(view, cellsOf(stage.horde(view)), cell);
    if (stance?.kind === 'hold') return (cell) => FAR * apart(view, [from], cell);
    const { cells } = nextGoal(stage, view);
    const named = destinationOf(stance, stage.party(view));
    const goal = named !== undefined ? [named] : cells.length > 0 ? cells : [stage.exit?.(view)?.cell ?? from];
    return (cell) => apart(view, goal, cell);
  }

  return {
    suggest(view, actor, count, stance) {
      const cost = costOf(view, figureOf(view, actor).cell, stance);
      const ranked = options(view, actor).toSorted((a, b) => cost(a.to) - a.worth - (cost(b.to) - b.worth));
      return firstDifferent(
        ranked.map(({ order }) => order),
        count,
      );
    },
    alarm(view, actor, stance) {
      const { name, cell } = figureOf(view, actor);
      if (apart(view, cellsOf(stage.horde(view)), cell) <= dangerWithin) return SAYS.close(name);
      return stance.kind === 'go' && apart(view, [stance.cell], cell) <= 1 ? SAYS.arrived(name) : undefined;
    },
  };
}
