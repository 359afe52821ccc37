import { type Cell, cellAt, cellsWithin, floorOf, range, type Size, xOf, yOf } from '../../engine/board/cells.js';
import type { Scene } from '../../engine/contract/scene.js';
import { lowest } from '../../engine/lists.js';
import type { MapJob } from '../jobs.js';
import { shows, type Window } from './panel.js';
import { cellsOf } from './traces.js';

/** The pixels that a panel may fill, and the cell sizes that it may use, largest first. */
export interface Slot {
  readonly width: number;
  readonly height: number;
  readonly sizes: readonly [number, ...number[]];
}

const FULL: Slot = { width: 720, height: 720, sizes: [48, 40, 36, 32] };
const HALF: Slot = { width: 720, height: 440, sizes: [40, 36] };
const QUARTER: Slot = { width: 340, height: 340, sizes: [34] };
const ZOOMS = { close: 60, near: 36, far: 20 };
const MOST_PANELS = 8;
/** The dead within this many cells of a friend are part of the action. */
const NEARBY = 9;

function boundsOf(board: Size, cells: readonly Cell[]) {
  const [xs, ys] = [cells.map((cell) => xOf(board, cell)), cells.map((cell) => yOf(board, cell))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

/** Whether cells fit a slot, with `spare` cells on every side as far as the board has them. */
function fits(board: Size, cells: readonly Cell[], slot: Slot, size: number, spare: number): boolean {
  const { columns, rows } = boundsOf(board, cells);
  return (
    Math.min(board.width, columns + spare * 2) * size <= slot.width &&
    Math.min(board.height, rows + spare * 2) * size <= slot.height
  );
}

const smallest = ({ sizes }: Slot) => Math.min(...sizes);
export const wholeSize = (board: Size, slot: Omit<Slot, 'sizes'>): number =>
  Math.max(2, Math.min(72, Math.floor(Math.min(slot.width / board.width, slot.height / board.height))));

/** The closest window that holds all of `needed`, and as many of `wanted`, taken in order, as it can. */
export function windowOn(
  board: Size,
  floor: number,
  slot: Slot,
  needed: readonly Cell[],
  wanted: readonly Cell[] = [],
): Window {
  const cells = [...needed];
  const roomy = Math.max(smallest(slot), Math.min(slot.sizes[0], 36));
  for (const cell of wanted) if (fits(board, [...cells, cell], slot, roomy, 1)) cells.push(cell);
  const closest = slot.sizes.find((size) => fits(board, cells, slot, size, 1) && fits(board, needed, slot, size, 3));
  const size = Math.max(closest ?? smallest(slot), wholeSize(board, slot));
  const [columns, rows] = [
    Math.min(board.width, Math.floor(slot.width / size)),
    Math.min(board.height, Math.floor(slot.height / size)),
  ];
  const [all, core] = [boundsOf(board, cells), boundsOf(board, needed)];
  // As near to centred on what is needed as keeps the rest in view.
  const start = (first: 'left' | 'top', count: 'columns' | 'rows', span: number, limit: number) => {
    const centred = core[first] + Math.round((core[count] - span) / 2);
    const [low, high] = [all[first] + all[count] + 1 - span, all[first] - 1];
    return Math.max(0, Math.min(limit - span, low > high ? centred : Math.max(low, Math.min(high, centred))));
  };
  const [left, top] = [start('left', 'columns', columns, board.width), start('top', 'rows', rows, board.height)];
  return { floor, size, columns, rows, left, top };
}

export function wholeFloor(board: Size, floor: number, size = wholeSize(board, FULL)): Window {
  return { floor, size, left: 0, top: 0, columns: board.width, rows: board.height };
}

/** Joins the nearest groups first, for as long as the result fits the slot. */
function groupsOf(board: Size, cells: readonly Cell[], slot: Slot): Cell[][] {
  const groups = new Map(cells.map((cell) => [cell, [cell]]));
  const pairs = cells
    .flatMap((a, index) => cells.slice(0, index).map((b) => ({ a, b, apart: range(board, a, b) })))
    .filter(({ apart }) => apart < slot.width / smallest(slot))
    .sort((one, other) => one.apart - other.apart);
  for (const { a, b } of pairs) {
    const [one = [], other = []] = [groups.get(a), groups.get(b)];
    if (one === other) continue;
    const joined = [...one, ...other];
    if (fits(board, joined, slot, smallest(slot), 2)) for (const cell of joined) groups.set(cell, joined);
  }
  return [...new Set(groups.values())];
}

/** What else a close-up on `cells` should show, the most telling first. */
function actionNear({ scene, traces = [] }: MapJob, cells: readonly Cell[]): Cell[] {
  const distance = (cell: Cell) => Math.min(...cells.map((other) => range(scene.board, cell, other)));
  const nearest = (all: readonly Cell[], limit: number) =>
    all
      .map((cell) => ({ cell, far: distance(cell) }))
      .filter(({ far }) => far <= limit)
      .sort((a, b) => a.far - b.far)
      .slice(0, 24)
      .map(({ cell }) => cell);
  const struck = traces.filter(({ kind }) => kind !== 'move').flatMap(cellsOf);
  const standing = [...scene.tokens, ...scene.features.filter(({ goal }) => goal)].map(({ cell }) => cell);
  return [...nearest(struck, NEARBY * 2), ...nearest(standing, NEARBY)];
}

/** Leaves out each window whose subjects an earlier one shows well, with a cell to spare or the board's edge around them. */
function withoutRepeats(board: Size, windows: readonly Window[], subjects: readonly Cell[]): Window[] {
  const showsWell = (window: Window, cell: Cell) =>
    cellsWithin(board, cell, 1).every((near) => shows(window, board, near));
  const kept: Window[] = [];
  for (const window of windows) {
    const isNew = (cell: Cell) => showsWell(window, cell) && !kept.some((earlier) => showsWell(earlier, cell));
    if (subjects.some(isNew)) kept.push(window);
  }
  return kept;
}

export const friendsOf = ({ tokens }: Scene): Cell[] =>
  tokens.filter(({ role }) => role === 'friend').map(({ cell }) => cell);

/** The windows that a job asks for: one, or one for each group of friends. */
export function windowsFor(job: MapJob): Window[] {
  const { scene, centre, zoom, plans = [] } = job;
  const { board } = scene;
  const friends = [...new Set(friendsOf(scene))];
  const asked = job.floor === undefined ? undefined : Math.max(0, Math.min(board.floors - 1, job.floor));
  const floor = asked ?? floorOf(board, centre ?? friends[0] ?? (0 as Cell));
  const isHere = (cell: Cell) => floorOf(board, cell) === floor;
  if (zoom === 'whole') return [wholeFloor(board, floor)];
  const full: Slot = zoom ? { ...FULL, sizes: [ZOOMS[zoom]] } : FULL;

  if (centre !== undefined) {
    const needed = [
      cellAt(board, xOf(board, centre), yOf(board, centre), floor),
      ...plans.map(({ at }) => at).filter(isHere),
    ];
    const aimed = plans.flatMap(({ traces }) => traces.flatMap(cellsOf)).filter(isHere);
    const slot: Slot = plans.length > 0 && !zoom ? { ...FULL, sizes: [60, ...FULL.sizes] } : full;
    return [
      windowOn(board, floor, slot, needed, plans.length > 0 ? [...aimed, ...actionNear(job, needed).slice(0, 6)] : []),
    ];
  }

  const last = (job.traces ?? []).flatMap((trace) => (trace.kind === 'fall' ? [trace.cell] : [])).slice(-1);
  const subjects = (friends.length > 0 ? friends : last).filter((cell) => asked === undefined || isHere(cell));
  if (subjects.length === 0)
    return [
      zoom
        ? windowOn(board, floor, full, [cellAt(board, board.width >> 1, board.height >> 1, floor)])
        : wholeFloor(board, floor),
    ];
  const frame = (slot: Slot) =>
    groupsOf(board, subjects, slot).map((cells) =>
      windowOn(board, floorOf(board, cells[0] as Cell), slot, cells, actionNear(job, cells)),
    );
  const single = frame(full);
  // A board that all but fits is shown whole, rather than with a row or two cut off.
  const [only] = single;
  if (only && !zoom && single.length === 1 && wholeSize(board, FULL) >= Math.max(smallest(FULL), only.size * 0.8)) {
    return [wholeFloor(board, only.floor)];
  }
  if (single.length === 1 || zoom) {
    return [lowest(single, (window) => -subjects.filter((cell) => shows(window, board, cell)).length) as Window];
  }
  const halves = withoutRepeats(board, frame(HALF), subjects);
  return halves.length <= 2 ? halves : withoutRepeats(board, frame(QUARTER), subjects).slice(0, MOST_PANELS);
}
