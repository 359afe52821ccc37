// B21: what a mission can be about on this table.

import { type Cell, cellsWithin, range } from '../../engine/board/cells.js';
import { findAim } from '../../kit/missions/aims.js';
import { wayOut } from '../../kit/missions/objectives.js';
import type { Objective, Stage } from '../../kit/missions/stage.js';
import { activeAim } from '../../kit/missions/standing.js';
import { nerveOf } from './combat.js';
import { livingOf, unitOf, zombieName } from './figures.js';
import { entriesOf, isAt, livingSee } from './ground.js';
import type { Site, Soldier, State } from './state.js';
import { MOST_ZOMBIES, NEARBY, POST_RADIUS } from './tables.js';
import { OBJECTIVES } from './wording/labels.js';

export const isWayOutOpen = (state: State): boolean => activeAim(STAGE, state, 'reach', 'exit') !== undefined;
export const isOnPost = ({ board, base }: State, cell: Cell): boolean => range(board, base, cell) <= POST_RADIUS;

const unlaid = ({ sites }: State): Site[] => sites.filter(({ workLeft }) => workLeft > 0);
export const sitesLeft = (state: State): Site[] => (activeAim(STAGE, state, 'work', 'charges') ? unlaid(state) : []);

const around = ({ board }: State, spot: Cell) =>
  cellsWithin(board, spot, NEARBY).filter((cell) => isAt(board, cell, spot));
const fates = ({ soldiers }: State) => soldiers.map(({ fate }) => fate);

const charges: Objective<State> = {
  ...OBJECTIVES.charges,
  counts: 'things',
  tally: (state) => ({ done: state.sites.length - unlaid(state).length, need: state.sites.length }),
  spots: (state) => unlaid(state).map(({ cell }) => ({ cell, area: () => around(state, cell) })),
};

const post: Objective<State> = {
  ...OBJECTIVES.post,
  tally: (state) => ({ done: Number(!state.overrun && livingOf(state).length > 0), need: 1 }),
  hopes: ({ overrun }) => Number(!overrun),
  spots: (state) => [
    {
      cell: state.base,
      isHeld: livingOf(state).some(({ cell }) => isOnPost(state, cell)),
      area: () => cellsWithin(state.board, state.base, POST_RADIUS),
    },
  ],
};

export const STAGE: Stage<State> = {
  winners: ['squads', 'horde'],
  objectives: { reach: { exit: wayOut(fates) }, work: { charges }, hold: { post } },
  party: livingOf,
  fates,
  actorOf: (_, { squad }: Soldier) => squad,
  burdens: ['pins'],
  lacks: ['door'],
  tests: { order: (_, soldier: Soldier) => ({ dice: 2, sides: 6, upTo: nerveOf(soldier) }) },
  horde: ({ zombies }) => zombies,
  nameOf: zombieName,
  unitOf,
  sees: (state, from, { cell }) => livingSee(state, from, cell),
  entries: entriesOf,
  raiseAlarm: (state, by) => ({ ...state, din: Math.min(MOST_ZOMBIES, Math.max(0, (state.din ?? 0) + by)) }),
  exit: (state) =>
    findAim(state.mission, 'reach', 'exit') && {
      name: OBJECTIVES.exit,
      cell: state.base,
      area: () => (isWayOutOpen(state) ? around(state, state.base) : []),
    },
};
