// A change is worked out on a private copy of the state, which the phases edit freely.

import { cellsBeside } from '../../engine/board/board.js';
import type { Cell } from '../../engine/board/cells.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { copies, present } from '../../engine/lists.js';
import { freeCellsNear } from '../../engine/routes/routes.js';
import { remember } from '../../engine/sight/fog.js';
import { type ItemUse, unitNamed } from '../../kit/missions/mission.js';
import { doorState } from './doors.js';
import type { Event, Shock, Sighting } from './events.js';
import { mightOf, takenCells, zombieName } from './figures.js';
import { refit } from './house/items.js';
import { PROOF_AGAINST, shows } from './house/knacks.js';
import { metAfter } from './house/memory.js';
import { isFooting, NEARBY, PLANNER, type Traveller, waysFor } from './mobility.js';
import type { State, Survivor, Zombie } from './state.js';
import { hasHouseRules } from './terms.js';
import { partySight, spottedAmong } from './view.js';

export interface Play extends State {
  readonly dice: Dice;
  readonly events: Event[];
  /** What the party saw when it last looked round. */
  sight: Uint8Array;
  /** The latest `sight` to have been added to `explored`. */
  remembered: Uint8Array | undefined;
  /** S28: who must test morale this turn, and the first reason why. */
  readonly shaken: Map<Survivor, Shock>;
  /** S15: zombies that have used this turn's move in coming out of a building. */
  readonly spent: Set<Zombie>;
  /** H10: items whose effects the kit is to run once the turn is over. */
  readonly uses: ItemUse[];
}

/** Figures, entries and lifts are copied; any list or record inside one must be replaced, not edited. */
export function begin(state: State, dice: Dice, sight = partySight(state)): Play {
  // The new keys come first: see `extended`.
  return {
    dice,
    events: [],
    sight,
    shaken: new Map(),
    spent: new Set(),
    uses: [],
    remembered: undefined,
    ...state,
    survivors: copies(state.survivors),
    companions: copies(state.companions),
    zombies: copies(state.zombies),
    entries: copies(state.entries),
    lifts: copies(state.lifts),
  };
}

export function finish(play: Play): Change<State, Event> {
  lookRound(play);
  if (hasHouseRules(play)) for (const survivor of play.survivors) refit(play, survivor);
  const {
    dice: _dice,
    sight: _sight,
    shaken: _shaken,
    spent: _spent,
    uses: _uses,
    remembered: _remembered,
    events,
    ...state
  } = play;
  return { state, events };
}

export function tell(play: Play, event: Event, witnessed = true): void {
  if (!witnessed) event.unseen = true;
  play.events.push(event);
}

export const isSeen = (play: Play, zombie: Zombie): boolean =>
  zombie.number > 0 && spottedAmong(play, play.sight, [zombie]).length > 0;

export const sightingOf = (play: Play, zombie: Zombie): Sighting => ({
  name: present(unitNamed(play.mission, zombie.profile)?.name, zombieName(play.board, zombie)).join(' '),
  was: zombie.name,
  class: zombie.class,
  health: mightOf(play, zombie, 'health'),
  cell: zombie.cell,
});

export function shake(play: Play, survivor: Survivor, shock: Shock): void {
  const proof = PROOF_AGAINST[shock];
  if (!play.shaken.has(survivor) && !(proof && shows(play, survivor, proof))) play.shaken.set(survivor, shock);
}

/** G7: brings the party's knowledge up to date. New zombies are numbered in reading order, which tells nothing. */
export function lookRound(play: Play): void {
  play.sight = partySight(play);
  if (play.remembered !== play.sight) play.explored = remember(play.explored, play.sight);
  play.remembered = play.sight;
  noticeDoors(play);
  const seen = spottedAmong(play, play.sight, play.zombies);
  const fresh = seen.filter(({ number }) => number === 0);
  for (const zombie of fresh.sort((a, b) => a.cell - b.cell)) zombie.number = ++play.sighted;
  if (hasHouseRules(play)) play.met = metAfter(play, play.sight, seen);
  if (fresh.length > 0) tell(play, { kind: 'spotted', zombies: fresh.map((zombie) => sightingOf(play, zombie)) });
}

function noticeDoors(play: Play): void {
  const { board, doors, sight } = play;
  const noticed = doors.filter(
    ({ edge, is, seems }) => is !== seems && cellsBeside(board, edge).some((at) => sight[at]),
  );
  if (noticed.length === 0) return;
  // A door that is as it was built leaves the list, which then cannot tell of unseen comings and goings.
  play.doors = doors
    .map((door) => (noticed.includes(door) ? { ...door, seems: door.is } : door))
    .filter(({ edge, is, seems }) => is !== seems || is !== doorState({ board, doors: [] }, edge));
}

/** The free cells nearest to `around`, which are then marked in `taken`. */
export function roomNear(play: Play, around: Cell, count: number, taken = takenCells(play)): Cell[] {
  const within = (traveller: Traveller) =>
    freeCellsNear(waysFor(play, traveller), around, count, (cell) => !taken.has(cell) && isFooting(play.board, cell));
  const near = within(NEARBY);
  // A full room spills through its doors.
  const cells = near.length < count ? within(PLANNER) : near;
  for (const cell of cells) taken.add(cell);
  return cells;
}
