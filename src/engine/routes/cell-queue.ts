// Cells waiting their turn, in a first-in, first-out list for each distance. Searches never overlap, so all use this one.
// Entry `d` is the head of the list for distance `d`, and 0 ends a list. A search leaves every list empty.

const DISTANCES = 2 ** 16;
/** A cell waits again each time that a shorter way to it is found: at most once for each step and link into it. */
const ENTRIES = DISTANCES * 16;

export const nextEntry = new Int32Array(ENTRIES);
export const cellOfEntry = new Uint16Array(ENTRIES);
/** How far each list's last entry lies beyond its head. */
const tails = new Int32Array(DISTANCES);

export const FIRST_ENTRY = DISTANCES;

/** `entry` must be unused. Gives the next one that is. */
export function enqueue(entry: number, cell: number, distance: number): number {
  cellOfEntry[entry] = cell;
  nextEntry[entry] = 0;
  nextEntry[(distance + (tails[distance] as number)) | 0] = entry;
  tails[distance] = entry - distance;
  return (entry + 1) | 0;
}

export function emptyList(distance: number): void {
  nextEntry[distance] = 0;
  tails[distance] = 0;
}
