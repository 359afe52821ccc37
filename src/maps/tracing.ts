import type { Barrier, Edge } from '../engine/board/board.js';
import { type Cell, cellAt, isInside } from '../engine/board/cells.js';
import { lowest } from '../engine/lists.js';
import type { Draft, Rect } from './draft.js';

/** In cells, from the map's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

// Centres are nudged, so that a wall drawn through one still falls to one side of it.
const CENTRE = { x: 0.50137, y: 0.50059 };

/** Calls back where a segment crosses each row of cell centres (`y`) or each column (`x`). */
function crossings(
  a: Point,
  b: Point,
  axis: 'x' | 'y',
  count: number,
  found: (line: number, along: number) => void,
): void {
  const other = axis === 'x' ? 'y' : 'x';
  const last = Math.min(count, Math.ceil(Math.max(a[axis], b[axis]) - CENTRE[axis]));
  const slope = (b[other] - a[other]) / (b[axis] - a[axis]);
  for (let line = Math.max(0, Math.ceil(Math.min(a[axis], b[axis]) - CENTRE[axis])); line < last; line++) {
    found(line, Math.ceil(a[other] + (line + CENTRE[axis] - a[axis]) * slope - CENTRE[other]));
  }
}

/** The edges where a path passes between two cells' centres. They part the cells on its two sides, whatever its angle or curve. */
export function edgesAlong(draft: Draft, path: readonly Point[], floor = 0): Edge[] {
  const edges: Edge[] = [];
  const put = (x: number, y: number, side: 'north' | 'west') => {
    if (x >= 0 && y >= 0 && x <= draft.width && y <= draft.height) edges.push(draft.edge(x, y, side, floor));
  };
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (!from) continue;
    crossings(from, to, 'y', draft.height, (y, x) => put(x, y, 'west'));
    crossings(from, to, 'x', draft.width, (x, y) => put(x, y, 'north'));
  }
  return edges;
}

/** Puts a barrier along a path, and gives the edges that it took. */
export function trace(draft: Draft, path: readonly Point[], barrier: Barrier, floor = 0): Edge[] {
  const edges = edgesAlong(draft, path, floor);
  for (const edge of edges) draft.edges[edge] = barrier;
  return edges;
}

export function boxOf(points: readonly Point[]): Rect {
  const first = points[0] ?? { x: 0, y: 0 };
  let [left, top, right, bottom] = [first.x, first.y, first.x, first.y];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function middleOf(path: readonly Point[]): Point {
  const { x, y, width, height } = boxOf(path);
  return { x: x + width / 2, y: y + height / 2 };
}

export function cellUnder(draft: Draft, { x, y }: Point, floor = 0): Cell | undefined {
  return isInside(draft, x, y) ? cellAt(draft, Math.floor(x), Math.floor(y), floor) : undefined;
}

/** Traces a door or window, after the walls. One too narrow to pass between centres takes the nearest wall's edge. */
export function traceOpening(draft: Draft, path: readonly Point[], barrier: Barrier, floor = 0): Edge[] {
  const crossed = trace(draft, path, barrier, floor);
  if (crossed.length > 0) return crossed;
  const middle = middleOf(path);
  const near: { edge: Edge; distance: number }[] = [];
  for (let y = Math.max(0, Math.floor(middle.y) - 1); y <= Math.min(draft.height, middle.y + 1); y++) {
    for (let x = Math.max(0, Math.floor(middle.x) - 1); x <= Math.min(draft.width, middle.x + 1); x++) {
      if (x < draft.width)
        near.push({ edge: draft.edge(x, y, 'north', floor), distance: Math.hypot(x + 0.5 - middle.x, y - middle.y) });
      if (y < draft.height)
        near.push({ edge: draft.edge(x, y, 'west', floor), distance: Math.hypot(x - middle.x, y + 0.5 - middle.y) });
    }
  }
  const nearest = lowest(
    near.filter(({ distance }) => distance < 0.75),
    ({ edge, distance }) => distance + (draft.edges[edge] === 'none' ? 1 : 0),
  );
  if (nearest) draft.edges[nearest.edge] = barrier;
  return nearest ? [nearest.edge] : [];
}

/** The cells whose centres lie inside a closed path. */
export function cellsInside(draft: Draft, path: readonly Point[], floor: number): Cell[] {
  const rows = Array.from({ length: draft.height }, (): number[] => []);
  for (const [index, to] of path.entries()) {
    crossings(path.at(index - 1) ?? to, to, 'y', draft.height, (y, x) =>
      rows[y]?.push(Math.min(draft.width, Math.max(0, x))),
    );
  }
  return rows.flatMap((row, y) =>
    row
      .sort((a, b) => a - b)
      .flatMap((x, index) =>
        index % 2 ? [] : draft.cells({ x, y, floor, width: (row[index + 1] ?? x) - x, height: 1 }),
      ),
  );
}
