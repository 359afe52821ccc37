// S54: the tabletop game's advice, each piece when it applies. They read only what the party can see.

import { roomAt } from '../../../engine/board/board.js';
import { type Cell, range } from '../../../engine/board/cells.js';
import { cellsThroughDoors } from '../doors.js';
import { healthOf, partyOf } from '../figures.js';
import { goalIn } from '../stage.js';
import type { Survivor } from '../state.js';
import { WEAPONS } from '../tables.js';
import { turnsToContact, zombiesInSight } from '../targets.js';
import type { View } from '../view.js';

const SAFE_GAP = { from: 8, to: 12 };
const CROWD = 10;

interface Moment {
  readonly view: View;
  readonly survivor: Survivor;
  /** In sight; nearer than is safe; and able to make contact this turn. */
  readonly seen: number;
  readonly near: number;
  readonly closing: number;
}

const isHoldingOut = (view: View): boolean => ['survive', 'hold'].includes(goalIn(view).aim.kind);

const isByStreetDoor = (view: View, cell: Cell): boolean =>
  roomAt(view.board, cell) < 0 && cellsThroughDoors(view, cell).length > 0;

/** Most pressing first. */
const HINTS: readonly { id: string; applies(moment: Moment): boolean; says(name: string): string }[] = [
  {
    id: 'run',
    applies: ({ view, survivor, seen, near }) =>
      !isHoldingOut(view) && near > 0 && (healthOf(survivor) * 2 <= survivor.health || seen >= CROWD),
    says: (name) => `Running away is allowed. ${name} can outrun all but a runner, and the living get another day.`,
  },
  {
    id: 'group',
    applies: ({ closing }) => closing > 1,
    says: (name) => `One zombie can be fought; a group cannot. ${name} strikes once a turn, and each of them bites.`,
  },
  {
    id: 'ammunition',
    applies: ({ survivor: { weapon, loaded, reloads }, seen }) =>
      weapon !== undefined && seen > 0 && reloads === 0 && loaded > 0 && loaded * 2 <= WEAPONS[weapon].holds,
    says: (name) => `Do not waste ammunition. ${name} has no reload left, and only about one shot in three kills.`,
  },
  {
    id: 'doorways',
    applies: ({ view, survivor }) => isByStreetDoor(view, survivor.cell),
    says: (name) => `Keep to the open and away from doorways. Whatever is inside will come out on top of ${name}.`,
  },
  {
    id: 'move',
    applies: ({ view, survivor, seen }) =>
      view.turn > 1 && survivor.gait === 'still' && seen > 1 && !isHoldingOut(view),
    says: (name) => `Keep moving. The dead know where ${name} is, and more arrive than anyone can shoot.`,
  },
  {
    id: 'distance',
    applies: ({ near, closing }) => near > 0 && closing === 0,
    says: (name) =>
      `Stay ${SAFE_GAP.from} to ${SAFE_GAP.to} away. From there ${name} can shoot, and still has a turn to get clear.`,
  },
];

/** Each is given once in a game. */
export function hintIn(view: View): { id: string; text: string } | undefined {
  const fresh = HINTS.filter(({ id }) => !view.advised?.includes(id));
  if (view.seesAll || fresh.length === 0) return undefined;
  const moments = partyOf(view).map((survivor): Moment => {
    const zombies = zombiesInSight(view, survivor.cell);
    return {
      view,
      survivor,
      seen: zombies.length,
      near: zombies.filter(({ cell }) => range(view.board, survivor.cell, cell) < SAFE_GAP.from).length,
      closing: zombies.filter((zombie) => turnsToContact(view, survivor.cell, zombie) <= 1).length,
    };
  });
  return fresh.flatMap(({ id, applies, says }) =>
    moments.filter(applies).map(({ survivor }) => ({ id, text: says(survivor.name) })),
  )[0];
}
