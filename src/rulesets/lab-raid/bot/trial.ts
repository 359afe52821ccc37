import type { ActorId } from '../../../engine/contract/ids.js';
import { HORDE } from '../crews.js';
import type { SquadOrder } from '../orders/order.js';
import { carryOut } from '../phases/activate.js';
import { moveZombies } from '../phases/zombies.js';
import { type Play, rehearse } from '../play.js';
import type { View } from '../view.js';

/** An order played out on a view by the rules' own code, with every attack missing. */
export function trial(view: View, actor: ActorId, order: SquadOrder): Play {
  const play = rehearse(view);
  if (actor === HORDE) moveZombies(play, order.clauses);
  else carryOut(play, actor, order);
  return play;
}
