// What a unit may be ordered to do. The parser, the menus and the bot all ask here.

import { cellName } from '../../../engine/board/cell-names.js';
import { type Cell, rangeToNearest } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { accept, type Checked, refuse } from '../../../engine/refusal.js';
import { cellsFrom } from '../../../engine/routes/routes.js';
import { chainFrom, explosivesNear } from '../explosives.js';
import { cellsAfter, chargeNeed, marchTo, reachOf } from '../marching.js';
import { inSights } from '../sights.js';
import type { Unit, Zombie } from '../state.js';
import { CONSOLIDATION, LONGEST_ADVANCE, LONGEST_CHARGE, MOVE } from '../tables.js';
import { freeModels, isClear, powerOf, profileOf, tallyOf, type View, zombieNamed, zombiesOn } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { holdsFire, type UnitOrder } from './order.js';

export type Action = 'shoot' | 'throw' | 'cast' | 'charge';

export function destinations(view: View, unit: Unit, gait: 'move' | 'advance'): Cell[] {
  return reachOf(view, unit, gait === 'move' ? MOVE : LONGEST_ADVANCE).filter((cell) => isClear(view, cell));
}

/** Where the unit will stand after its move, if an advance goes as far as it can. */
export function standingAfter(view: View, unit: Unit, { gait, to }: UnitOrder): Cell[] {
  const inches = gait === 'move' ? MOVE : LONGEST_ADVANCE;
  return cellsAfter(view, unit, to === undefined ? new Map() : marchTo(view, unit, to, inches));
}

/** M8: the cells that a unit may name, if it ends its move where it means to. A charge may carry it further. */
export function regroupings(view: View, unit: Unit, order: UnitOrder): Cell[] {
  if (!view.anyMayRegroup) return [];
  const limit = CONSOLIDATION + (order.charge ? LONGEST_CHARGE : 0);
  return cellsFrom(view.ways, standingAfter(view, unit, order), { limit });
}

function rangeOf(view: View, unit: Unit, action: Action): number | undefined {
  const { gun, grenade } = profileOf(view, unit);
  if (action === 'shoot') return gun?.range;
  if (action === 'throw') return grenade?.range;
  return action === 'cast' ? powerOf(view, unit)?.range : LONGEST_CHARGE;
}

/** Up to `most` of `among` that a unit standing on `cells` may act against, nearest first. */
export function targetsFor(
  view: View,
  unit: Unit,
  cells: readonly Cell[],
  action: Action,
  most: number,
  among: readonly Zombie[] = view.zombies,
): Zombie[] {
  const furthest = rangeOf(view, unit, action);
  if (furthest === undefined) return [];
  if (action === 'charge') {
    const free = cells.filter((cell) => isClear(view, cell));
    // A charge ends one step short of its target.
    return inSights(view, free, furthest + 1.5, most, among).filter(
      (zombie) => chargeNeed(view, free, zombie) <= furthest,
    );
  }
  const onUs = action === 'cast' ? [] : zombiesOn(view, cells);
  if (onUs.length === 0) return inSights(view, cells, furthest, most, among);
  return action === 'throw' ? [] : among.filter((zombie) => onUs.includes(zombie)).slice(0, most);
}

function faultInTarget(view: View, unit: Unit, cells: Cell[], action: Action, name?: string): string | undefined {
  const furthest = rangeOf(view, unit, action);
  if (furthest === undefined) return WHY.lacks(action);
  const zombie = zombieNamed(view, name);
  if (targetsFor(view, unit, cells, action, 1, zombie ? [zombie] : undefined).length > 0) return undefined;
  const inCombat = cells.some((cell) => !isClear(view, cell)) && action !== 'cast';
  const others = targetsFor(view, unit, cells, action, 4).map((other) => other.name);
  return WHY.outOfReach(name, inCombat ? WHY.inCombat : WHY.tooFar(action, furthest, view.gloom), others);
}

function faultInBlow(view: View, unit: Unit, { at, links }: NonNullable<UnitOrder['blow']>): string | undefined {
  const near = explosivesNear(view, unit);
  if (!near.includes(at)) return WHY.noExplosive(near.slice(0, 6).map((cell) => cellName(view.board, cell)));
  const longest = chainFrom(view, unit, at).length;
  return links >= 1 && links <= longest ? undefined : WHY.tooDear(tallyOf(view, unit), longest);
}

function faultInMove(view: View, unit: Unit, gait: 'move' | 'advance', to: Cell): string | undefined {
  if (freeModels(view, unit).length === 0) return WHY.held;
  const legal = destinations(view, unit, gait);
  if (legal.includes(to)) return undefined;
  const name = cellName(view.board, to);
  if (gait === 'move' && destinations(view, unit, 'advance').includes(to)) return WHY.needsAdvance(name);
  const nearest = lowest(legal, (cell) => rangeToNearest(view.board, [to], cell)) ?? to;
  return WHY.unreachable(name, isClear(view, to), gait, cellName(view.board, nearest));
}

export function checkOrder(view: View, unit: Unit, order: UnitOrder): Checked<UnitOrder> {
  const { blow, gait, to, cast, target, throws, charge, regroup } = order;
  const early =
    (blow && faultInBlow(view, unit, blow)) ||
    (to !== undefined && faultInMove(view, unit, gait === 'move' ? gait : 'advance', to));
  if (early) return refuse(early);
  if ((target || throws) && holdsFire(view, unit, order)) return refuse(WHY.notHero);
  const cells = standingAfter(view, unit, order);
  const fault =
    (cast && faultInTarget(view, unit, cells, 'cast', cast)) ||
    ((target || throws) && faultInTarget(view, unit, cells, throws ? 'throw' : 'shoot', target)) ||
    (charge && faultInTarget(view, unit, cells, 'charge', charge)) ||
    (regroup !== undefined && !regroupings(view, unit, order).includes(regroup) && WHY.regroup(view.anyMayRegroup));
  return fault ? refuse(fault) : accept(order);
}
