import type { ActorId } from '../../engine/contract/ids.js';
import type { Call, Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { extended } from '../../engine/extended.js';
import { SAYS } from '../../kit/wording.js';
import type { Event } from './events.js';
import { bodyOf, humanOf, yetToAct, zombieName } from './figures.js';
import { isOutOfTurn } from './orders/horde-actions.js';
import type { Order } from './orders/order.js';
import { land } from './phases/attack.js';
import { joinHorde, lieStill, retire, trade } from './phases/choices.js';
import { moveHorde, playZombie } from './phases/horde.js';
import { takeTurn } from './phases/human.js';
import { burn, recallFallen, reinforce, startRound } from './phases/upkeep.js';
import { refillHand, takeActions } from './phases/zombie-cards.js';
import { notice, type Play, played } from './play.js';
import { HORDE, type State } from './state.js';

/** What follows the horde's move, in order. */
const END_OF_ROUND = [burn, reinforce, refillHand, recallFallen, startRound];

/** C1: the players, then the horde player. C11: a stray throw comes before anything else. */
export function callsIn(state: State): Call[] {
  const players = yetToAct(state).flatMap((human): Call[] => {
    const { actor, seat, name } = human;
    const body = bodyOf(state, actor);
    return seat === undefined ? [] : [{ actor, seat, name: body ? zombieName(state, body) : name }];
  });
  const horde = { actor: HORDE, seat: state.masterSeat, name: SAYS.horde };
  if (state.stray || players.length === 0) return [horde];
  const discarding = isOutOfTurn(state) ? [extended(horde, { early: true, interrupts: true })] : [];
  return [...(state.seatOrder ? players.slice(0, 1) : players), ...discarding];
}

function carryOut(play: Play, actor: ActorId, order: Order): void {
  const human = humanOf(play, actor);
  const body = bodyOf(play, actor);
  switch (order.kind) {
    case 'trade':
      trade(play, human, order.discard, order.take);
      break;
    case 'turn':
      takeTurn(play, human, order.to, order.action);
      break;
    case 'lie':
      lieStill(play, human);
      break;
    case 'join':
      joinHorde(play, human);
      break;
    case 'retire':
      retire(play, human);
      notice(play, human, 'retired');
      break;
    case 'shamble':
      human.acted = true;
      if (body && order.to !== undefined) playZombie(play, body, order.to);
      else notice(play, human, 'waited');
      break;
    case 'land':
      land(play, order.at);
      break;
    case 'horde':
      takeActions(play, order.steps);
      if (order.rest === 'more') break;
      moveHorde(play, order.rest);
      for (const step of END_OF_ROUND) step(play);
  }
}

export function resolve(state: State, orders: ReadonlyMap<ActorId, Order>, dice: Dice): Change<State, Event> {
  return played(state, dice, (play) => {
    for (const [actor, order] of orders) carryOut(play, actor, order);
  });
}
