/** A cell's number, counted along each row, then down the rows, then up the floors. */
export type Cell = number & { readonly brand: 'cell' };

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly floors: number;
}

/** Clockwise from north. Even directions are straight, and `d ^ 4` is the opposite of `d`. */
export const DIRECTIONS = [
  { dx: 0, dy: -1, name: 'north' },
  { dx: 1, dy: -1, name: 'north-east' },
  { dx: 1, dy: 0, name: 'east' },
  { dx: 1, dy: 1, name: 'south-east' },
  { dx: 0, dy: 1, name: 'south' },
  { dx: -1, dy: 1, name: 'south-west' },
  { dx: -1, dy: 0, name: 'west' },
  { dx: -1, dy: -1, name: 'north-west' },
] as const;

export const cellCount = (size: Size): number => size.width * size.height * size.floors;
export const cellAt = (size: Size, x: number, y: number, floor = 0): Cell =>
  ((floor * size.height + y) * size.width + x) as Cell;
/** Counted on through the floors. */
const rowOf = (size: Size, cell: Cell): number => ((cell | 0) / (size.width | 0)) | 0;
// Not `%`, which V8 turns into a slow call once any cell has been stored as a float.
export const xOf = (size: Size, cell: Cell): number => (cell - rowOf(size, cell) * size.width) | 0;
export const yOf = (size: Size, cell: Cell): number => rowOf(size, cell) % (size.height | 0);
export const floorOf = (size: Size, cell: Cell): number => (cell / (size.width * size.height)) | 0;
export const isInside = (size: Size, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < size.width && y < size.height;

export function allCells(size: Size): Cell[] {
  const cells = new Array<Cell>(cellCount(size));
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = cell as Cell;
  return cells;
}

/** The cell at an offset on the same floor, unless that is off the table. */
export function shift(size: Size, cell: Cell, dx: number, dy: number): Cell | undefined {
  const inside = isInside(size, xOf(size, cell) + dx, yOf(size, cell) + dy);
  return inside ? ((cell + dy * size.width + dx) as Cell) : undefined;
}

export function neighbours(size: Size, cell: Cell): Cell[] {
  const x = xOf(size, cell);
  const y = yOf(size, cell);
  const cells: Cell[] = [];
  for (const { dx, dy } of DIRECTIONS)
    if (isInside(size, x + dx, y + dy)) cells.push((cell + dy * size.width + dx) as Cell);
  return cells;
}

export function isOnRim(size: Size, cell: Cell): boolean {
  const x = xOf(size, cell);
  const y = yOf(size, cell);
  return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}

/** G4: the straight line between centres. Other floors are out of range. */
export function range(size: Size, a: Cell, b: Cell): number {
  if (size.floors > 1 && floorOf(size, a) !== floorOf(size, b)) return Infinity;
  const dy = rowOf(size, a) - rowOf(size, b);
  const dx = a - b - dy * size.width;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Inches from one floor to the next. */
const STOREY = 3;

/** G6: the straight line between centres, up or down as well. */
export function slantRange(size: Size, a: Cell, b: Cell): number {
  const floors = size.floors > 1 ? floorOf(size, b) - floorOf(size, a) : 0;
  if (floors === 0) return range(size, a, b);
  return Math.hypot(range(size, a, (b - floors * size.width * size.height) as Cell), floors * STOREY);
}

/** G4: range where a diagonal counts 1. */
export function spaces(size: Size, a: Cell, b: Cell): number {
  if (size.floors > 1 && floorOf(size, a) !== floorOf(size, b)) return Infinity;
  const dy = rowOf(size, a) - rowOf(size, b);
  return Math.max(Math.abs(a - b - dy * size.width), Math.abs(dy));
}

export function cellsWithin(size: Size, centre: Cell, radius: number, measure = range): Cell[] {
  const cells: Cell[] = [];
  const span = Math.floor(Math.min(radius, Math.max(size.width, size.height)));
  const x = xOf(size, centre);
  const y = yOf(size, centre);
  for (let dy = Math.max(-span, -y) | 0; dy <= span && y + dy < size.height; dy++) {
    for (let dx = Math.max(-span, -x) | 0; dx <= span && x + dx < size.width; dx++) {
      const cell = (centre + dy * size.width + dx) as Cell;
      if (measure(size, centre, cell) <= radius) cells.push(cell);
    }
  }
  return cells;
}

export function bearing(size: Size, from: Cell, to: Cell): string {
  const angle = Math.atan2(xOf(size, to) - xOf(size, from), yOf(size, from) - yOf(size, to));
  return (DIRECTIONS[Math.round(angle / (Math.PI / 4)) & 7] ?? DIRECTIONS[0]).name;
}

export const cellsOf = (things: readonly { cell: Cell }[]): Cell[] => things.map(({ cell }) => cell);

/** The cells whose entry in `marks` is not 0. */
export function markedCells(size: Size, marks: ArrayLike<number>): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0 as Cell, count = cellCount(size); cell < count; cell++) if (marks[cell]) cells.push(cell);
  return cells;
}

/** Infinity if there are no `cells`. */
export function rangeToNearest(size: Size, cells: readonly Cell[], to: Cell): number {
  let least = Infinity;
  for (const cell of cells) least = Math.min(least, range(size, cell, to));
  return least;
}
