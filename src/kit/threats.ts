// Who can get at a cell next turn, for pictures to show.
import { type Cell, neighbours } from '../engine/board/cells.js';
import { inContact, type Terrain } from '../engine/board/terrain.js';
import type { Threat } from '../engine/contract/scene.js';
import { groupBy } from '../engine/lists.js';
import { allowance, fieldToward } from '../engine/routes/routes.js';
import type { Ways } from '../engine/routes/ways.js';

export interface Hunter {
  readonly cell: Cell;
  readonly ways: Ways;
  /** In inches. */
  readonly move: number;
}

export const cellsInContact = (terrain: Terrain, cell: Cell): Cell[] =>
  neighbours(terrain.board, cell).filter((next) => inContact(terrain, cell, next));

/** Each hunter that can move to one of the cells from which a target is `struckFrom`. Other figures are not in its way. */
export function threatsOf(
  hunters: readonly Hunter[],
  targets: readonly Cell[],
  struckFrom: (target: Cell) => Cell[],
): Threat[] {
  return [...groupBy(hunters, ({ ways }) => ways)].flatMap(([ways, alike]) => {
    const limit = allowance(Math.max(...alike.map(({ move }) => move)));
    return targets.flatMap((to) => {
      const field = fieldToward(ways, struckFrom(to), { limit });
      return alike
        .filter(({ cell, move }) => cell !== to && field.at(cell) <= allowance(move))
        .map(({ cell }) => ({ from: cell, to, way: field.wayBack(cell) }));
    });
  });
}
