import { accept, type Checked, refuse } from '../refusal.js';
import { type Cell, cellAt, floorOf, isInside, type Size, xOf, yOf } from './cells.js';

export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

/** G1: `K12` at street level, and `K12/2` two floors up. */
export function cellName(size: Size, cell: Cell): string {
  const floor = floorOf(size, cell);
  return `${columnName(xOf(size, cell))}${yOf(size, cell) + 1}${floor > 0 ? `/${floor}` : ''}`;
}

/** Reads a cell's name in any case. A name without a floor is on `usualFloor`. */
export function readCell(size: Size, text: string, usualFloor = 0): Checked<Cell> {
  const name = text.normalize('NFKC').replace(/\s+/g, '').toUpperCase();
  const [, letters, row, floorText] = /^([A-Z]{1,2})-?(\d{1,3})(?:\/(\d{1,2}))?$/.exec(name) ?? [];
  if (!letters) return refuse(`"${text.trim()}" is not a cell. Cells are named by column and row, like K12.`);
  const x = [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  const y = Number(row) - 1;
  const floor = floorText === undefined ? usualFloor : Number(floorText);
  if (!isInside(size, x, y)) {
    return refuse(`${name} is off the map, which runs from A1 to ${columnName(size.width - 1)}${size.height}.`);
  }
  if (floor >= size.floors) return refuse(`There is no floor ${floor}; the highest is ${size.floors - 1}.`);
  return accept(cellAt(size, x, y, floor));
}
