// Changes from outside the turn: latecomers, and the game master's hand.

import { cellsBeside } from '../../engine/board/board.js';
import type { Cell } from '../../engine/board/cells.js';
import { refuseIf } from '../../engine/refusal.js';
import { remember } from '../../engine/sight/fog.js';
import { type Dial, dialOn, type Powers } from '../../kit/effects/master.js';
import { latecomers } from '../../kit/figures.js';
import { withDoor } from './doors.js';
import { isMortallyHurt, isPlaying, livingOf, partyOf, takenCells, zombieName } from './figures.js';
import { gritOf } from './house/grit.js';
import { mostGrit } from './house/knacks.js';
import { isFooting } from './mobility.js';
import { harmLiving, harmZombie, kill, takeOff } from './phases/harm.js';
import { put } from './phases/travel.js';
import { begin, finish, isSeen, type Play, roomNear } from './play.js';
import { newZombie } from './setup/horde.js';
import { addCompanion, enlist } from './setup/party.js';
import { settledResult } from './stage.js';
import type { Living, State, Zombie } from './state.js';
import { CLASS_NAMES, CLASSES, MOST_FIGURES, MOST_ZOMBIES } from './tables.js';
import { hasHouseRules } from './terms.js';
import { seesAll } from './view.js';
import { WHY } from './wording/refusals.js';

const EDITABLE = ['skill', 'health', 'morale', 'loaded', 'reloads', 'grenades', 'grit'] as const;
const MOST_SPAWNED = 100;
const HIGHEST_VALUE = 30;

export const admit = latecomers(
  { begin, finish },
  (state: State) => [...state.survivors, ...state.companions],
  (play, entrant) => {
    refuseIf(entrant.names.length > MOST_FIGURES && WHY.tooMany);
    enlist(play, entrant, partyOf(play)[0]?.cell ?? play.start);
    if (!settledResult(play)) {
      delete play.closesAfter;
      delete play.isSettled;
    }
  },
);

/** A taken cell is never refused, since whoever stands there may be hidden: the figure goes beside it. */
function relocate(play: Play, figure: Living | Zombie, near: Cell): void {
  const taken = takenCells(play);
  taken.delete(figure.cell);
  const cell = roomNear(play, near, 1, taken)[0] ?? figure.cell;
  if ('class' in figure) Object.assign(figure, { cell, lurking: false, effort: 0 });
  else if (figure.kind !== 'horse') put(play, figure, cell);
  else {
    figure.cell = cell;
    delete figure.leader;
  }
}

function dialOf(play: Play, figure: Living | Zombie, field: (typeof EDITABLE)[number]): Dial | undefined {
  if ('class' in figure)
    return field === 'skill' || field === 'health' ? { ...dialOn(figure, field, 19), least: 1 } : undefined;
  if (figure.kind !== 'survivor') return undefined;
  if (field === 'grit') {
    const spend = (value: number) => {
      figure.gritSpent = mostGrit(figure) - value;
    };
    return hasHouseRules(play) ? { value: gritOf(figure), most: mostGrit(figure), set: spend } : undefined;
  }
  const set = (value: number) => {
    figure[field] = value;
    if (isMortallyHurt(figure)) kill(play, figure, false);
  };
  return { value: figure[field], most: HIGHEST_VALUE, set };
}

/** A zombie drops a class for each point, and the living take or shed a wound in the chest. */
function hurt(play: Play, figure: Living | Zombie, by: number): void {
  if (by < 0 && !('class' in figure)) figure.wounds = figure.wounds.slice(0, by);
  for (let point = 0; point < by; point++) {
    if (!('class' in figure)) {
      if (isPlaying(figure)) harmLiving(play, figure, { wound: { place: 'chest' } }, false);
    } else if (play.zombies.includes(figure)) harmZombie(play, figure, { becomes: CLASSES[figure.class].dropsTo });
  }
}

export const POWERS: Powers<State, Play, Living | Zombie> = {
  begin,
  finish,
  spawnable: () => CLASS_NAMES,
  toughness: 'health',
  fields: Object.fromEntries(EDITABLE.map((field) => [field, (play, figure) => dialOf(play, figure, field)])),
  canStand: ({ board }, cell) => isFooting(board, cell),
  figureNamed: (play, who, audience) =>
    livingOf(play).find(({ name }) => name === who) ??
    play.zombies.find(
      (zombie) => zombieName(play.board, zombie) === who && (seesAll(audience) || isSeen(play, zombie)),
    ),
  spawn(play, what, cell, count) {
    refuseIf((count < 1 || count > MOST_SPAWNED) && WHY.spawnCount(MOST_SPAWNED));
    const cells = roomNear(play, cell, count).slice(0, Math.max(0, MOST_ZOMBIES - play.zombies.length));
    play.zombies.push(...cells.map((at) => newZombie(what as Zombie['class'], at)));
    // How many there was room for would tell of the unseen.
    return count;
  },
  move: relocate,
  remove: (play, figure) => ('class' in figure ? harmZombie(play, figure, {}) : takeOff(play, figure, 'fled')),
  hurt,
  bringOn: (play, name, cell) => addCompanion(play, 'civilian', name, cell),
  setDoors(play, doors, is) {
    for (const door of doors) play.doors = withDoor(play, door, is);
  },
  reveal(play, cells) {
    const shown = new Uint8Array(play.sight.length);
    for (const cell of cells) shown[cell] = 1;
    play.explored = remember(play.explored, shown);
    for (const zombie of play.zombies) if (shown[zombie.cell]) zombie.lurking = false;
  },
  isWitnessed(before, play, change) {
    if (change.kind === 'reveal' || play.companions.length > before.companions.length) return true;
    if (change.kind === 'terrain') return change.cells.some((cell) => play.sight[cell]);
    if (change.kind === 'door')
      return change.edges.some((door) => cellsBeside(play.board, door).some((at) => play.sight[at]));
    const endsInSight = !('cell' in change) || play.sight[change.cell] === 1;
    if (change.kind === 'spawn') return endsInSight;
    const known = POWERS.figureNamed(begin(before, play.dice, play.sight), change.token, 'public');
    return known !== undefined && (endsInSight || !('class' in known));
  },
};
