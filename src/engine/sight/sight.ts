// G6. A sees B when the line between their centres, nudged a hair to one side or the other, meets nothing opaque.
// That is the same from both ends. `sees` walks one such line, and `addSight` finds them all at once.
import { barrierAt, type Edge, edgeAt, groundAt } from '../board/board.js';
import { type Cell, cellCount, cellsWithin, floorOf, markedCells, range, xOf, yOf } from '../board/cells.js';
import type { Terrain } from '../board/terrain.js';
import type { Zone } from '../contract/scene.js';
import { addSightAcrossFloors, seesAcrossFloors } from './across-floors.js';
import { addSight } from './shadows.js';

type Stops = (edge: Edge, entered: Cell) => boolean;

/** Whether the line passes. Through an exact corner it goes across first, or else down first. */
function passes({ board }: Terrain, from: Cell, to: Cell, acrossFirst: boolean, stops: Stops): boolean {
  const dx = xOf(board, to) - xOf(board, from);
  const dy = yOf(board, to) - yOf(board, from);
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  const spanX = Math.abs(dx);
  const spanY = Math.abs(dy);
  const edgeRow = (board.width + 1) * 2;
  let north: number = edgeAt(board, xOf(board, from), yOf(board, from), 'north', floorOf(board, from));
  let cell: number = from;
  for (let lead = spanY - spanX; cell !== to; ) {
    const across = lead < 0 || (lead === 0 && acrossFirst);
    const edge = across ? north + (stepX > 0 ? 3 : 1) : north + (stepY > 0 ? edgeRow : 0);
    cell += across ? stepX : stepY * board.width;
    north += across ? stepX * 2 : stepY * edgeRow;
    lead += across ? 2 * spanY : -2 * spanX;
    if (stops(edge as Edge, cell as Cell)) return false;
  }
  return true;
}

function eitherPasses(terrain: Terrain, from: Cell, to: Cell, stops: Stops): boolean {
  const { board } = terrain;
  if (floorOf(board, from) !== floorOf(board, to)) return false;
  if (passes(terrain, from, to, true, stops)) return true;
  const dx = xOf(board, to) - xOf(board, from);
  const dy = yOf(board, to) - yOf(board, from);
  // A line meets corners only if its two spans have the same power of two in them.
  return (dx & -dx) === (dy & -dy) && passes(terrain, from, to, false, stops);
}

export function sees(terrain: Terrain, from: Cell, to: Cell): boolean {
  const { board, changes, solidEdges, opaqueCells } = terrain;
  if (changes.sightCrossesFloors && floorOf(board, from) !== floorOf(board, to))
    return seesAcrossFloors(terrain, from, to);
  return eitherPasses(
    terrain,
    from,
    to,
    (edge, cell) => solidEdges[edge] === 1 || (cell !== to && opaqueCells[cell] === 1),
  );
}

const COVERING_BARRIERS = ['window', 'fence', 'tallFence'];
const COVERING_GROUND = ['rubble', 'furniture'];

/** Whether a window, fence or rubble shelters `target` from `from`. One that the shooter leans on does not count. */
export function hasCover(terrain: Terrain, from: Cell, target: Cell): boolean {
  const { board } = terrain;
  if (COVERING_GROUND.includes(groundAt(board, target))) return true;
  if (floorOf(board, from) !== floorOf(board, target)) return false;
  return !eitherPasses(terrain, from, target, (edge, cell) => {
    if (cell !== target && range(board, from, cell) < 1.5) return false;
    return COVERING_BARRIERS.includes(barrierAt(board, edge)) || COVERING_GROUND.includes(groundAt(board, cell));
  });
}

/** G6: blasts stop at walls, shut doors and rock, and at nothing else. */
export function blastReaches(terrain: Terrain, centre: Cell, cell: Cell): boolean {
  const { board, solidEdges } = terrain;
  return eitherPasses(
    terrain,
    centre,
    cell,
    (edge, entered) => solidEdges[edge] === 1 || groundAt(board, entered) === 'rock',
  );
}

export function blastCells(terrain: Terrain, centre: Cell, radius: number, measure = range): Cell[] {
  return cellsWithin(terrain.board, centre, radius, measure).filter((cell) => blastReaches(terrain, centre, cell));
}

/** One byte for each cell: 1 where any of `eyes` sees it within `radius`. */
export function sightOf(terrain: Terrain, eyes: readonly Cell[], radius = Infinity): Uint8Array {
  const seen = new Uint8Array(cellCount(terrain.board));
  for (const eye of eyes) addSight(terrain, eye, radius, seen);
  if (terrain.changes.sightCrossesFloors && terrain.board.floors > 1)
    for (const eye of eyes) addSightAcrossFloors(terrain, eye, radius, seen);
  return seen;
}

/** What a figure on `eye` sees, as an overlay. */
export function sightZone(terrain: Terrain, eye: Cell, radius = Infinity): Zone {
  return { name: 'in sight', cells: markedCells(terrain.board, sightOf(terrain, [eye], radius)), tone: 'sight' };
}
