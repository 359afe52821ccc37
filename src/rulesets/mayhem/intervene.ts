// Changes from outside the round: latecomers, and the game master's hand.

import { refuseIf } from '../../engine/refusal.js';
import { freeCellsNear } from '../../engine/routes/routes.js';
import { dialOn, type Powers } from '../../kit/effects/master.js';
import { latecomers } from '../../kit/figures.js';
import { isFooting } from './ground.js';
import { spawn } from './phases/spawn.js';
import { begin, finish, harm, type Play, place } from './play.js';
import { deadAmong, type Profile } from './profiles.js';
import { withBookUnits } from './scenario.js';
import { enlist } from './setup.js';
import type { Figure, Model, State } from './state.js';
import { isModel, profileOf, tallyKey, unitOf } from './view.js';
import { figureNamed, namedModels } from './wording/names.js';
import { WHY } from './wording/refusals.js';

const HIGHEST = { wounds: 30, tally: 999 };

export const admit = latecomers(
  { begin, finish },
  (state: State) => [...state.leaders, ...namedModels(state)],
  (play, entrant) => {
    enlist(play, entrant, (play.models[0] as Model).cell);
    refuseIf(play.models.at(-1)?.unit !== play.units.at(-1)?.id && WHY.noRoom);
  },
);

export const POWERS: Powers<State, Play, Figure> = {
  begin,
  finish,
  spawnable: (mission) => deadAmong(withBookUnits((mission?.units ?? []) as Profile[])),
  toughness: 'wounds',
  fields: {
    wounds: (play, figure) => ({
      value: figure.wounds,
      most: HIGHEST.wounds,
      set: (value) => harm(play, figure, figure.wounds - value),
    }),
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
  hurt: (play, figure, by) =>
    harm(play, figure, Math.max(by, Math.min(0, figure.wounds - profileOf(play, figure).wounds))),
};
