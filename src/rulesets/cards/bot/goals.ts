import { type Cell, cellsOf } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { fieldToward } from '../../../engine/routes/routes.js';
import { sideErrands } from '../../../kit/bot.js';
import { destinationOf } from '../../../kit/figures.js';
import { nextGoal } from '../../../kit/missions/standing.js';
import { humanOf, isPlayer, isStanding, wardOf } from '../figures.js';
import { isFooting, waysFor } from '../movement.js';
import { zombiesIn } from '../orders/things.js';
import { bearerOf, STAGE } from '../stage.js';
import type { Human, View } from '../state.js';

export interface Goal {
  readonly cells: readonly Cell[];
  /** How far short of it is as good as there. */
  readonly slack: number;
  /** What a step toward it is worth, where a kill is worth 3. */
  readonly pull: number;
  /** Zombies that the game turns on. */
  readonly quarry?: readonly Cell[];
}

const fetching = (cells: readonly Cell[], slack = 0): Goal => ({ cells, slack, pull: 0.5 });
const hunting = (cells: readonly Cell[]): Goal => ({ cells, slack: 0, pull: 0.3, quarry: cells });

/** Whoever has the precious thing heads for safety, and the others stay by them. */
function bringingHome(view: View, human: Human, bearer: Human): Goal {
  return bearer === human ? fetching(view.safeZone) : { cells: [bearer.cell], slack: 3, pull: 0.3 };
}

function objectiveOf(view: View, human: Human): Goal {
  const { aim, cells, isPlace } = nextGoal(STAGE, view);
  if (isPlace) return fetching(cells);
  switch (aim.kind) {
    case 'destroy':
      return { ...hunting(cells), ...((aim.what === 'all' || aim.what === 'any') && { quarry: [] }) };
    case 'carry': {
      const bearer = bearerOf(view);
      if (bearer) return bringingHome(view, human, bearer);
      return cells.length > 0 ? fetching(cells) : hunting(cellsOf(view.zombies.filter(({ carries }) => carries)));
    }
    case 'escort': {
      const ward = wardOf(view) as Human;
      const guide = ward.follows && (isPlayer(ward) ? ward : humanOf(view, ward.follows));
      return guide && isStanding(guide) ? bringingHome(view, human, guide) : fetching([ward.cell], 1);
    }
    case 'work':
      return fetching(cells, aim.what === 'device' ? 1 : 0);
    case 'reach':
      return fetching(view.safeZone);
    default:
      return { cells: [view.site], slack: 5, pull: 0.05 };
  }
}

const FAR = 999;
/** A player is not offered an errand that is further off than so many steps. */
const ERRAND_RANGE = 25;

/** The steps still to go from any space. */
export function stepsLeft(view: View, { cells, slack }: Pick<Goal, 'cells' | 'slack'>): (cell: Cell) => number {
  const toward = fieldToward(waysFor(view.board, 'human'), cells);
  return (cell) => Math.max(0, Math.min(FAR, toward.at(cell)) - slack);
}

/** The nearest side aim that is worth a detour, or else the counters. */
export function errandOf(view: View, { cell }: Human, goal: Goal): { cells: Cell[]; name?: string } | undefined {
  const aims = sideErrands(STAGE, view, (at) => isFooting(view.board, at)).flatMap(({ aim, cell, name }) =>
    aim.kind === 'reach' ? { name, cells: [cell] } : [],
  );
  const counters = { cells: cellsOf(view.counters).filter((at) => !goal.cells.includes(at)) };
  return [...aims, counters].find(({ cells }) => stepsLeft(view, { cells, slack: 0 })(cell) <= ERRAND_RANGE);
}

export function goalOf(view: View, human: Human, stance?: Stance): Goal {
  if (stance?.kind === 'hold' || stance?.kind === 'fall-back') return { cells: [human.cell], slack: Infinity, pull: 0 };
  const friends = view.humans.filter((other) => other !== human && isStanding(other));
  const cell = destinationOf(stance, stance ? [...friends, ...zombiesIn({ view })] : []);
  return cell === undefined ? objectiveOf(view, human) : fetching([cell], stance?.kind === 'go' ? 0 : 2);
}
