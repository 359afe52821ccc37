const DISTANCES = 2 ** 16;

/** Cells waiting their turn, in a first-in, first-out list for each distance. */
class CellQueue {
  /** Entries count from 1, so that 0 ends a list. A search leaves every list empty. */
  readonly first = new Int32Array(DISTANCES);
  private readonly last = new Int32Array(DISTANCES);
  readonly next: Int32Array;
  readonly cells: Int32Array;
  used = 0;
  furthest = 0;

  constructor(readonly room: number) {
    this.next = new Int32Array(room + 1);
    this.cells = new Int32Array(room + 1);
  }

  add(cell: number, distance: number): void {
    const entry = ++this.used;
    this.cells[entry] = cell;
    this.next[entry] = 0;
    if (this.first[distance] === 0) this.first[distance] = entry;
    else this.next[this.last[distance] as number] = entry;
    this.last[distance] = entry;
    if (distance > this.furthest) this.furthest = distance;
  }

  /** Empties the lists from `nearest` on, and gives those of their cells that have not since been found to be nearer. */
  drain(nearest: number, distances: Uint16Array): number[] {
    const waiting: number[] = [];
    for (let distance = nearest; distance <= this.furthest; distance++) {
      for (let entry = this.first[distance] as number; entry > 0; entry = this.next[entry] as number) {
        const cell = this.cells[entry] as number;
        if (distances[cell] === distance) waiting.push(cell);
      }
      this.first[distance] = 0;
    }
    return waiting;
  }
}

let shared = new CellQueue(0);

/** An empty queue for up to `room` entries. Searches never overlap, so all use the same memory. */
export function emptyQueue(room: number): CellQueue {
  if (shared.room < room) shared = new CellQueue(room * 2);
  shared.used = 0;
  shared.furthest = 0;
  return shared;
}
