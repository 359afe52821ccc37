import type { ActorId } from '../../../engine/contract/ids.js';
import { HORDE } from '../crews.js';
import type { SquadOrder } from '../orders/order.js';
import { carryOut } from '../phases/activate.js';
import { moveZombies } from '../phases/zombies.js';
import { begin, type Play, rehearse } from '../play.js';
import type { View } from '../view.js';

/** An order played out on a view by the rules' own code, with every attack missing. */
export function trial(view: View, actor: ActorId, order: SquadOrder, play = rehearse(view)): Play {
  if (actor === HORDE) moveZombies(play, order.clauses);
  else carryOut(play, actor, order);
  return play;
}

/** Whether an order to attack would come to a shot or a blow. The trial stops at the first die. */
export function canAttack(view: View, actor: ActorId): boolean {
  const play = begin(view, {
    roll() {
      play.halted = true;
      return 1;
    },
  });
  const { events } = trial(view, actor, { kind: 'squad', clauses: [{ who: [], verb: 'attack' }] }, play);
  return events.some(({ kind }) => kind === 'struck');
}
