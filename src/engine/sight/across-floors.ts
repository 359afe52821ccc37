// G6 between floors. Eyes are halfway up a storey, and the line between two of them must pass each floor where it is air.
import { edgeAt, GROUNDS, roomAt } from '../board/board.js';
import { type Cell, cellCount, floorOf, slantRange, xOf, yOf } from '../board/cells.js';
import type { Terrain } from '../board/terrain.js';

/**
 * Which way the line steps first where it meets an exact corner: a nudge for each of across, down and up.
 * Each has its opposite here, which is what makes sight the same from both ends.
 */
const NUDGES = [
  [0.1, 0.2, 0.3],
  [0.3, 0.2, 0.1],
  [0.2, 0.1, 0.3],
  [0.2, 0.3, 0.1],
] as const;

/** A room has a ceiling even where the map draws nothing above it. */
const isOpenAbove = ({ board }: Terrain, lower: Cell, upper: Cell): boolean =>
  board.ground[upper] === GROUNDS.air && (roomAt(board, lower) < 0 || roomAt(board, upper) >= 0);

function passes(terrain: Terrain, from: Cell, to: Cell, nudge: (typeof NUDGES)[number]): boolean {
  const { board, solidEdges, opaqueCells } = terrain;
  let [x, y, floor] = [xOf(board, from), yOf(board, from), floorOf(board, from)];
  const [dx, dy, dz] = [xOf(board, to) - x, yOf(board, to) - y, floorOf(board, to) - floor];
  // Times are whole numbers: half a cell along an axis takes `whole` over that axis's span.
  const whole = (Math.abs(dx) || 1) * (Math.abs(dy) || 1) * Math.abs(dz);
  const [halfX, halfY, halfZ] = [whole / Math.abs(dx), whole / Math.abs(dy), whole / Math.abs(dz)];
  let [nextX, nextY, nextZ] = [halfX + nudge[0], halfY + nudge[1], halfZ + nudge[2]];
  for (let cell = from; cell !== to; ) {
    if (nextZ < nextX && nextZ < nextY) {
      const beyond = (cell + Math.sign(dz) * board.width * board.height) as Cell;
      if (!(dz > 0 ? isOpenAbove(terrain, cell, beyond) : isOpenAbove(terrain, beyond, cell))) return false;
      cell = beyond;
      floor += Math.sign(dz);
      nextZ += 2 * halfZ;
    } else if (nextX < nextY) {
      if (solidEdges[edgeAt(board, dx > 0 ? x + 1 : x, y, 'west', floor)]) return false;
      cell = (cell + Math.sign(dx)) as Cell;
      x += Math.sign(dx);
      nextX += 2 * halfX;
    } else {
      if (solidEdges[edgeAt(board, x, dy > 0 ? y + 1 : y, 'north', floor)]) return false;
      cell = (cell + Math.sign(dy) * board.width) as Cell;
      y += Math.sign(dy);
      nextY += 2 * halfY;
    }
    if (cell !== to && opaqueCells[cell]) return false;
  }
  return true;
}

/** Whether the line pierces its first floor so far inside solid ground that no nudge can matter. Most lines do. */
function isPlainlyFloored(terrain: Terrain, from: Cell, to: Cell): boolean {
  const { board } = terrain;
  const dz = floorOf(board, to) - floorOf(board, from);
  const x = (xOf(board, to) - xOf(board, from)) / (2 * Math.abs(dz)) + 0.5;
  const y = (yOf(board, to) - yOf(board, from)) / (2 * Math.abs(dz)) + 0.5;
  if (Number.isInteger(x) || Number.isInteger(y)) return false;
  const near = (from + Math.floor(y) * board.width + Math.floor(x)) as Cell;
  const far = (near + Math.sign(dz) * board.width * board.height) as Cell;
  return !(dz > 0 ? isOpenAbove(terrain, near, far) : isOpenAbove(terrain, far, near));
}

/** For two cells on different floors. */
export const seesAcrossFloors = (terrain: Terrain, from: Cell, to: Cell): boolean =>
  !isPlainlyFloored(terrain, from, to) && NUDGES.some((nudge) => passes(terrain, from, to, nudge));

/** Marks in `seen` the ground that one eye sees on the other floors. */
export function addSightAcrossFloors(terrain: Terrain, eye: Cell, radius: number, seen: Uint8Array): void {
  const { board } = terrain;
  const own = floorOf(board, eye);
  for (let cell = 0 as Cell, count = cellCount(board); cell < count; cell++) {
    if (seen[cell] || board.ground[cell] === GROUNDS.air || floorOf(board, cell) === own) continue;
    if (seesAcrossFloors(terrain, eye, cell) && slantRange(board, eye, cell) <= radius) seen[cell] = 1;
  }
}
