import { BARRIERS, type Board, doorsOf, type Mark, marksOf } from '../engine/board/board.js';
import { cellName } from '../engine/board/cell-names.js';
import type { Feature, Scene } from '../engine/contract/scene.js';

/** Walls, doors and windows are counted in cell edges. */
export function factsOf(board: Board) {
  const { name, width, height, floors } = board;
  const count = (letter: string) => board.edges.split(letter).length - 1;
  const places = (kind: Mark['kind']) => marksOf(board, kind).map(({ cell }) => cellName(board, cell));
  return {
    name,
    width,
    height,
    floors,
    walls: count(BARRIERS.wall),
    doors: doorsOf(board).length,
    windows: count(BARRIERS.window),
    buildings: board.buildings.length,
    entries: places('entry'),
    start: places('start'),
    objectives: places('objective'),
    loot: places('loot').length,
  };
}

/** A board with nobody on it and all its marks showing. */
export function previewOf(board: Board): Scene {
  const starts = marksOf(board, 'start').map(({ cell }) => cell);
  const features: Feature[] = [
    ...marksOf(board, 'entry').flatMap(({ cell }, index) =>
      starts.includes(cell) ? [] : [{ cell, art: 'entry', name: 'entry point', label: `${index + 1}` }],
    ),
    ...starts.map((cell) => ({ cell, art: 'marker', name: 'start', label: 'S' })),
    ...marksOf(board, 'objective').map(({ cell }) => ({ cell, art: 'objective', name: 'objective', goal: true })),
    ...marksOf(board, 'loot').map(({ cell }) => ({ cell, art: 'loot', name: 'loot' })),
  ];
  return { board, open: [], tokens: [], features };
}
