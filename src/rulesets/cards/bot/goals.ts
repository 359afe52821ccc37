import { type Cell, cellsOf } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { destinationOf } from '../../../kit/figures.js';
import { bystanderOf, humanOf, isStanding, leaderOf, partyOf } from '../figures.js';
import { zombiesIn } from '../orders/things.js';
import { isDisarmed } from '../outcome.js';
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

function search(view: View, human: Human): Goal {
  const bearer = partyOf(view).find(({ hasItem }) => hasItem);
  if (bearer) return bringingHome(view, human, bearer);
  const seen = view.counters.filter(({ kind }) => kind === 'item');
  const leads = seen.length > 0 ? seen : view.counters.filter(({ dropped }) => dropped);
  return leads.length > 0 ? fetching(cellsOf(leads)) : hunting(cellsOf(view.zombies.filter(({ carries }) => carries)));
}

function objectiveOf(view: View, human: Human): Goal {
  switch (view.mission.win) {
    case 'exterminate':
      return { ...hunting(cellsOf(view.zombies)), quarry: [] };
    case 'kill-the-leader':
      return hunting([leaderOf(view)?.cell ?? view.site]);
    case 'hold-out':
      return { cells: [view.site], slack: 5, pull: 0.05 };
    case 'retrieve':
    case 'carrier':
      return search(view, human);
    case 'rescue': {
      const { cell, follows } = bystanderOf(view) as Human;
      const guide = follows && humanOf(view, follows);
      return guide && isStanding(guide) ? bringingHome(view, human, guide) : fetching([cell], 1);
    }
    case 'disarm':
      return isDisarmed(view) ? fetching(view.safeZone) : fetching([view.site], 1);
    case 'escape':
      return fetching(view.safeZone);
  }
}

export function goalOf(view: View, human: Human, stance?: Stance): Goal {
  if (stance?.kind === 'hold' || stance?.kind === 'fall-back') return { cells: [human.cell], slack: Infinity, pull: 0 };
  const friends = view.humans.filter((other) => other !== human && isStanding(other));
  const cell = destinationOf(stance, stance ? [...friends, ...zombiesIn({ view })] : []);
  return cell === undefined ? objectiveOf(view, human) : fetching([cell], stance?.kind === 'go' ? 0 : 2);
}
