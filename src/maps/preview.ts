import { BARRIERS, type Board, doorsOf, GROUNDS, type Mark, marksOf } from '../engine/board/board.js';
import { cellName } from '../engine/board/cell-names.js';
import { allCells, type Cell, cellsOf, cellsWithin } from '../engine/board/cells.js';
import type { Feature, Scene, Zone } from '../engine/contract/scene.js';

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

export const looksWet = ({ origin }: Board): boolean =>
  origin !== undefined && origin.blue.length > origin.ground.length / 10 && !origin.edits.water && !origin.edits.solid;

/** What was made of each layer, and whatever else a group should know of how its file was read. */
export function notesOn(board: Board): string[] {
  const { origin } = board;
  if (!origin) return [];
  const layers = origin.tiled?.layers ?? [];
  const used = layers.flatMap(({ name, roles }) => (roles.length > 0 ? `${name} (${roles.join(', ')})` : []));
  const ignored = layers.flatMap(({ name, roles, isHidden }) =>
    roles.length > 0 ? [] : isHidden ? `${name} (hidden)` : name,
  );
  return [
    ...(origin.tiled
      ? [`Layers used: ${used.join(', ') || 'none'}.`, `Layers ignored: ${ignored.join(', ') || 'none'}.`]
      : []),
    ...origin.notes,
    ...(looksWet(board)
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
  // On a large map an icon is a speck, and a picture hides what has been blocked off.
  const around = (cells: Cell[]) =>
    cells.flatMap((cell) => cellsWithin(board, cell, Math.max(board.width, board.height) >> 5));
  const isBlocked = (cell: Cell) =>
    board.backdrop && (['rock', 'water'] as const).some((kind) => board.ground[cell] === GROUNDS[kind]);
  const zones: Zone[] = [
    { name: 'blocked off', tone: 'poor', cells: allCells(board).filter(isBlocked) },
    { name: 'the dead', tone: 'danger', cells: around(cellsOf(features.filter(({ art }) => art === 'entry'))) },
    { name: 'the party', tone: 'good', cells: around(starts) },
  ];
  return { board, open: board.ajar ?? [], tokens: [], features, zones: zones.filter(({ cells }) => cells.length > 0) };
}
