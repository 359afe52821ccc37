// M19: what a unit can set off, and how far it spreads.
import { type Cell, range } from '../../engine/board/cells.js';
import { blastReaches } from '../../engine/sight/sight.js';
import type { Unit } from './state.js';
import { EXPLOSIVE } from './tables.js';
import { canAim, modelsOf, tallyOf, type View } from './view.js';

export const explosivesNear = (view: View, unit: Unit): Cell[] =>
  view.explosives.filter((cell) =>
    modelsOf(view, unit).some((model) => canAim(view, model.cell, cell, EXPLOSIVE.range)),
  );

/** The explosives that go up with `first`, in order: as many as are linked and the unit's tally pays for. */
export function chainFrom(view: View, unit: Unit, first: Cell): Cell[] {
  const chain = view.explosives.filter((cell) => cell === first);
  // The loop also visits the links that it adds.
  for (const link of chain) {
    const isNext = (cell: Cell) =>
      range(view.board, link, cell) <= EXPLOSIVE.chainsWithin && blastReaches(view.terrain, link, cell);
    chain.push(...view.explosives.filter((cell) => !chain.includes(cell) && isNext(cell)));
  }
  return chain.slice(0, Math.floor(tallyOf(view, unit) / EXPLOSIVE.cost));
}
