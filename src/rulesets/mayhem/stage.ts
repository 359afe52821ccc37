// M27: what a mission can be about on this table.

import { extended } from '../../engine/extended.js';
import { type Aim, countFor } from '../../kit/missions/aims.js';
import { wayOut } from '../../kit/missions/objectives.js';
import type { Objective, Spot, Stage } from '../../kit/missions/stage.js';
import { activeAim } from '../../kit/missions/standing.js';
import { handOut } from './gifts.js';
import { areaAround, groundOf } from './ground.js';
import { canAim } from './sights.js';
import type { Model, State, Zombie } from './state.js';
import { isHeld, playersIn, profileOf } from './view.js';
import { LABELS, OBJECTIVES } from './wording/labels.js';
import { figureCalled, figureName } from './wording/names.js';
import { summaryOf } from './wording/result.js';

const fates = ({ units }: State) => units.map(({ fate }) => fate);
const quarryIn = ({ zombies }: State) => zombies.filter(({ isQuarry }) => isQuarry);
const turnsToQuarry = ({ mission, turn }: State) => (mission.quarry?.turn ?? 0) - turn;

/** No more than one for each player. */
export const mustHold = (state: State, aim: Aim): number => Math.min(countFor(aim, playersIn(state)), playersIn(state));

function zonesIn(state: State): Spot[] {
  return state.zones.map((cell) => ({
    cell,
    isHeld: isHeld(state, cell),
    area: () => areaAround(state.board, cell).cells,
  }));
}

const zones: Objective<State> = {
  ...OBJECTIVES.zones,
  counts: 'things',
  tally: (state, aim) => ({ done: zonesIn(state).filter(({ isHeld }) => isHeld).length, need: mustHold(state, aim) }),
  spots: zonesIn,
};

const quarry: Objective<State> = {
  ...OBJECTIVES.quarry,
  tally(state) {
    const left = quarryIn(state).length;
    const isSlain = left === 0 && turnsToQuarry(state) <= 0 && fates(state).some((fate) => fate !== 'dead');
    return { done: Number(isSlain), need: Math.max(1, left) };
  },
  spots: quarryIn,
  note: (state) => (turnsToQuarry(state) > 0 ? OBJECTIVES.quarryDue(turnsToQuarry(state)) : undefined),
};

export const isWayOutOpen = (state: State): boolean => activeAim(STAGE, state, 'reach', 'exit') !== undefined;

export const STAGE: Stage<State> = {
  winners: ['party', 'horde'],
  objectives: { reach: { exit: wayOut(fates) }, hold: { zones }, destroy: { quarry } },
  party: (state) => state.models.map((model) => extended(model, { name: figureName(state, model) })),
  fates,
  headOf: ({ unit }: Model) => unit,
  actorOf: (_, { unit }: Model) => unit,
  mention: figureCalled,
  lacks: ['door'],
  tests: { leadership: (state, model: Model) => ({ dice: 2, sides: 6, upTo: profileOf(state, model).leadership }) },
  hand: handOut,
  gear: ({ mission }) => [LABELS.tally, ...new Set(mission.force)],
  horde: ({ zombies }) => zombies,
  nameOf: figureName,
  unitOf: ({ kind }: Zombie) => kind,
  sees: ({ board, gloom }, from, { cell }) =>
    canAim({ board, gloom, terrain: groundOf(board).terrain }, from, cell, Infinity),
  entries: ({ entries }) => entries,
  exit(state) {
    const { board, exit } = state;
    if (exit === undefined) return undefined;
    return {
      name: OBJECTIVES.exit,
      cell: exit,
      area: () => (isWayOutOpen(state) ? areaAround(board, exit).cells : []),
    };
  },
  summary: summaryOf,
};
