// Changes from outside the round: latecomers, and the game master's hand.

import type { Intervention } from '../../engine/contract/intervention.js';
import type { Audience, Change, Entrant } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { accept, type Checked, checked, refuse } from '../../engine/refusal.js';
import { freeCellsNear } from '../../engine/routes/routes.js';
import { namesakeFault } from '../../kit/figures.js';
import { admitHorde, HORDE_SIDE } from '../../kit/horde-seat.js';
import { dialOn, type Powers, rule } from '../../kit/master.js';
import type { Event } from './events.js';
import { isFooting } from './ground.js';
import { outcomeOf } from './outcome.js';
import { spawn } from './phases/spawn.js';
import { begin, finish, harm, type Play, place } from './play.js';
import { deadAmong } from './profiles.js';
import { enlist } from './setup.js';
import type { Figure, State } from './state.js';
import { isModel, tallyKey, unitOf } from './view.js';
import { figureNamed, namedModels } from './wording/names.js';
import { WHY } from './wording/refusals.js';

const HIGHEST = { wounds: 30, tally: 999 };

export function admit(state: State, entrant: Entrant, dice: Dice): Checked<Change<State, Event>> {
  const [friend] = state.models;
  if (!friend || outcomeOf(state)) return refuse(WHY.over);
  if (entrant.side === HORDE_SIDE.id) return admitHorde(state, entrant.seat);
  const namesake = namesakeFault(entrant, [...state.leaders, ...namedModels(state)]);
  if (namesake) return refuse(namesake);
  const play = begin(state, dice);
  enlist(play, entrant, friend.cell);
  const isPlaced = play.models.at(-1)?.unit === play.units.at(-1)?.id;
  return isPlaced ? accept(finish(play)) : refuse(WHY.noRoom);
}

const POWERS: Powers<Play, Figure> = {
  spawnable: ({ mission }) => deadAmong(mission.units),
  fields: {
    wounds: (play, figure) => ({ most: HIGHEST.wounds, set: (value) => harm(play, figure, figure.wounds - value) }),
    tally: (play, figure) =>
      isModel(figure) && dialOn(play.tallies, tallyKey(play, unitOf(play, figure.unit)), HIGHEST.tally),
  },
  canStand: ({ board }, cell) => isFooting(board, cell),
  figureNamed,
  spawn: (play, what, cell, count) => spawn(play, what, count, cell).length,
  move(play, figure, near) {
    const [cell = figure.cell] = freeCellsNear(
      play.ways,
      near,
      1,
      (at) => (play.standing.get(at) ?? figure) === figure,
    );
    place(play, figure, cell);
  },
  remove: (play, figure) => harm(play, figure, figure.wounds),
};

export const EDITABLE = Object.keys(POWERS.fields);

export function intervene(state: State, change: Intervention, _: Audience, dice: Dice): Checked<Change<State, Event>> {
  return checked(() => {
    const play = begin(state, dice);
    play.events.unshift(rule(POWERS, play, change));
    return finish(play);
  });
}
