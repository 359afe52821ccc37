// Changes from outside the turn: latecomers, and the game master's hand.

import type { Cell } from '../../engine/board/cells.js';
import type { Intervention } from '../../engine/contract/intervention.js';
import type { Audience, Change, Entrant } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { accept, type Checked, checked, refuse, refuseIf } from '../../engine/refusal.js';
import { namesakeFault } from '../../kit/figures.js';
import { admitHorde, HORDE_SIDE } from '../../kit/horde-seat.js';
import { type Dial, type Powers, rule } from '../../kit/master.js';
import { SAYS } from '../../kit/wording.js';
import type { Event } from './events.js';
import { healthOf, livingOf, partyOf, skillOf, takenCells, zombieName } from './figures.js';
import { isFooting } from './mobility.js';
import { isOver, settledResult } from './outcome.js';
import { harmZombie, kill, takeOff } from './phases/harm.js';
import { put } from './phases/travel.js';
import { begin, finish, isSeen, type Play, roomNear } from './play.js';
import { newZombie } from './setup/horde.js';
import { enlist } from './setup/party.js';
import type { Living, State, Zombie } from './state.js';
import { CLASS_NAMES, MOST_FIGURES, MOST_ZOMBIES } from './tables.js';
import { seesAll } from './view.js';
import { WHY } from './wording/refusals.js';

export const EDITABLE = ['skill', 'health', 'morale', 'loaded', 'reloads', 'grenades'] as const;
const MOST_SPAWNED = 100;
const HIGHEST_VALUE = 30;

export function admit(state: State, entrant: Entrant, dice: Dice): Checked<Change<State, Event>> {
  const [leader] = partyOf(state);
  if (isOver(state) || !leader) return refuse(SAYS.over);
  if (entrant.side === HORDE_SIDE.id) return admitHorde(state, entrant.seat);
  if (entrant.names.length > MOST_FIGURES) return refuse(WHY.tooMany);
  const namesake = namesakeFault(entrant, [...state.survivors, ...state.companions]);
  if (namesake) return refuse(namesake);
  const play = begin(state, dice);
  enlist(play, entrant, leader.cell);
  if (!settledResult(play)) delete play.closesAfter;
  return accept(finish(play));
}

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
  if ('class' in figure || figure.kind !== 'survivor') return undefined;
  const set = (value: number) => {
    figure[field] = value;
    if (healthOf(figure) <= 0 || skillOf(figure) <= 0) kill(play, figure, false);
  };
  return { most: HIGHEST_VALUE, set };
}

const powersOf = (audience: Audience): Powers<Play, Living | Zombie> => ({
  spawnable: () => CLASS_NAMES,
  fields: Object.fromEntries(EDITABLE.map((field) => [field, (play, figure) => dialOf(play, figure, field)])),
  canStand: ({ board }, cell) => isFooting(board, cell),
  figureNamed: (play, who) =>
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
});

export function intervene(
  state: State,
  asked: Intervention,
  audience: Audience,
  dice: Dice,
): Checked<Change<State, Event>> {
  return checked(() => {
    const play = begin(state, dice);
    const known = asked.kind === 'spawn' ? undefined : powersOf('public').figureNamed(play, asked.token);
    const ruling = rule(powersOf(audience), play, asked);
    const { change } = ruling;
    const endsInSight = !('cell' in change) || play.sight[change.cell] === 1;
    const isWitnessed = known ? endsInSight || !('class' in known) : change.kind === 'spawn' && endsInSight;
    play.events.unshift(isWitnessed ? ruling : { ...ruling, unseen: true });
    return finish(play);
  });
}
