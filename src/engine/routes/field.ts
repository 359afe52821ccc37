import { derived } from '../board/board.js';
import type { Cell } from '../board/cells.js';
import { emptyQueue } from './cell-queue.js';
import { offsetsOn, type Ways } from './ways.js';

const UNREACHED = 0xffff;
/** Having found the cell asked about, a search goes on for this many half inches, since its neighbours are asked about next. */
const LOOK_AHEAD = 10;
const EVERYWHERE = -1;

export interface Search {
  /** The furthest to look, in inches. */
  readonly limit?: number;
  /** G3: cells that cannot be entered, such as those where enemies stand. */
  readonly blocked?: Iterable<Cell>;
}

/** Spares most cells a look in the map of links. */
const linkEnds = derived((links: Ways['links']) => {
  const isEnd = new Uint8Array([...links.keys()].reduce((most, cell) => Math.max(most, cell + 1), 0));
  for (const cell of links.keys()) isEnd[cell] = 1;
  return { isEnd, count: [...links.values()].flat().length };
});

/**
 * The shortest ways between some cells and all others. One field serves a whole horde.
 * It searches only as far as the questions put to it need, and its answers do not depend on their order.
 */
export class Field {
  /**
   * Three runs, each with a place for every cell: distances in half inches, parents plus 1, and cells as they were reached.
   * No board has more cells than 16 bits can number.
   */
  private readonly memory: Uint16Array;
  private readonly count: number;
  private readonly furthest: number;
  private readonly walls: Cell[];
  /** Where the search takes up again. */
  private frontier: readonly number[];
  /** Distances below this are final. */
  private known = 0;
  private reached = 0;

  constructor(
    private readonly ways: Ways,
    starts: readonly Cell[],
    { limit = Infinity, blocked = [] }: Search,
    private readonly inward: boolean,
  ) {
    this.count = ways.steps.length >> 3;
    this.furthest = Math.floor(Math.min(limit * 2, UNREACHED - 1)) | 0;
    this.memory = new Uint16Array(this.count * 3).fill(UNREACHED, 0, this.count);
    this.frontier = starts.filter((cell) => {
      const isNew = this.memory[cell] === UNREACHED;
      this.memory[cell] = 0;
      return isNew;
    });
    this.walls = [...blocked].filter((cell) => this.memory[cell] === UNREACHED);
  }

  /** In inches; Infinity where there is no way. */
  at(cell: Cell): number {
    if (!(cell >= 0 && cell < this.count)) return Infinity;
    if ((this.memory[cell] as number) >= this.known) this.spread(cell);
    const halves = this.memory[cell] as number;
    return halves === UNREACHED ? Infinity : halves / 2;
  }

  /** Every cell reached, nearest first. */
  cells(): Cell[] {
    if (this.known <= UNREACHED) this.spread(EVERYWHERE);
    const cells = new Array<Cell>(this.reached);
    for (let index = 0; index < cells.length; index++) cells[index] = this.memory[this.count * 2 + index] as Cell;
    return cells;
  }

  /** The way from `cell` to the nearest source, both ends included; empty where there is none. */
  wayBack(cell: Cell): Cell[] {
    if (this.at(cell) === Infinity) return [];
    const { memory, count } = this;
    let length = 0;
    for (let at: number = cell; at >= 0; at = (memory[count + at] as number) - 1) length++;
    const way = new Array<Cell>(length);
    for (let at: number = cell, step = 0; at >= 0; at = (memory[count + at] as number) - 1) way[step++] = at as Cell;
    return way;
  }

  /** The way from the nearest source to `cell`. */
  wayTo(cell: Cell): Cell[] {
    return this.wayBack(cell).reverse();
  }

  /** Dijkstra's search with a bucket for each half inch, since costs are small whole numbers. */
  private spread(wanted: number): void {
    const { memory, count, furthest, walls, inward } = this;
    const { steps, links, board } = this.ways;
    const offsets = offsetsOn(board);
    const { isEnd, count: linkCount } = linkEnds(links);
    // Each step and each link is tried once at most.
    const queue = emptyQueue(steps.length + linkCount + this.frontier.length);
    for (const cell of this.frontier) queue.add(cell, memory[cell] as number);
    // Nothing improves on a distance of 0, so a blocked cell holds that during the search.
    for (const cell of walls) memory[cell] = 0;
    let { reached, known: distance } = this;

    for (let pause = UNREACHED; distance <= queue.furthest && distance < pause; distance++) {
      for (let entry = queue.first[distance] as number; entry > 0; entry = queue.next[entry] as number) {
        const cell = queue.cells[entry] as number;
        if (memory[cell] !== distance) continue;
        memory[count * 2 + reached++] = cell;
        if (cell === wanted) pause = distance + LOOK_AHEAD;
        for (let direction = 0; direction < 8; direction++) {
          const next = (cell + (offsets[direction] as number)) | 0;
          if (next < 0 || next >= count) continue;
          const cost = steps[inward ? next * 8 + (direction ^ 4) : cell * 8 + direction] as number;
          // A cost of 0, which means no way, wraps round to more than any distance. That saves a branch hard to predict.
          const total = distance + ((cost - 1) & 0xffff) + 1;
          if (total >= (memory[next] as number) || total > furthest) continue;
          memory[next] = total;
          memory[count + next] = cell + 1;
          queue.add(next, total);
        }
        if (cell >= isEnd.length || !isEnd[cell]) continue;
        for (const { to, cost } of links.get(cell as Cell) ?? []) {
          const total = distance + cost;
          if (total >= (memory[to] as number) || total > furthest) continue;
          memory[to] = total;
          memory[count + to] = cell + 1;
          queue.add(to, total);
        }
      }
      queue.first[distance] = 0;
    }
    for (const cell of walls) memory[cell] = UNREACHED;
    this.frontier = queue.drain(distance, memory);
    this.known = this.frontier.length > 0 ? distance : UNREACHED + 1;
    this.reached = reached;
  }
}
