import type { Cell } from '../../engine/board/cells.js';
import type { Threat } from '../../engine/contract/scene.js';
import { cellsInContact, threatsOf } from '../../kit/threats.js';
import { LONGEST_CHARGE } from './tables.js';
import type { View } from './view.js';

/** M14, M15: those within the longest charge of where they stand. */
export function threatsTo({ zombies, ways, terrain }: View, cells: readonly Cell[]): Threat[] {
  const hunters = zombies.map(({ cell }) => ({ cell, ways, move: LONGEST_CHARGE }));
  return threatsOf(hunters, cells, (cell) => cellsInContact(terrain, cell));
}
