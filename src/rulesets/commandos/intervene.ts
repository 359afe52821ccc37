// Changes from outside the turn: latecomers, and the game master's hand.

import type { Intervention } from '../../engine/contract/intervention.js';
import type { Audience, Change, Entrant } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { accept, type Checked, checked, refuse } from '../../engine/refusal.js';
import { namesakeFault } from '../../kit/figures.js';
import { admitHorde, HORDE_SIDE } from '../../kit/horde-seat.js';
import { dialOn, type Powers, rule } from '../../kit/master.js';
import type { Event } from './events.js';
import { livingOf, zombieName } from './figures.js';
import { isWalkable, roomNear } from './ground.js';
import { outcomeOf } from './outcome.js';
import { begin, destroy, finish, type Play, raise } from './play.js';
import { enlist } from './setup.js';
import type { Soldier, State, Zombie } from './state.js';
import { type Grade, STORES } from './tables.js';
import { WHY } from './wording/refusals.js';

export const SPAWNABLE = new Map<string, Grade>([
  ['zombie', 'inexperienced'],
  ['super', 'regular'],
  ['veteran-super', 'veteran'],
]);
const HIGHEST_VALUE = 30;

export function admit(state: State, entrant: Entrant, dice: Dice): Checked<Change<State, Event>> {
  const [guide] = livingOf(state);
  if (!guide || outcomeOf(state)) return refuse(WHY.over);
  if (entrant.side === HORDE_SIDE.id) return admitHorde(state, entrant.seat);
  const namesake = namesakeFault(entrant, state.soldiers);
  if (namesake) return refuse(namesake);
  const play = begin(state, dice);
  const squad = enlist(play, entrant, guide.cell);
  if (squad.length === 0) return refuse(WHY.noRoom);
  play.events.push({ kind: 'joined', names: squad.map(({ name }) => name) });
  return accept(finish(play));
}

const POWERS: Powers<Play, Soldier | Zombie> = {
  spawnable: () => [...SPAWNABLE.keys()],
  fields: {
    pins: (_, figure) => dialOn(figure, 'pins', HIGHEST_VALUE),
    wounds: (_, figure) => dialOn(figure, 'wounds', HIGHEST_VALUE),
    ...Object.fromEntries(
      STORES.map((store) => [store, (_, figure) => 'stores' in figure && dialOn(figure.stores, store, HIGHEST_VALUE)]),
    ),
  },
  canStand: isWalkable,
  figureNamed: (play, token) =>
    livingOf(play).find(({ name }) => name === token) ?? play.zombies.find((one) => zombieName(play, one) === token),
  spawn: (play, what, cell, count) =>
    raise(play, roomNear(play, cell, count), () => SPAWNABLE.get(what) as Grade).length,
  move: (play, figure, cell) => Object.assign(figure, { cell: roomNear(play, cell, 1)[0] ?? figure.cell }),
  remove: (play, figure) => ('number' in figure ? destroy(play, figure) : Object.assign(figure, { fate: 'safe' })),
};

export const EDITABLE = Object.keys(POWERS.fields);

export function intervene(state: State, change: Intervention, _: Audience, dice: Dice): Checked<Change<State, Event>> {
  return checked(() => {
    const play = begin(state, dice);
    play.events.unshift(rule(POWERS, play, change));
    return finish(play);
  });
}
