// B21: how each kind of mission is won and lost.
import { type Cell, range } from '../../engine/board/cells.js';
import type { Outcome } from '../../engine/contract/rules.js';
import { counted } from '../../engine/text/report.js';
import { livingOf } from './figures.js';
import type { Site, State } from './state.js';
import { POST_RADIUS } from './tables.js';

export const sitesLeft = (state: State): Site[] => state.sites.filter(({ workLeft }) => workLeft > 0);
export const isWayOutOpen = (state: State): boolean =>
  state.mission.win === 'demolish' && sitesLeft(state).length === 0;
export const isOnPost = ({ board, base }: State, cell: Cell): boolean => range(board, base, cell) <= POST_RADIUS;
export const turnsLeft = ({ mission, turn }: State): number => Math.max(0, mission.lastTurn - turn + 1);
export const broughtOut = ({ soldiers }: State): number => soldiers.filter(({ fate }) => fate === 'safe').length;

type Verdict = readonly [won: boolean, summary: string] | undefined;

const VERDICTS: Record<State['mission']['win'], (state: State, living: number) => Verdict> = {
  destroy(state, living) {
    const tally = `${state.destroyed} of ${state.need} zombies destroyed`;
    if (state.destroyed >= state.need)
      return [true, `The patrol has done its work: ${counted(state.destroyed, 'zombie')} destroyed.`];
    if (living === 0) return [false, `Nobody comes back from the patrol, with ${tally}.`];
    return turnsLeft(state) > 0 ? undefined : [false, `The light fails and the patrol turns back, with ${tally}.`];
  },
  demolish(state, living) {
    const out = broughtOut(state);
    if (out + living < state.need) return [false, 'Too many have fallen, and the raid is lost.'];
    if (living > 0 && turnsLeft(state) > 0) return undefined;
    if (out >= state.need)
      return [true, `The charges light up the sky, and ${out} of ${state.soldiers.length} got away.`];
    return [
      false,
      `Dawn breaks with ${isWayOutOpen(state) ? 'too few at the way out' : 'the charges still not laid'}.`,
    ];
  },
  hold(state, living) {
    if (living === 0) return [false, 'The last defender falls, and the wireless goes quiet.'];
    if (state.overrun) return [false, 'The post is lost, and the wireless goes quiet.'];
    return turnsLeft(state) > 0
      ? undefined
      : [true, `The relief column finds ${counted(living, 'defender')} still standing.`];
  },
};

export function outcomeOf(state: State): Outcome | undefined {
  const verdict = VERDICTS[state.mission.win](state, livingOf(state).length);
  if (!verdict) return undefined;
  const [won, summary] = verdict;
  return {
    winner: won ? 'squads' : 'horde',
    summary: [summary],
    loot: won ? state.mission.loot : [],
    laidToRest: state.laidToRest,
  };
}
