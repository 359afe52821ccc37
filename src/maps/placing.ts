// Where marks go on a map that has none, so that a mission crosses it.
import { type Board, roomAt } from '../engine/board/board.js';
import { type Cell, floorOf, xOf, yOf } from '../engine/board/cells.js';
import { lowest, sum } from '../engine/lists.js';
import { fieldFrom } from '../engine/routes/routes.js';
import type { Ways } from '../engine/routes/ways.js';

export interface Site {
  readonly board: Board;
  readonly ways: Ways;
  /** Where a mark may go. All can be walked between. */
  readonly cells: readonly Cell[];
  /** Those from which one could walk off the table. */
  readonly waysOff: ReadonlySet<Cell>;
}

const MOST_ENTRIES = 5;
/** In inches: the walk across a usual town. A larger map's is about its own length. */
const USUAL_TRIP = 55;
/** How much of the longest walk is given up for an objective indoors, where this share of the map is. */
const INDOORS = { worth: 1.6, share: 0.1 };

const best = (cells: readonly Cell[], worth: (cell: Cell) => number) => lowest(cells, (cell) => -worth(cell)) as Cell;

function middleOf({ board, cells }: Site): Cell {
  const [x = 0, y = 0] = [xOf, yOf].map((axis) => sum(cells.map((cell) => axis(board, cell))) / cells.length);
  return best(cells, (cell) => -Math.hypot(xOf(board, cell) - x, yOf(board, cell) - y, floorOf(board, cell)));
}

/** The party walks in from outside where it can, far from the objective or from the middle. */
export function startOn(site: Site, objective: Cell | undefined, entries: readonly Cell[]): Cell {
  const walk = fieldFrom(site.ways, [objective ?? middleOf(site)]);
  const far = (cell: Cell) => (walk.at(cell) < Infinity ? walk.at(cell) : 0.5);
  const worth = (cell: Cell) => far(cell) * (site.waysOff.has(cell) ? 3 : 1);
  return best(entries.length > 0 ? entries : site.cells, worth);
}

/** Far from the start, by a way through the middle, and in the map's buildings if they are much of it. */
export function objectiveOn(site: Site, start: Cell, entries: readonly Cell[]): Cell {
  const { board, ways, cells, waysOff } = site;
  const middle = middleOf(site);
  const [walk, fromMiddle] = [fieldFrom(ways, [start]), fieldFrom(ways, [middle])];
  const trip = Math.max(USUAL_TRIP, Math.max(board.width, board.height) * 1.1);
  const isIndoors = (cell: Cell) => roomAt(board, cell) >= 0;
  const indoorWorth = cells.filter(isIndoors).length >= cells.length * INDOORS.share ? INDOORS.worth : 1;
  const isClosed = waysOff.size < (board.width + board.height) / 2;
  return best(cells, (cell) => {
    if (cell === start || entries.includes(cell)) return -Infinity;
    const length = isClosed ? walk.at(cell) : trip - Math.abs(walk.at(cell) - trip);
    const aside = walk.at(middle) + fromMiddle.at(cell) - walk.at(cell);
    return (length - aside / 4) * (isIndoors(cell) ? indoorWorth : waysOff.has(cell) ? 1.1 : 1);
  });
}

/** Each as long a walk as can be from the marks before it, and on the rim where that is nearly as far. */
export function entriesOn({ ways, cells, waysOff }: Site, start: Cell, objective: Cell): Cell[] {
  const entries: Cell[] = [];
  const fromStart = fieldFrom(ways, [start]);
  while (entries.length < Math.min(MOST_ENTRIES, Math.max(1, (cells.length >> 4) - 1))) {
    const gap = fieldFrom(ways, [objective, ...entries]);
    // The party needs more room than the other marks do.
    const room = (cell: Cell) => Math.min(gap.at(cell), fromStart.at(cell) * 0.6);
    entries.push(best(cells, (cell) => room(cell) * (waysOff.has(cell) ? 2 : 1)));
  }
  return entries;
}
