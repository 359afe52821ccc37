import {
  BARRIERS,
  type Barrier,
  type Board,
  cellsBeside,
  derived,
  edgeAt,
  GROUNDS,
  type Ground,
  type Link,
} from '../board/board.js';
import { allCells, type Cell, cellCount, DIRECTIONS, floorOf, neighbours, xOf, yOf } from '../board/cells.js';
import type { Terrain } from '../board/terrain.js';

/** What a kind of figure pays, in inches, to get about. What is not listed cannot be entered or crossed. */
export interface Mobility {
  /** The cost of a straight step into each ground. */
  readonly ground: Partial<Record<Ground, number>>;
  /** What crossing adds. Barriers are crossed by straight steps only. */
  readonly barriers: Partial<Record<Barrier, number>>;
  readonly links: Partial<Record<Link['kind'], number>>;
  /** G4: a diagonal's cost, as a multiple of a straight step's. */
  readonly diagonal: 1 | 1.5;
}

/** G4 and nothing more: no climbing, swimming or opening of doors. Rulesets spread it into constants of their own. */
export const ON_FOOT: Mobility = {
  ground: { pavement: 1, road: 1, grass: 1, floor: 1, roof: 1, rubble: 1, furniture: 1 },
  barriers: {},
  links: {},
  diagonal: 1.5,
};

/** Every step that one mobility can take, in half inches. */
export interface Ways {
  readonly board: Board;
  /** At `cell * 8 + direction`; 0 where there is no way. */
  readonly steps: Uint8Array;
  readonly links: ReadonlyMap<Cell, readonly { to: Cell; cost: number }[]>;
}

/** What a step in each direction adds to a cell's number. */
export const offsetsOn = derived(({ width }: Board) => Int32Array.from(DIRECTIONS, ({ dx, dy }) => dy * width + dx));

const BARRED = -1;

/** What one mobility pays to enter each cell and to cross each edge, in half inches. */
interface Prices {
  readonly entry: Int16Array;
  readonly crossing: Int16Array;
}

function pricesOf(letters: string, kinds: Record<string, string>, costs: Partial<Record<string, number>>): Int16Array {
  const byLetter = new Int16Array(128);
  for (const [kind, letter] of Object.entries(kinds)) byLetter[letter.charCodeAt(0)] = (costs[kind] ?? BARRED / 2) * 2;
  const prices = new Int16Array(letters.length);
  for (let index = 0; index < letters.length; index++) prices[index] = byLetter[letters.charCodeAt(index)] as number;
  return prices;
}

/** Stands for an edge with nothing on it, since a barrier that costs nothing still cannot be crossed diagonally. */
const CLEAR = -2;

/** Barred, and with corners that cannot be cut either. */
const ROCK = -3;

function priceSteps(
  board: Board,
  diagonal: number,
  { entry, crossing }: Prices,
  cells: Iterable<Cell>,
  steps: Uint8Array,
) {
  const { width, height } = board;
  const edgeRow = (width + 1) * 2;
  const straight = (to: number, edge: number): number => {
    const toEnter = entry[to] as number;
    const toCross = crossing[edge] as number;
    return toEnter < 0 || toCross === BARRED ? 0 : toEnter + Math.max(toCross, 0);
  };
  // G3: nobody cuts a wall's corner, or squeezes between two filled cells. `corner` is the edge that runs east from it.
  const slanted = (cell: number, across: number, down: number, corner: number): number => {
    const toEnter = entry[cell + across + down] as number;
    const beside = entry[cell + across] as number;
    const below = entry[cell + down] as number;
    if (toEnter < 0 || beside === ROCK || below === ROCK || (beside < 0 && below < 0)) return 0;
    const isClear =
      crossing[corner] === CLEAR &&
      crossing[corner + 1] === CLEAR &&
      crossing[corner - 2] === CLEAR &&
      crossing[corner + 1 - edgeRow] === CLEAR;
    return isClear ? (toEnter * diagonal + 0.5) | 0 : 0;
  };
  for (const cell of cells) {
    const x = xOf(board, cell);
    const y = yOf(board, cell);
    const north = edgeAt(board, x, y, 'north', floorOf(board, cell));
    const south = north + edgeRow;
    const hasEast = x < width - 1;
    const hasSouth = y < height - 1;
    const first = cell * 8;
    steps[first] = y > 0 ? straight(cell - width, north) : 0;
    steps[first + 1] = y > 0 && hasEast ? slanted(cell, 1, -width, north + 2) : 0;
    steps[first + 2] = hasEast ? straight(cell + 1, north + 3) : 0;
    steps[first + 3] = hasSouth && hasEast ? slanted(cell, 1, width, south + 2) : 0;
    steps[first + 4] = hasSouth ? straight(cell + width, south) : 0;
    steps[first + 5] = hasSouth && x > 0 ? slanted(cell, -1, width, south) : 0;
    steps[first + 6] = x > 0 ? straight(cell - 1, north + 1) : 0;
    steps[first + 7] = y > 0 && x > 0 ? slanted(cell, -1, -width, north) : 0;
  }
  return steps;
}

const untouchedWays = derived((board: Board) =>
  derived((mobility: Mobility): { ways: Ways; prices: Prices } => {
    const links = new Map<Cell, { to: Cell; cost: number }[]>();
    for (const link of board.links) {
      const cost = (mobility.links[link.kind] ?? 0) * 2;
      if (cost === 0) continue;
      links.set(link.from, [...(links.get(link.from) ?? []), { to: link.to, cost }]);
      links.set(link.to, [...(links.get(link.to) ?? []), { to: link.from, cost }]);
    }
    const prices = {
      entry: pricesOf(board.ground, GROUNDS, { rock: ROCK / 2, ...mobility.ground }),
      crossing: pricesOf(board.edges, BARRIERS, { ...mobility.barriers, none: CLEAR / 2 }),
    };
    const steps = priceSteps(board, mobility.diagonal, prices, allCells(board), new Uint8Array(cellCount(board) * 8));
    return { ways: { board, steps, links }, prices };
  }),
);

const changedWays = derived(({ board, changes: { open = [], barred = [], filled = [] } }: Terrain) =>
  derived((mobility: Mobility): Ways => {
    const { ways, prices } = untouchedWays(board)(mobility);
    const touched = [...[...open, ...barred].flatMap((edge) => cellsBeside(board, edge)), ...filled];
    if (touched.length === 0) return ways;
    const [entry, crossing] = [prices.entry.slice(), prices.crossing.slice()];
    for (const cell of filled) entry[cell] = Math.min(entry[cell] as number, BARRED);
    for (const edge of open) crossing[edge] = CLEAR;
    for (const edge of barred) crossing[edge] = (mobility.barriers.wall ?? BARRED / 2) * 2;
    const around = new Set(touched.flatMap((cell) => [cell, ...neighbours(board, cell)]));
    return { ...ways, steps: priceSteps(board, mobility.diagonal, { entry, crossing }, around, ways.steps.slice()) };
  }),
);

/** Cached for each `mobility` object, so pass a constant. */
export const waysOf = (terrain: Terrain, mobility: Mobility): Ways => changedWays(terrain)(mobility);
