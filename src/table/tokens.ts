import { readCell } from '../engine/board/cell-names.js';
import type { Cell } from '../engine/board/cells.js';
import type { Scene, Token } from '../engine/contract/scene.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { folded } from '../engine/text/typed-text.js';

const findToken = (scene: Scene, name: string) => scene.tokens.find((token) => folded(token.name) === folded(name));

export function tokenNamed(scene: Scene, name: string): Token {
  const token = findToken(scene, name);
  if (!token) throw new Refusal(`There is nobody called "${name.trim()}" in sight.`);
  return token;
}

/** A figure's cell, or else a cell by its name. */
export function placeNamed(scene: Scene, name: string): Cell {
  return (
    findToken(scene, name)?.cell ??
    (/\d/.test(name) ? orThrow(readCell(scene.board, name)) : tokenNamed(scene, name).cell)
  );
}
