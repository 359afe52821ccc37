import { BARRIERS, type Board, doorsOf, GROUNDS, type Mark, marksOf } from '../engine/board/board.js';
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
    solid: board.ground.split(GROUNDS.rock).length - 1,
    buildings: board.buildings.length,
    entries: places('entry'),
    start: places('start'),
    objectives: places('objective'),
    loot: places('loot').length,
  };
}

/** What was made of each layer, and whatever else a group should know of how its file was read. */
export function notesOn({ origin }: Board): string[] {
  if (!origin) return [];
  const layers = origin.tiled?.layers ?? [];
  const used = layers.flatMap(({ name, roles }) => (roles.length > 0 ? `${name} (${roles.join(', ')})` : []));
  const ignored = layers.flatMap(({ name, roles, isHidden }) =>
    roles.length > 0 ? [] : isHidden ? `${name} (hidden)` : name,
  );
  const isWet = origin.blue.length > origin.ground.length / 10 && !origin.edits.water && !origin.edits.solid;
  return [
    ...(origin.tiled
      ? [`Layers used: ${used.join(', ') || 'none'}.`, `Layers ignored: ${ignored.join(', ') || 'none'}.`]
      : []),
    ...origin.notes,
    ...(isWet
      ? ['The picture seems to show water. It can be walked on until you mark it as water: "blue" names those cells.']
      : []),
  ];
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
  return { board, open: board.ajar ?? [], tokens: [], features };
}
