import { derived } from '../board/board.js';
import type { Cell } from '../board/cells.js';
import { cellOfEntry, emptyList, enqueue, FIRST_ENTRY, nextEntry } from './cell-queue.js';
import { offsetsOn, type Ways } from './ways.js';

const FURTHEST = 0xfffe;
/** Having found the cell asked about, a search goes on for this many half inches, since its neighbours are asked about next. */
const LOOK_AHEAD = 10;
const NOWHERE = -1;

export interface Search {
  /** The furthest to look, in inches. */
  readonly limit?: number;
  /** G3: cells that cannot be entered, such as those where enemies stand. */
  readonly blocked?: Iterable<Cell>;
}

/** Links in plain numbers. A cell's begin at `first[cell]` in `list`, as pairs of cost and far end; a cost of 0 ends them. */
const packed = derived((links: Ways['links']) => {
  let last = 0;
  for (const cell of links.keys()) last = Math.max(last, cell);
  const first = new Int32Array(last + 1);
  const list = [0];
  for (const [cell, own] of links) {
    first[cell] = list.length;
    for (const { to, cost } of own) list.push(cost, to);
    list.push(0);
  }
  return { first, list: Int32Array.from(list) };
});

/** A step's cost of 0, which means no way, wraps round to more than any distance. That saves a branch hard to predict. */
const priced = (cost: number): number => ((cost - 1) & 0xffff) + 1;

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
  /** The distance of a cell that has not been reached: just past the limit, so that one test serves for both. */
  private readonly unreached: number;
  private readonly walls: Cell[] = [];
  /** Where the search takes up again. */
  private frontier: number[] = [];
  /** Distances below this are final. */
  private known = 0;
  private reached = 0;

  constructor(
    private readonly ways: Ways,
    starts: Iterable<Cell>,
    { limit = Infinity, blocked }: Search,
    private readonly inward: boolean,
    lent?: Uint16Array,
  ) {
    this.count = ways.steps.length >> 3;
    this.unreached = (Math.max(0, Math.min(limit * 2, FURTHEST)) | 0) + 1;
    const memory = (lent ?? new Uint16Array(this.count * 3)).fill(this.unreached, 0, this.count);
    this.memory = memory;
    for (const cell of starts) {
      if (!(cell < this.count && memory[cell])) continue;
      memory[cell] = 0;
      memory[this.count + cell] = 0;
      this.frontier.push(cell);
    }
    if (blocked) for (const cell of blocked) if (cell < this.count && memory[cell]) this.walls.push(cell);
  }

  /** In inches; Infinity where there is no way. */
  at(cell: Cell): number {
    if (!(cell >= 0 && cell < this.count)) return Infinity;
    if ((this.memory[cell] as number) >= this.known) this.spread(cell);
    return this.soFar(cell);
  }

  /** As `at`, for a cell nearer than one that has been asked about. Any other is given as no nearer than that one. */
  soFar(cell: Cell): number {
    const halves = this.memory[cell] as number;
    return halves === this.unreached ? Infinity : halves / 2;
  }

  /** The first `most` of `cells()` that suit, or as many as there are. */
  nearest(most: number, suits: (cell: Cell) => boolean): Cell[] {
    const found: Cell[] = [];
    for (let index = 0; found.length < most; index++) {
      while (index === this.reached && this.frontier.length > 0) this.spread(NOWHERE, this.known + LOOK_AHEAD);
      if (index === this.reached) break;
      const cell = this.memory[this.count * 2 + index] as Cell;
      if (suits(cell)) found.push(cell);
    }
    return found;
  }

  /** Every cell reached, nearest first. */
  cells(): Cell[] {
    if (this.frontier.length > 0) this.spread(NOWHERE);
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
  private spread(wanted: number, before = this.unreached): void {
    const { memory, count, unreached, walls, inward } = this;
    const { steps, links, board } = this.ways;
    const offsets = offsetsOn(board);
    const { first, list } = packed(links);
    let free = FIRST_ENTRY;
    for (const cell of this.frontier) free = enqueue(free, cell, memory[cell] as number);
    // Nothing improves on a distance of 0, so a blocked cell holds that during the search.
    for (const cell of walls) memory[cell] = 0;
    let { reached, known: distance } = this;
    let taken = FIRST_ENTRY;

    for (let pause = before; taken < free && distance < pause; distance++) {
      for (let entry = nextEntry[distance] as number; entry > 0; entry = nextEntry[entry] as number, taken++) {
        const cell = cellOfEntry[entry] as number;
        if (memory[cell] !== distance) continue;
        memory[count * 2 + reached++] = cell;
        if (cell === wanted) pause = distance + LOOK_AHEAD;
        for (let direction = 0; direction < 8; direction++) {
          const next = (cell + (offsets[direction] as number)) | 0;
          if (next >>> 0 >= count) continue;
          const total =
            (distance + priced(steps[inward ? (next << 3) | (direction ^ 4) : (cell << 3) | direction] as number)) | 0;
          if (total >= (memory[next] as number)) continue;
          memory[next] = total;
          memory[(count + next) | 0] = cell + 1;
          free = enqueue(free, next, total);
        }
        if (cell >= first.length) continue;
        for (let link = first[cell] as number; list[link] !== 0; link += 2) {
          const total = distance + (list[link] as number);
          const to = list[link + 1] as number;
          if (total >= (memory[to] as number)) continue;
          memory[to] = total;
          memory[count + to] = cell + 1;
          free = enqueue(free, to, total);
        }
      }
      emptyList(distance);
    }
    for (const cell of walls) memory[cell] = unreached;
    this.reached = reached;
    this.pauseAt(distance, free - taken);
  }

  /** Empties the queue of its `waiting` entries, and keeps those cells that have not since been found to be nearer. */
  private pauseAt(nearest: number, waiting: number): void {
    this.frontier = [];
    for (let distance = nearest, left = waiting; left > 0; distance++) {
      for (let entry = nextEntry[distance] as number; entry > 0; entry = nextEntry[entry] as number, left--) {
        const cell = cellOfEntry[entry] as number;
        if (this.memory[cell] === distance) this.frontier.push(cell);
      }
      emptyList(distance);
    }
    this.known = this.frontier.length > 0 ? nearest : this.unreached + 1;
  }
}
