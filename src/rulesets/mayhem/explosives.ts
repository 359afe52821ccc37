// M19: what a unit can set off, and how far it spreads.
import { type Cell, range } from '../../engine/board/cells.js';
import { blastReaches } from '../../engine/sight/sight.js';
import { canAim } from './sights.js';
import type { Unit } from './state.js';
import { EXPLOSIVE } from './tables.js';
import { modelsOf, tallyOf, type View } from './view.js';

export function explosivesNear(view: View, unit: Unit, among = view.explosives): Cell[] {
  const models = modelsOf(view, unit);
  return among.filter((cell) => models.some((model) => canAim(view, model.cell, cell, EXPLOSIVE.range)));
}

/** The explosives that go up with `first`, in order: as many as are linked and the unit's tally pays for. */
export function chainFrom(view: View, unit: Unit, first: Cell): Cell[] {
  const most = Math.floor(tallyOf(view, unit) / EXPLOSIVE.cost);
  const chain = view.explosives.filter((cell) => cell === first);
  // The loop also visits the links that it adds.
  for (const link of chain) {
    if (chain.length >= most) break;
    const isNext = (cell: Cell) =>
      range(view.board, link, cell) <= EXPLOSIVE.chainsWithin &&
      !chain.includes(cell) &&
      blastReaches(view.terrain, link, cell);
    chain.push(...view.explosives.filter(isNext));
  }
  return chain.slice(0, most);
}
