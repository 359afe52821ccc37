// H13: the first turn has the dead in sight, near enough to matter and far enough to go round.

import { roomAt } from '../../../engine/board/board.js';
import { type Cell, cellsOf, cellsWithin, rangeToNearest } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { partyOf, takenCells } from '../figures.js';
import { TURNED } from '../house/tables.js';
import { isFooting } from '../mobility.js';
import type { Play } from '../play.js';
import type { Zombie } from '../state.js';
import { canSee } from '../targets.js';
import { distancesFrom } from './ground.js';
import { newZombie } from './horde.js';

export const OPENING = { nearest: 5, best: 8, furthest: 10, apart: 2 };

/** One more than half the party, brought in from the horde's far edge where there are any to bring. */
export function placeOpeningThreat(play: Play): void {
  const { board, start, exit } = play;
  const party = cellsOf(partyOf(play));
  const gap = (cell: Cell) => rangeToNearest(board, party, cell);
  const watchers = (cell: Cell) => party.filter((eye) => canSee(play, eye, cell)).length;
  const ground = cellsWithin(board, start, OPENING.furthest + 3).filter(
    (cell) => isFooting(board, cell) && gap(cell) <= OPENING.furthest && watchers(cell) > 0,
  );
  const roomy = ground.filter((cell) => gap(cell) >= OPENING.nearest);
  // A cramped map gets one, as far off as it can be seen.
  const cramped = lowest(ground, (cell) => -gap(cell));
  const spots = roomy.length > 0 ? roomy : cramped !== undefined && gap(cramped) >= 2 ? [cramped] : [];
  const toGo = exit === undefined ? undefined : distancesFrom(board, exit);
  const placed = play.zombies.filter(({ cell, lurking }) => !lurking && spots.includes(cell));
  while (placed.length < 1 + Math.ceil(party.length / 2)) {
    const taken = takenCells(play);
    const flaw = (cell: Cell) =>
      Math.abs(gap(cell) - OPENING.best) +
      (toGo ? Math.min(toGo.at(cell), board.ground.length) / 2 : 0) +
      (roomAt(board, cell) === roomAt(board, start) || roomAt(board, cell) < 0 ? 0 : 6) +
      (rangeToNearest(board, cellsOf(placed), cell) < OPENING.apart ? 6 : 0) -
      (6 * watchers(cell)) / party.length;
    const cell = lowest(
      spots.filter((spot) => !taken.has(spot)),
      flaw,
    );
    if (cell === undefined) break;
    const spare = play.zombies.filter(
      (one) => !placed.includes(one) && !one.name && ['walker', 'stumbler'].includes(one.class),
    );
    const zombie = lowest(spare, (one) => -Math.min(gap(one.cell), board.ground.length)) ?? newZombie('stumbler', cell);
    if (!play.zombies.includes(zombie)) play.zombies.push(zombie);
    placed.push(Object.assign(zombie, { cell, lurking: false }));
  }
  bringTurnedForward(play, placed);
}

/** K17: those who have turned are among the first that the party sees, as far as there is room, and are hard to put down. */
function bringTurnedForward(play: Play, inSight: readonly Zombie[]): void {
  for (const turned of play.zombies.filter(({ name }) => name)) {
    const { name } = turned;
    const zombie = inSight.includes(turned) ? turned : (inSight.find((one) => !one.name) ?? turned);
    delete turned.name;
    const { skill, health } = play.strength;
    Object.assign(zombie, { name, class: 'walker', skill: skill + TURNED.skill, health: health + TURNED.health });
  }
}
