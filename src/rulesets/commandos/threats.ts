import type { Cell } from '../../engine/board/cells.js';
import { withDoorsOpen } from '../../engine/board/terrain.js';
import type { Threat } from '../../engine/contract/scene.js';
import { cellsInContact, threatsOf } from '../../kit/threats.js';
import { isActive } from './figures.js';
import { waysOn } from './ground.js';
import type { State } from './state.js';
import { MOVES } from './tables.js';

/** Those that one move would bring into contact. */
export function threatsTo({ board, zombies }: State, cells: readonly Cell[]): Threat[] {
  const hunters = zombies.filter(isActive).map(({ cell }) => ({ cell, ways: waysOn(board), move: MOVES.zombie }));
  return threatsOf(hunters, cells, (cell) => cellsInContact(withDoorsOpen(board), cell));
}
