// The move that a deed needs, for an order that names the deed alone.
import { type Cell, range } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { livingOf, survivorOf } from '../figures.js';
import { threatsAbout } from '../orders/danger.js';
import { destinations, pacesOf } from '../orders/moves.js';
import type { SurvivorOrder } from '../orders/order.js';
import type { Survivor } from '../state.js';
import type { View } from '../view.js';
import { whyNotDeed } from './legal.js';
import type { Deed } from './order.js';
import { unsearchedAt } from './searching.js';
import { HELP } from './tables.js';
import { waysOut } from './ways-out.js';

function placesFor(view: View, deed: Deed): ((cell: Cell) => boolean) | undefined {
  if (deed.kind === 'withdraw') return (cell) => waysOut(view).at(cell) === 0;
  if (deed.kind === 'rummage') return (cell) => unsearchedAt(view, cell) !== undefined;
  if (!('friend' in deed) || !deed.friend || deed.kind === 'rally' || deed.kind === 'cover') return undefined;
  const { cell: theirs } = survivorOf(view, deed.friend);
  return (cell) => range(view.board, cell, theirs) <= (deed.kind === 'give' ? HELP.tossWithin : 1.5);
}

/** Standing still if that will do, or else the slowest pace to the safest cell from which it can be done. */
export function approach(view: View, survivor: Survivor, deed: Deed, suits?: (cell: Cell) => boolean) {
  const still: SurvivorOrder = { by: 'survivor', gait: 'still', to: survivor.cell, deed };
  if (suits?.(survivor.cell) !== false && !whyNotDeed(view, survivor, still, deed)) return still;
  const isNear = suits ?? placesFor(view, deed);
  if (!isNear) return undefined;
  const living = livingOf(view);
  for (const gait of pacesOf(view, survivor)) {
    const orders = destinations(view, survivor, gait)
      .filter((to) => isNear(to) && living.every(({ cell }) => cell !== to))
      .map((to): SurvivorOrder => ({ ...still, gait, to }))
      .filter((order) => !whyNotDeed(view, survivor, order, deed));
    if (orders.length > 0) return lowest(orders, ({ to }) => threatsAbout(view)[to] ?? 0);
  }
  return undefined;
}
