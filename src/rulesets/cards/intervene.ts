// Changes from outside the round: latecomers, and /gm.

import { cellName } from '../../engine/board/cell-names.js';
import type { Cell } from '../../engine/board/cells.js';
import type { Intervention } from '../../engine/contract/intervention.js';
import type { Audience, Change, Entrant } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { accept, type Checked, checked, refuse, refuseIf } from '../../engine/refusal.js';
import { namesakeFault } from '../../kit/figures.js';
import { dialOn, type Powers, rule } from '../../kit/master.js';
import { SAYS } from '../../kit/wording.js';
import type { Event } from './events.js';
import { isOnTable, partyOf, takenCells, whoIsAt, zombieName } from './figures.js';
import { isFooting, roomNear } from './movement.js';
import { outcomeOf } from './outcome.js';
import { retire } from './phases/choices.js';
import { destroy, dropItem, light, setHp, settle } from './phases/harm.js';
import { bringZombies, makeBreed, notice, type Play, played } from './play.js';
import { CARDS, isGun } from './player-cards.js';
import { enlist } from './setup.js';
import type { Human, State, Zombie } from './state.js';
import { HUMAN } from './tables.js';
import { WHY } from './wording/refusals.js';

const COUNTERS = ['health', 'ammunition', 'loot', 'blank'] as const;
export const SPAWNABLE = ['zombie', 'brute', 'burning', 'fire', ...COUNTERS];
const HIGHEST = 200;

const attempt = (state: State, dice: Dice, change: (play: Play) => void) => checked(() => played(state, dice, change));

export function admit(state: State, entrant: Entrant, dice: Dice): Checked<Change<State, Event>> {
  if (outcomeOf(state)) return refuse(SAYS.over);
  if (entrant.side === 'master') return accept({ state: { ...state, masterSeat: entrant.seat }, events: [] });
  const isTurned = ({ seat, fate }: Human) => seat === entrant.seat && (fate === 'turned' || fate === 'retired');
  if (!state.welcome && state.humans.some(isTurned)) return refuse(WHY.unwelcome);
  const namesake = namesakeFault(entrant, state.humans);
  if (namesake) return refuse(namesake);
  return attempt(state, dice, (play) => {
    for (const human of play.humans.filter(isTurned)) retire(play, human);
    const known = play.humans.length;
    enlist(play, [entrant], partyOf(play)[0]?.cell ?? play.site);
    for (const human of play.humans.slice(known)) notice(play, human, 'entered');
  });
}

function spawn(play: Play, what: string, at: Cell, count: number): number {
  const kind = COUNTERS.find((counter) => counter === what);
  if (kind || what === 'fire') {
    const cells = !kind && count === 1 ? [at] : roomNear(play, at, count);
    if (kind) play.counters = [...play.counters, ...cells.map((cell) => ({ kind, covered: false, cell }))];
    else light(play, cells);
    return cells.length;
  }
  const zombies = bringZombies(play, at, count);
  for (const zombie of zombies) {
    if (what === 'brute') makeBreed(zombie, what);
    if (what === 'burning') zombie.burning = true;
  }
  return zombies.length;
}

function remove(play: Play, figure: Human | Zombie): void {
  if ('breed' in figure) destroy(play, figure);
  else {
    figure.fate = 'removed';
    settle(play, figure);
    dropItem(play, figure);
  }
}

function gunDial(figure: Human | Zombie, field: 'loaded' | 'carried') {
  const gun = 'cards' in figure && figure.cards.find(({ id }) => isGun(id));
  return gun && dialOn(gun, field, field === 'loaded' ? (CARDS[gun.id].loaded ?? 0) : HIGHEST);
}

const POWERS: Powers<Play, Human | Zombie> = {
  spawnable: () => SPAWNABLE,
  fields: {
    hp: (play, figure) =>
      'breed' in figure
        ? { least: 1, most: HIGHEST, set: (hp) => Object.assign(figure, { hp, full: Math.max(figure.full, hp) }) }
        : { most: HUMAN.hp, set: (hp) => setHp(play, figure, hp) },
    loaded: (_, figure) => gunDial(figure, 'loaded'),
    carried: (_, figure) => gunDial(figure, 'carried'),
  },
  canStand: ({ board }, cell) => isFooting(board, cell),
  figureNamed: (play, token) =>
    play.zombies.find((zombie) => zombieName(play, zombie) === token) ??
    play.humans.find((human) => human.name === token && isOnTable(human)),
  spawn,
  move(play, figure, cell) {
    refuseIf(takenCells(play).has(cell) && WHY.taken(whoIsAt(play, cell), cellName(play.board, cell)));
    figure.cell = cell;
  },
  remove,
};

export const EDITABLE = Object.keys(POWERS.fields);

export const intervene = (state: State, change: Intervention, _: Audience, dice: Dice) =>
  attempt(state, dice, (play) => rule(POWERS, play, change));
