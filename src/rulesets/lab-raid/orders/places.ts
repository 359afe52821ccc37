// How orders name the bunker's areas and cells.
import { type Board, roomAt } from '../../../engine/board/board.js';
import { cellName } from '../../../engine/board/cell-names.js';
import type { Cell } from '../../../engine/board/cells.js';
import { type Area, areaAt, areasOf } from '../bunker/areas.js';
import { WHY } from '../wording/refusals.js';
import type { Place } from './order.js';

export const placeOf = ({ index, middle }: Area): Place => ({ cell: middle, area: index });
export const nameOfPlace = (board: Board, { cell, area }: Place): string =>
  area === undefined ? cellName(board, cell) : areaAt(board, cell).name;

/** Each area goes by its number, its room's name, or both. */
export const areaNames = <Value>(board: Board, toValue: (area: Area) => Value) =>
  areasOf(board).map((area) => ({
    value: toValue(area),
    name: `${area.index + 1}`,
    also: [area.name, board.rooms[area.index]?.name ?? ''],
    label: area.name,
  }));

export const PLACES = {
  kind: 'cell',
  cells: {
    toValue: (cell: Cell): Place => ({ cell }),
    ofValue: ({ cell, area }: Place) => (area === undefined ? cell : undefined),
  },
  sifted: true,
} as const;

export const placesAmong = (board: Board, cells: readonly Cell[]): Place[] => [
  ...areasOf(board).map(placeOf),
  ...[...new Set(cells)].map((cell) => ({ cell })),
];

export const placeFault = (board: Board, place: Place | undefined): string | undefined =>
  place && roomAt(board, place.cell) < 0 ? WHY.outside(cellName(board, place.cell)) : undefined;
