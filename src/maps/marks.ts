import {
  type Board,
  barrierAt,
  cellsBeside,
  doorsOf,
  edgeAt,
  groundAt,
  type Mark,
  marksOf,
} from '../engine/board/board.js';
import { cellName } from '../engine/board/cell-names.js';
import { allCells, type Cell, floorOf, isOnRim, xOf, yOf } from '../engine/board/cells.js';
import { terrainOf } from '../engine/board/terrain.js';
import { lowest } from '../engine/lists.js';
import { Refusal } from '../engine/refusal.js';
import { fieldFrom, stepsFrom } from '../engine/routes/routes.js';
import { type Mobility, ON_FOOT, type Ways, waysOf } from '../engine/routes/ways.js';
import { checkMarks, MAP_LIMITS } from './limits.js';
import { groupsOf } from './rooms.js';
import { spreadOut } from './spread.js';

/** What placed marks may count on in any ruleset: walking, unlocked doors and ways between floors. */
const WALKER: Mobility = { ...ON_FOOT, barriers: { door: 0 }, links: { stairs: 4, ladder: 4, lift: 4, escalator: 4 } };
/** A map's own marks may lie beyond a lock, a climb or a swim. */
const DETERMINED: Mobility = {
  ...WALKER,
  ground: { ...ON_FOOT.ground, water: 4 },
  barriers: { door: 0, locked: 2, window: 2, fence: 2, tallFence: 2 },
};
const ENTRIES = 6;
const LEAST_GROUND = 4;

const canStand = (board: Board, cell: Cell) => groundAt(board, cell) in ON_FOOT.ground;

/** Whether one could walk off the table from a cell. */
export function isWayOff(board: Board, cell: Cell): boolean {
  if (!isOnRim(board, cell) || floorOf(board, cell) > 0) return false;
  const [x, y] = [xOf(board, cell), yOf(board, cell)];
  const sides = [
    edgeAt(board, x, y, 'north'),
    edgeAt(board, x, y, 'west'),
    edgeAt(board, x, y + 1, 'north'),
    edgeAt(board, x + 1, y, 'west'),
  ];
  return sides.some((edge) => cellsBeside(board, edge).length === 1 && barrierAt(board, edge) === 'none');
}

/** Where the game is meant to be: the inside of a cave or bunker counts for more than the blank round it. */
function mainGround(board: Board, ways: Ways): Cell[] {
  const open = allCells(board).filter((cell) => canStand(board, cell));
  const regions = groupsOf(open, (cell) => stepsFrom(ways, cell).map(({ to }) => to));
  const anchor = marksOf(board, 'start')[0] ?? marksOf(board, 'entry')[0];
  if (anchor) return regions.find((cells) => cells.includes(anchor.cell)) ?? [];
  const doorways = new Set(doorsOf(board).flatMap((edge) => cellsBeside(board, edge)));
  const worth = (cells: Cell[]) =>
    cells.length *
    (cells.some((cell) => isWayOff(board, cell)) ? 1 : 5) *
    (cells.some((cell) => doorways.has(cell)) ? 4 : 1);
  const goal = marksOf(board, 'objective')[0];
  const reach = goal && fieldFrom(waysOf(terrainOf(board), DETERMINED), [goal.cell]);
  return (
    lowest(
      regions.filter(([cell]) => !reach || reach.at(cell as Cell) < Infinity),
      (cells) => -worth(cells),
    ) ?? []
  );
}

function checkReach(board: Board, ways: Ways, start: Cell): void {
  const beyond = (marks: readonly Mark[], by: Ways) => {
    const field = fieldFrom(by, [start]);
    return marks.filter(({ cell }) => field.at(cell) === Infinity);
  };
  const unwalked = beyond(board.marks, ways);
  const [lost] = unwalked.length > 0 ? beyond(unwalked, waysOf(terrainOf(board), DETERMINED)) : [];
  if (lost) {
    throw new Refusal(
      `The ${lost.kind} at ${cellName(board, lost.cell)} cannot be reached from the start at ${cellName(board, start)}. Add a door or stairs.`,
    );
  }
}

/** Adds the start, objective and entry points that a map lacks, and refuses one whose marks cannot be reached. */
export function completeMarks(board: Board): Board {
  checkMarks(board.marks.length + board.links.length);
  const ends = board.links.flatMap(({ kind, from, to }) => [from, to].map((cell) => ({ kind, cell })));
  const misplaced = [...board.marks, ...ends].find(({ cell }) => !canStand(board, cell));
  if (misplaced) {
    const { kind, cell } = misplaced;
    throw new Refusal(
      `Nobody can stand at ${cellName(board, cell)} (${groundAt(board, cell)}), where the map has its ${kind}.`,
    );
  }
  const ways = waysOf(terrainOf(board), WALKER);
  const ground = mainGround(board, ways);
  if (ground.length < LEAST_GROUND)
    throw new Refusal(`The map needs at least ${LEAST_GROUND} joined cells of open ground to start on.`);
  const rim = ground.filter((cell) => isWayOff(board, cell));
  const places = rim.length >= (board.width + board.height) / 2 ? rim : ground;
  const given = (kind: Mark['kind']) => marksOf(board, kind).map(({ cell }) => cell);
  const nearestTo = (distance: number, from: Cell, choices: readonly Cell[]) => {
    const field = fieldFrom(ways, [from]);
    return lowest(choices, (cell) => (cell === from ? Infinity : Math.abs(field.at(cell) - distance))) ?? from;
  };

  const far = MAP_LIMITS.cells * 4;
  const starts = given('entry').length > 0 ? given('entry').filter((cell) => ground.includes(cell)) : places;
  const start =
    given('start')[0] ?? nearestTo(far, given('objective')[0] ?? (ground[ground.length >> 1] as Cell), starts);
  const trip = places === rim ? Math.max(board.width, board.height) * 1.1 : far;
  const objective =
    given('objective')[0] ??
    nearestTo(
      trip,
      start,
      places.filter((cell) => !given('entry').includes(cell)),
    );
  const count = Math.min(ENTRIES, Math.max(2, ground.length >> 4));
  const entries = [start, ...spreadOut(board, places, [start, objective], count - 1)];
  const missing = (kind: Mark['kind'], cells: Cell[]) =>
    given(kind).length > 0 ? [] : cells.map((cell) => ({ kind, cell }));
  checkReach(board, ways, start);
  return {
    ...board,
    marks: [
      ...board.marks,
      ...missing('entry', entries),
      ...missing('start', [start]),
      ...missing('objective', [objective]),
    ],
  };
}
