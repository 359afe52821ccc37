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
import { allCells, type Cell, cellsOf, cellsWithin, floorOf, isOnRim, range, xOf, yOf } from '../engine/board/cells.js';
import { terrainOf } from '../engine/board/terrain.js';
import { lowest } from '../engine/lists.js';
import { Refusal } from '../engine/refusal.js';
import { fieldFrom, stepsFrom } from '../engine/routes/routes.js';
import { type Mobility, ON_FOOT, type Ways, waysOf } from '../engine/routes/ways.js';
import { checkMarks, MAP_LIMITS } from './limits.js';
import { entriesOn, objectiveOn, startOn } from './placing.js';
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
const GUESSES = { start: 1, objective: 1, entry: 8, loot: 20 };
const LEAST_GROUND = 4;

export const canStand = (board: Board, cell: Cell): boolean => groundAt(board, cell) in ON_FOOT.ground;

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
function mainGround(board: Board, ways: Ways, likelyStart: Cell | undefined): Cell[] {
  const open = allCells(board).filter((cell) => canStand(board, cell));
  const regions = groupsOf(open, (cell) => stepsFrom(ways, cell).map(({ to }) => to));
  const anchor = marksOf(board, 'start')[0] ?? marksOf(board, 'entry')[0];
  if (anchor) return regions.find((cells) => cells.includes(anchor.cell)) ?? [];
  const doorways = new Set(doorsOf(board).flatMap((edge) => cellsBeside(board, edge)));
  const worth = (cells: Cell[]) =>
    cells.length *
    (likelyStart !== undefined && cells.includes(likelyStart) ? 20 : 1) *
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

/** Marks made for another game stay where they suit this one: on or beside the main ground, and not too many. */
function suitingGuesses(board: Board, guesses: readonly Mark[], ground: readonly Cell[]): Mark[] {
  const open = new Set(ground);
  const taken = cellsOf(board.marks);
  return (['start', 'objective', 'entry', 'loot'] as const).flatMap((kind) => {
    if (marksOf(board, kind).length > 0) return [];
    const cells = guesses
      .filter((guess) => guess.kind === kind)
      .flatMap(
        ({ cell }) =>
          lowest(
            cellsWithin(board, cell, 2).filter((near) => open.has(near)),
            (near) => range(board, cell, near),
          ) ?? [],
      )
      .filter((cell) => kind === 'loot' || taken.every((other) => range(board, cell, other) > 2));
    const chosen = spreadOut(board, cells, taken, GUESSES[kind]);
    taken.push(...chosen);
    return chosen.map((cell) => ({ kind, cell }));
  });
}

/** Without what the picture shows as water, and the islets in it. */
function dryGround({ origin }: Board, ways: Ways, ground: Cell[]): Cell[] {
  const blue = new Set(origin?.blue);
  if (blue.size === 0) return ground;
  const shores = groupsOf(
    ground.filter((cell) => !blue.has(cell)),
    (cell) => stepsFrom(ways, cell).map(({ to }) => to),
  );
  const dry = shores.filter(({ length }) => length >= Math.max(LEAST_GROUND, ground.length / 10)).flat();
  return dry.length > 0 ? dry : ground;
}

/** Adds the start, objective and entry points that a map lacks, and refuses one whose own marks cannot be reached. */
export function completeMarks(drawn: Board): Board {
  const own = { ...drawn, marks: drawn.marks.filter(({ isGuess }) => !isGuess) };
  checkMarks(own.marks.length + own.links.length);
  const ends = own.links.flatMap(({ kind, from, to }) => [from, to].map((cell) => ({ kind, cell })));
  const misplaced = [...own.marks, ...ends].find(({ cell }) => !canStand(own, cell));
  if (misplaced) {
    const { kind, cell } = misplaced;
    throw new Refusal(
      `Nobody can stand at ${cellName(own, cell)} (${groundAt(own, cell)}), where the map has its ${kind}.`,
    );
  }
  const ways = waysOf(terrainOf(own), WALKER);
  const guesses = drawn.marks.filter(({ isGuess }) => isGuess).slice(0, MAP_LIMITS.marks);
  const ground = mainGround(own, ways, guesses.find(({ kind }) => kind === 'start')?.cell);
  if (ground.length < LEAST_GROUND)
    throw new Refusal(`The map needs at least ${LEAST_GROUND} joined cells of open ground to start on.`);
  const board = { ...own, marks: [...own.marks, ...suitingGuesses(own, guesses, ground)] };
  const given = (kind: Mark['kind']) => cellsOf(marksOf(board, kind));
  const cells = dryGround(board, ways, ground);
  const site = { board, ways, cells, waysOff: new Set(cells.filter((cell) => isWayOff(board, cell))) };

  const ownEntries = cellsOf(marksOf(own, 'entry')).filter((cell) => ground.includes(cell));
  const start = given('start')[0] ?? startOn(site, given('objective')[0], ownEntries);
  const objective = given('objective')[0] ?? objectiveOn(site, start, given('entry'));
  const missing = (kind: Mark['kind'], place: () => Cell[]) =>
    given(kind).length > 0 ? [] : place().map((cell) => ({ kind, cell }));
  checkReach(board, ways, start);
  return {
    ...board,
    marks: [
      ...board.marks,
      ...missing('entry', () => [start, ...entriesOn(site, start, objective)]),
      ...missing('start', () => [start]),
      ...missing('objective', () => [objective]),
    ],
  };
}
