import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { walkBetween } from '../bunker/areas.js';
import { crewOf, PLACING, SET_UP, TOKENS } from '../crews.js';
import { targetsFor } from '../orders/legal.js';
import { isNextToRaiders } from '../phases/tokens.js';
import type { View } from '../view.js';
import { ALARMS } from '../wording/labels.js';

/** About as far as an enemy can come and still shoot. */
export const NEAR = 12;

/** Being called back is public, so every reason here rests on what both sides see (G7). */
export function alarmFor(view: View, actor: ActorId, stance: Stance): string | undefined {
  if (actor === SET_UP) return ALARMS.setUp;
  if (actor === PLACING) return ALARMS.placing;
  if (actor === TOKENS) {
    return view.tokens.some((token) => !token.blue && isNextToRaiders(view, token)) ? ALARMS.nextDoor : undefined;
  }
  for (const model of crewOf(view, actor)) {
    const foe = targetsFor(view, model).find(
      ({ cell, routing }) => !routing && walkBetween(view.board, cell, model.cell) <= NEAR,
    );
    if (foe) return ALARMS.close(foe.name);
    if (model.spent > 0) return ALARMS.revealed;
    if (stance.kind === 'go' && model.cell === stance.cell) return ALARMS.arrived(model.name);
  }
  return undefined;
}
