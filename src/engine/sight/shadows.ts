import { edgeAt } from '../board/board.js';
import { type Cell, floorOf, xOf, yOf } from '../board/cells.js';
import type { Terrain } from '../board/terrain.js';

/** One way along one axis: how a step changes the cell and edge numbers, and how many steps the table allows. */
interface Axis {
  cellStep: number;
  edgeStep: number;
  /** From a cell's north edge to the edge by which a step leaves it. */
  exit: number;
  room: number;
}

/** An eighth of the circle round an eye. */
interface Octant {
  readonly terrain: Terrain;
  readonly eye: Cell;
  readonly eyeEdge: number;
  readonly ahead: Axis;
  readonly aside: Axis;
  readonly radius: number;
  readonly seen: Uint8Array;
}

/** Marks in `seen` what one eye sees, by casting shadows through each eighth of the circle. */
export function addSight(terrain: Terrain, eye: Cell, radius: number, seen: Uint8Array): void {
  const { board } = terrain;
  const x = xOf(board, eye);
  const y = yOf(board, eye);
  const edgeRow = (board.width + 1) * 2;
  const across: Axis[] = [
    { cellStep: 1, edgeStep: 2, exit: 3, room: board.width - 1 - x },
    { cellStep: -1, edgeStep: -2, exit: 1, room: x },
  ];
  const down: Axis[] = [
    { cellStep: board.width, edgeStep: edgeRow, exit: edgeRow, room: board.height - 1 - y },
    { cellStep: -board.width, edgeStep: -edgeRow, exit: 0, room: y },
  ];
  const eyeEdge = edgeAt(board, x, y, 'north', floorOf(board, eye));
  seen[eye] = 1;
  for (const a of across) {
    for (const b of down) {
      follow({ terrain, eye, eyeEdge, ahead: a, aside: b, radius, seen }, 1, 0, 1);
      follow({ terrain, eye, eyeEdge, ahead: b, aside: a, radius, seen }, 1, 0, 1);
    }
  }
}

/** Follows the beam between two slopes outward from a depth; a shadow splits off the beam below it. */
function follow(octant: Octant, firstDepth: number, firstLow: number, high: number): void {
  const { eye, eyeEdge, ahead, aside } = octant;
  const { solidEdges, opaqueCells } = octant.terrain;
  const deepest = Math.min(ahead.room, octant.radius) | 0;
  let low = firstLow;
  for (let depth = firstDepth; depth <= deepest; depth++) {
    const near = 2 * depth - 1;
    const firstRow = Math.max(0, Math.floor(low * (depth - 0.5) - 0.5) | 0);
    const lastRow = Math.min(aside.room, depth, Math.ceil(high * depth + 0.5) | 0);
    if (firstRow > lastRow) return;
    let cell = eye + depth * ahead.cellStep + firstRow * aside.cellStep;
    let edge = eyeEdge + depth * ahead.edgeStep + firstRow * aside.edgeStep;
    for (let row = firstRow; row <= lastRow && row < depth; row++, cell += aside.cellStep, edge += aside.edgeStep) {
      const frontShut =
        solidEdges[edge - ahead.edgeStep + ahead.exit] === 1 || (depth > 1 && opaqueCells[cell - ahead.cellStep] === 1);
      if (!frontShut && solidEdges[edge + aside.exit] === 0 && opaqueCells[cell] === 0) continue;
      const shadowLow = frontShut ? (2 * row - 1) / near : (2 * row + 1) / (near + 2);
      const shadowHigh = (2 * row + 1) / near;
      if (shadowHigh <= low || shadowLow >= high) continue;
      if (shadowLow > low) {
        light(octant, depth, low, shadowLow);
        follow(octant, depth + 1, low, shadowLow);
      }
      low = shadowHigh;
      if (low >= high) return;
    }
    light(octant, depth, low, high);
  }
}

function light({ eye, ahead, aside, radius, seen }: Octant, depth: number, low: number, high: number): void {
  const round = radius === Infinity ? Infinity : Math.sqrt(radius * radius - depth * depth);
  const lastRow = Math.min(aside.room, round, high * depth + HAIR) | 0;
  const column = eye + depth * ahead.cellStep;
  for (let row = Math.ceil(low * depth - HAIR) | 0; row <= lastRow; row++) seen[column + row * aside.cellStep] = 1;
}

/** Absorbs rounding, so that a centre exactly on a beam's side is lit. */
const HAIR = 1e-9;
