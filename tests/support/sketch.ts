import { BARRIERS, type Board, edgeAt, edgeCount, GROUNDS } from '../../src/engine/board/board.js';
import { readCell } from '../../src/engine/board/cell-names.js';
import { type Cell, cellAt } from '../../src/engine/board/cells.js';
import { orThrow } from '../../src/engine/refusal.js';

const BARRIER_SIGNS = { '|': '#', '-': '#', D: 'D', L: 'L', W: 'W', F: 'F', H: 'H' };
const groundLetters: string[] = Object.values(GROUNDS);

/**
 * Draws a position. Cells stand in every second column, with the edges between them; a line that starts with `+`
 * holds the edges above the next row. A sign that is no ground letter marks a figure, on pavement.
 *
 *     M . .|z
 *    +- - D
 *     . t . .
 */
export function sketch(drawing: string, extra: Partial<Board> = {}) {
  const lines = drawing
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const rows = lines.filter((line) => !line.startsWith('+'));
  const size = { width: Math.max(...rows.map((row) => Math.ceil(row.length / 2))), height: rows.length, floors: 1 };
  const ground = Array(size.width * size.height).fill(GROUNDS.pavement);
  const edges = Array(edgeCount(size)).fill(BARRIERS.none);
  const figures: Record<string, Cell[]> = {};
  let y = 0;
  for (const line of lines) {
    const isEdges = line.startsWith('+');
    for (const [column, sign] of [...(isEdges ? line.slice(1) : line)].entries()) {
      const x = Math.ceil(column / 2);
      if (sign === ' ') continue;
      if (isEdges || column % 2) edges[edgeAt(size, x, y, isEdges ? 'north' : 'west')] = BARRIER_SIGNS[sign];
      else if (groundLetters.includes(sign)) ground[cellAt(size, x, y)] = sign;
      else figures[sign] = [...(figures[sign] ?? []), cellAt(size, x, y)];
    }
    if (!isEdges) y++;
  }
  const board: Board = {
    ...openBoard(size.width, size.height),
    ground: ground.join(''),
    edges: edges.join(''),
    ...extra,
  };
  return { board, figures, at: (sign: string) => figures[sign][0] };
}

export function openBoard(width: number, height: number, floors = 1): Board {
  const size = { width, height, floors };
  const ground = GROUNDS.pavement.repeat(width * height * floors);
  return {
    name: 'Test',
    ...size,
    ground,
    edges: ' '.repeat(edgeCount(size)),
    buildings: [],
    rooms: [],
    marks: [],
    links: [],
  };
}

export const cellNamed = (board: Board, name: string): Cell => orThrow(readCell(board, name));
