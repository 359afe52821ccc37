import { barrierAt, boardSchema, edgeBetween } from '../../src/engine/board/board.js';
import { terrainOf } from '../../src/engine/board/terrain.js';
import { orThrow } from '../../src/engine/refusal.js';
import { fieldFrom } from '../../src/engine/routes/routes.js';
import { ON_FOOT, waysOf } from '../../src/engine/routes/ways.js';
import { importMap } from '../../src/maps/import.js';
import { cellNamed } from '../support/sketch.js';

export const WITH_DOORS = { ...ON_FOOT, barriers: { door: 0 } };

const fileOf = (content, name = 'map', cells?: string) => ({
  name,
  cells,
  data: Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
});

export const imported = async (content, name?: string, cells?: string) =>
  boardSchema.parse(orThrow(await importMap(fileOf(content, name, cells))));

export async function refusal(content, name?: string, cells?: string) {
  const result = await importMap(fileOf(content, name, cells));
  return result.ok ? 'accepted' : result.reason;
}

export const between = (board, a: string, b: string) =>
  barrierAt(board, edgeBetween(board, cellNamed(board, a), cellNamed(board, b)));
export const walkFrom = (board, cell, mobility = WITH_DOORS) => fieldFrom(waysOf(terrainOf(board), mobility), [cell]);
export const path = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
