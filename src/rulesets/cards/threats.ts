import type { Cell } from '../../engine/board/cells.js';
import { terrainIn } from '../../engine/board/terrain.js';
import type { Threat } from '../../engine/contract/scene.js';
import { cellsInContact, threatsOf } from '../../kit/scene.js';
import { strideOf, waysFor } from './movement.js';
import type { View } from './state.js';

/** C5: those that can close in. The cards that the horde has yet to play are not counted. */
export function threatsTo(view: View, cells: readonly Cell[]): Threat[] {
  const [ways, move] = [waysFor(view.board, 'zombie'), strideOf(view)];
  const hunters = view.zombies.map(({ cell }) => ({ cell, ways, move }));
  return threatsOf(hunters, cells, (cell) => cellsInContact(terrainIn(view), cell));
}
