import { roomAt } from '../../../engine/board/board.js';
import { type Cell, cellsOf, floorOf, isOnRim, range, xOf, yOf } from '../../../engine/board/cells.js';
import { highest, sortedBy } from '../../../engine/lists.js';
import { fieldFrom, reach } from '../../../engine/routes/routes.js';
import {
  companionOf,
  isDog,
  isPlaying,
  isSweep,
  livingOf,
  obstacles,
  partyOf,
  shortened,
  takesOrders,
} from '../figures.js';
import { DOG_LEGS, HOOVES, PERSON, waysFor } from '../mobility.js';
import type { Play } from '../play.js';
import type { Living } from '../state.js';
import { GAITS } from '../tables.js';
import { zombiesInSight } from '../targets.js';
import { takeOff } from './harm.js';
import { travel } from './travel.js';

/** S9 (2), S32 */
export function moveRouters(play: Play): void {
  for (const survivor of partyOf(play).filter((one) => !takesOrders(play, one))) {
    const threats = cellsOf(zombiesInSight(play, survivor.cell));
    survivor.gait = 'run';
    delete survivor.journey;
    flee(play, survivor, 'rout', threats, shortened(survivor, GAITS.run.upTo));
  }
}

/** Cut off: no half of the compass is free of zombies. */
function isCutOff({ board }: Play, from: Cell, threats: readonly Cell[]): boolean {
  const angles = threats
    .map((cell) => Math.atan2(yOf(board, cell) - yOf(board, from), xOf(board, cell) - xOf(board, from)))
    .sort((a, b) => a - b);
  return angles.every(
    (angle, index) => (angles[index + 1] ?? (angles[0] ?? 0) + 2 * Math.PI) - angle <= Math.PI + 1e-9,
  );
}

/** S35: ground that is being swept is walled in, and its only gaps are the entry points. */
function isOpenEdge({ board, mission, entries }: Play, cell: Cell): boolean {
  if (isSweep(mission)) return entries.some((entry) => entry.cell === cell && !entry.sealed);
  return isOnRim(board, cell) && floorOf(board, cell) === 0 && roomAt(board, cell) < 0;
}

/** Further than any two cells of one floor, for a cell on another. */
const OUT_OF_RANGE = 1000;

/** S32, S51: runs from `threats`, and off the table on coming to its edge with move to spare. */
export function flee(play: Play, figure: Living, gait: 'rout' | 'bolt', threats: readonly Cell[], move: number): void {
  if (threats.length === 0) return;
  const { board, vehicle } = play;
  const onHooves = figure.kind === 'horse' || (figure.kind === 'survivor' && companionOf(play, figure, 'horse'));
  const ways = waysFor(play, onHooves ? HOOVES : isDog(figure) ? DOG_LEGS : PERSON);
  const blocked = obstacles(play);
  const field = reach(ways, figure.cell, move, blocked);
  const friends = cellsOf(livingOf(play));
  const isClaimed = (cell: Cell) => cell !== figure.cell && friends.includes(cell);

  const isShelter = (cell: Cell) => roomAt(board, cell) >= 0 || (!!vehicle && range(board, cell, vehicle.cell) < 2);
  const seeksShelter = gait === 'rout' && !isShelter(figure.cell) && isCutOff(play, figure.cell, threats);
  const around = seeksShelter ? fieldFrom(ways, [figure.cell], { blocked }) : undefined;
  const shelter = around?.nearest(1, (cell) => isShelter(cell) && !isClaimed(cell))[0];
  if (around && shelter !== undefined) {
    travel(play, figure, { gait, route: around.wayTo(shelter).filter((cell) => field.at(cell) < Infinity), isClaimed });
    return;
  }

  const nearestFirst = sortedBy(threats, (threat) => Math.min(OUT_OF_RANGE, range(board, threat, figure.cell)));
  const clearance = (cell: Cell, toBeat: number) => {
    let least = OUT_OF_RANGE;
    for (let next = 0; next < threats.length && least > toBeat; next++)
      least = Math.min(least, range(board, nearestFirst[next] as Cell, cell));
    return least;
  };
  const free = field.cells().filter((cell) => !isClaimed(cell));
  const to = highest(free, 1, clearance)[0] ?? figure.cell;
  travel(play, figure, { gait, route: field.wayTo(to), isClaimed });
  if (isOpenEdge(play, to) && move - field.at(to) >= 1 && figure.cell === to && isPlaying(figure))
    takeOff(play, figure, 'fled');
}
