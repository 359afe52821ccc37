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
      castOctant(terrain, eye, eyeEdge, a, b, radius, seen);
      castOctant(terrain, eye, eyeEdge, b, a, radius, seen);
    }
  }
}

function castOctant(
  terrain: Terrain,
  eye: Cell,
  eyeEdge: number,
  ahead: Axis,
  aside: Axis,
  radius: number,
  seen: Uint8Array,
) {
  const { solidEdges, opaqueCells } = terrain;
  const deepest = Math.min(ahead.room, radius);

  // Follows the beam between two slopes outward from `depth`; a shadow splits off the beam below it.
  const follow = (firstDepth: number, firstLow: number, high: number): void => {
    let low = firstLow;
    for (let depth = firstDepth; depth <= deepest; depth++) {
      const near = 2 * depth - 1;
      const firstRow = Math.max(0, Math.floor(low * (depth - 0.5) - 0.5));
      const lastRow = Math.min(aside.room, depth, Math.ceil(high * depth + 0.5));
      if (firstRow > lastRow) return;
      for (let row = firstRow; row <= lastRow && low < high; row++) {
        const cell = eye + depth * ahead.cellStep + row * aside.cellStep;
        const edge = eyeEdge + depth * ahead.edgeStep + row * aside.edgeStep;
        const frontShut =
          solidEdges[edge - ahead.edgeStep + ahead.exit] || (depth > 1 && opaqueCells[cell - ahead.cellStep]);
        const sideShut = solidEdges[edge + aside.exit] || opaqueCells[cell];
        if (row === depth || !(frontShut || sideShut)) continue;
        const shadowLow = frontShut ? (2 * row - 1) / near : (2 * row + 1) / (near + 2);
        const shadowHigh = (2 * row + 1) / near;
        if (shadowHigh <= low || shadowLow >= high) continue;
        if (shadowLow > low) {
          light(depth, low, shadowLow);
          follow(depth + 1, low, shadowLow);
        }
        low = shadowHigh;
      }
      if (low >= high) return;
      light(depth, low, high);
    }
  };

  const light = (depth: number, low: number, high: number): void => {
    const round = radius === Infinity ? Infinity : Math.sqrt(radius * radius - depth * depth);
    const lastRow = Math.min(aside.room, round, high * depth + HAIR);
    const column = eye + depth * ahead.cellStep;
    for (let row = Math.ceil(low * depth - HAIR); row <= lastRow; row++) seen[column + row * aside.cellStep] = 1;
  };

  follow(1, 0, 1);
}

/** Absorbs rounding, so that a centre exactly on a beam's side is lit. */
const HAIR = 1e-9;
