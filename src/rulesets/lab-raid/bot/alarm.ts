import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { walkBetween } from '../bunker/areas.js';
import { crewOf, PLACING, SET_UP, TOKENS } from '../crews.js';
import { targetsFor } from '../orders/legal.js';
import { isNextToRaiders } from '../phases/tokens.js';
import type { View } from '../view.js';

/** About as far as an enemy can come and still shoot. */
export const NEAR = 12;

/** Being called back is public, so every reason here rests on what both sides see (G7). */
export function alarmFor(view: View, actor: ActorId, stance: Stance): string | undefined {
  if (actor === SET_UP) return 'the set-up is yours to choose';
  if (actor === PLACING) return 'you asked to place what is revealed';
  if (actor === TOKENS) {
    return view.tokens.some((token) => !token.blue && isNextToRaiders(view, token))
      ? 'the raiders are next door to a token'
      : undefined;
  }
  for (const model of crewOf(view, actor)) {
    const foe = targetsFor(view, model).find(
      ({ cell, routing }) => !routing && walkBetween(view.board, cell, model.cell) <= NEAR,
    );
    if (foe) return `${foe.name} is close`;
    if (model.spent > 0) return 'a token has been turned up';
    if (stance.kind === 'go' && model.cell === stance.cell) return `${model.name} has arrived`;
  }
  return undefined;
}
