import { cellCount } from '../engine/board/cells.js';
import type { Scene } from '../engine/contract/scene.js';

/** A little above the shipped scenarios with a usual party. */
const ORDINARY = { cells: 2600, figures: 180, friends: 20 };

/** Whether a position could take long enough to play or draw that other games would feel it. */
export const isLarge = ({ board, tokens }: Scene): boolean =>
  cellCount(board) > ORDINARY.cells ||
  tokens.length > ORDINARY.figures ||
  tokens.filter(({ role }) => role === 'friend').length > ORDINARY.friends;
