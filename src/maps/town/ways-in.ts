import { type Board, type Mark, roomAt } from '../../engine/board/board.js';
import { allCells, bearing, type Cell, isOnRim, range, xOf, yOf } from '../../engine/board/cells.js';
import { terrainOf } from '../../engine/board/terrain.js';
import { lowest } from '../../engine/lists.js';
import { fieldFrom, stepsFrom } from '../../engine/routes/routes.js';
import { ON_FOOT, waysOf } from '../../engine/routes/ways.js';
import { spreadOut } from '../spread.js';

interface Place {
  readonly cell: Cell;
  readonly label?: string;
}

const ENTRIES = 7;

/** Adds the start, an objective about a table's length from it, and entry points, at streets' ends where it can. */
export function markWaysIn(board: Board, ends: readonly Place[]): Board {
  const ways = waysOf(terrainOf(board), ON_FOOT);
  const length = (board.width + board.height) / 2;
  const rim = allCells(board).filter(
    (cell) => isOnRim(board, cell) && roomAt(board, cell) < 0 && stepsFrom(ways, cell).length >= 3,
  );
  const goals: Place[] = [...ends, ...rim.map((cell) => ({ cell }))];
  const trips = ends.slice(0, 6).map((start) => {
    const field = fieldFrom(ways, [start.cell]);
    const flawOf = ({ cell, label }: Place) => {
      const miss = Math.abs(field.at(cell) / length - 1.04);
      const across = Math.abs(xOf(board, cell) - xOf(board, start.cell));
      const down = Math.abs(yOf(board, cell) - yOf(board, start.cell));
      // A trip down one road would leave the party nothing to choose.
      const isStraight = Math.min(across, down) < length / 8;
      return miss + (miss > 0.095 ? 1 : 0) + (label ? 0 : 0.2) + (isStraight ? 0.4 : 0);
    };
    const goal = lowest(goals, flawOf) as Place;
    return { start, goal, field, flaw: flawOf(goal) };
  });
  const trip = lowest(trips, ({ flaw }) => flaw);
  if (!trip) throw new Error('No street leaves the town');
  const { start, goal, field } = trip;
  const isApart = (cell: Cell) =>
    field.at(cell) < Infinity && range(board, cell, goal.cell) > 4 && range(board, cell, start.cell) > length / 4;
  const streets = ends.map(({ cell }) => cell).filter(isApart);
  const onStreets = spreadOut(board, streets, [start.cell], ENTRIES - 1);
  const others = spreadOut(
    board,
    rim.filter(isApart),
    [start.cell, goal.cell, ...onStreets],
    ENTRIES - 1 - onStreets.length,
  );
  const clockwise = (cell: Cell) => Math.atan2(board.width / 2 - xOf(board, cell), yOf(board, cell) - board.height / 2);
  const entries = [start.cell, ...onStreets, ...others]
    .sort((a, b) => clockwise(a) - clockwise(b))
    .map((cell): Mark => ({ kind: 'entry', cell }));
  return {
    ...board,
    marks: [
      ...entries,
      { kind: 'start', ...start },
      { kind: 'objective', label: `The way ${bearing(board, start.cell, goal.cell)}`, ...goal },
      ...board.marks,
    ],
  };
}
