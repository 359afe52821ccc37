import { shuffled } from '../../../engine/dice/dice.js';
import { exitOf, hidingPlaces, vaultsOf, walkBetween } from '../bunker/areas.js';
import type { Deployment } from '../orders/order.js';
import { BROWN_TOKENS, GUARDS, ZOMBIES } from '../tables.js';
import { type View, whimOf } from '../view.js';

/** How much each suggestion likes areas far from the entry: somewhat, very much, not at all, and either way. */
const DEPTHS = [0.6, 2, -1, 0];
const NOISE = 20;

/** Areas are chosen before what goes in them, so that where a token stands says nothing of whether it is a squad. */
export function suggestDeployments(view: View): Deployment[] {
  const { board, mission } = view;
  const dice = whimOf(view, 'set-up');
  const deepest = (areas: readonly number[], depth: number) =>
    hidingPlaces(board)
      .filter(({ index }) => areas.includes(index))
      .map(({ index, middle }) => ({
        index,
        score: depth * walkBetween(board, middle, exitOf(board)) + dice.roll(NOISE, 'whim'),
      }))
      .sort((a, b) => b.score - a.score)
      .map(({ index }) => index);
  return DEPTHS.map((depth) => {
    const anywhere = hidingPlaces(board).map(({ index }) => index);
    const areas = shuffled(dice, deepest(anywhere, depth).slice(0, BROWN_TOKENS), 'whim');
    const vaults = shuffled(dice, vaultsOf(board), 'whim').map(({ index }) => index);
    return {
      kind: 'set-up',
      squads: areas.slice(0, GUARDS.length),
      decoys: areas.slice(GUARDS.length),
      scientists: deepest(areas, 0.5).slice(0, 2),
      zombies: vaults.slice(0, ZOMBIES),
      robot: mission.robot ? vaults.slice(-1) : [],
      byHand: false,
    };
  });
}
