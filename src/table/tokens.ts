import { readCell } from '../engine/board/cell-names.js';
import type { Cell } from '../engine/board/cells.js';
import type { Scene, Token } from '../engine/contract/scene.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { folded } from '../engine/text/typed-text.js';
import { shortFormsOf } from '../kit/tags.js';

function findToken({ tokens }: Scene, name: string): Token | undefined {
  const isCalled = (names: readonly string[]) => names.map(folded).includes(folded(name));
  return tokens.find((token) => isCalled([token.name])) ?? tokens.find((token) => isCalled(shortFormsOf(token.name)));
}

export function tokenNamed(scene: Scene, name: string): Token {
  const token = findToken(scene, name);
  if (!token) throw new Refusal(`There is nobody called "${name.trim()}" in sight.`);
  return token;
}

/** A cell by its name, whatever a figure is called, or else a figure's cell. */
export function cellNamed(scene: Scene, name: string): Cell {
  const cell = readCell(scene.board, name);
  return cell.ok ? cell.value : (findToken(scene, name)?.cell ?? orThrow(cell));
}

/** A figure's cell, or else a cell by its name. Where a name could be either, it is the cell, as on the map's rim. */
export function placeNamed(scene: Scene, name: string): Cell {
  const cell = readCell(scene.board, name);
  const token = findToken(scene, name);
  if (token && (!cell.ok || folded(token.name) === folded(name))) return token.cell;
  return /\d/.test(name) ? orThrow(cell) : tokenNamed(scene, name).cell;
}
