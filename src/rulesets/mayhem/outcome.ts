// M27: how each mission is won and lost.

import type { Outcome } from '../../engine/contract/rules.js';
import { counted, text } from '../../engine/text/report.js';
import type { State } from './state.js';
import { isHeld, playersIn, unitsInPlay, viewOf } from './view.js';

export const unitsOut = ({ units }: State): number => units.filter(({ fate }) => fate === 'safe').length;
export const mustGetOut = ({ units }: State): number => Math.ceil(units.length / 2);

export const mustHold = (state: State): number => Math.min(state.mission.need, playersIn(state));

export function zonesHeld(state: State): number {
  const view = viewOf(state);
  return state.zones.filter((zone) => isHeld(view, zone)).length;
}

function verdictOf(state: State): [won: boolean, why: string] | undefined {
  const { mission, turn } = state;
  const isLate = turn > mission.lastTurn;
  const left = unitsInPlay(state).length;
  if (mission.win === 'escape') {
    const [out, need] = [unitsOut(state), mustGetOut(state)];
    if (left > 0 && !isLate && out + left >= need) return undefined;
    if (out >= need) return [true, `${out} of ${counted(state.units.length, 'unit')} broke out.`];
    return [false, `${isLate ? 'Time ran out' : 'Too many have fallen'}: ${need} had to break out, and ${out} did.`];
  }
  const hasCome = mission.win === 'slay' && turn >= (mission.quarry?.turn ?? 0);
  if (left === 0) return [false, 'The last of the living has fallen.'];
  if (hasCome && !state.zombies.some(({ isQuarry }) => isQuarry))
    return [true, 'The hunt is over, and the quarry dead.'];
  if (!isLate) return undefined;
  if (mission.win === 'slay') return [false, 'Time ran out, and the quarry lives.'];
  const held = zonesHeld(state);
  return [
    held >= mustHold(state),
    `The party holds ${held} of ${counted(state.zones.length, 'zone')}, and needed ${mustHold(state)}.`,
  ];
}

export function outcomeOf(state: State): Outcome | undefined {
  const [won, why] = verdictOf(state) ?? [];
  if (!why) return undefined;
  return { winner: won ? 'party' : 'horde', summary: text`${why} ${state.slain} of the dead were slain.` };
}
