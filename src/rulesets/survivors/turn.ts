import type { ActorId } from '../../engine/contract/ids.js';
import type { Call, Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { hordeCalls } from '../../kit/horde-seat.js';
import type { ItemUse } from '../../kit/missions/mission.js';
import type { Event } from './events.js';
import { partyOf, takesOrders } from './figures.js';
import { breakWave, raiseAlarm } from './house/alarm.js';
import { followLures } from './house/cunning.js';
import { errandOrder } from './house/errands.js';
import { doDeeds, giveCover, prepare, tidy } from './house/steps.js';
import type { Order } from './orders/order.js';
import { moveCompanions, warnAndSpook } from './phases/companions.js';
import { type Declared, declare } from './phases/declare.js';
import { moveZombies } from './phases/hunt.js';
import { wakeLurkers } from './phases/lurk.js';
import { fightMelee } from './phases/melee.js';
import { testMorale } from './phases/morale.js';
import { moveSurvivors } from './phases/move.js';
import { bringRelief, reinforce } from './phases/reinforce.js';
import { moveRouters } from './phases/rout.js';
import { shoot } from './phases/shoot.js';
import { doTasks } from './phases/tasks.js';
import { windDown } from './phases/wind-down.js';
import { begin, finish, lookRound, type Play } from './play.js';
import type { State } from './state.js';
import { hasHouseRules } from './terms.js';
import { partyView } from './view.js';
import { hintIn } from './wording/hints.js';

type Step = (play: Play, declared: Declared) => void;

const atHome =
  (step: Step): Step =>
  (play, declared) => {
    if (hasHouseRules(play)) step(play, declared);
  };

/** S9. Casualties fall as they happen, since a figure killed in a step takes no further part in it. */
const STEPS: readonly Step[] = [
  moveRouters,
  moveSurvivors,
  moveCompanions,
  doTasks,
  lookRound,
  atHome(doDeeds),
  shoot,
  wakeLurkers,
  atHome(followLures),
  moveZombies,
  reinforce,
  atHome(breakWave),
  lookRound,
  atHome(giveCover),
  fightMelee,
  testMorale,
  warnAndSpook,
  bringRelief,
  atHome(raiseAlarm),
  windDown,
];

export function resolveTurn(
  state: State,
  orders: ReadonlyMap<ActorId, Order>,
  dice: Dice,
): Change<State, Event | ItemUse> {
  const view = partyView(state);
  const play = begin(state, dice, view.sight);
  const declared = hasHouseRules(state) ? prepare(play, view, declare(view, orders)) : declare(view, orders);
  const advice = hintIn(view);
  if (advice) play.advised = [...(state.advised ?? []), advice.id];
  for (const step of STEPS) {
    // Those who follow the last survivor out get their move, and then there is nobody left to play for.
    if (step === moveCompanions || partyOf(play).length > 0) step(play, declared);
  }
  if (hasHouseRules(play)) tidy(play, view);
  play.turn++;
  const { state: after, events } = finish(play);
  return { state: after, events: [...events, ...play.uses] };
}

export function callsIn(state: State): Call[] {
  const calls: Call[] = partyOf(state)
    .filter((survivor) => takesOrders(state, survivor))
    .map((survivor) => {
      const { id, seat, name, errand } = survivor;
      return { actor: id, seat, name, ...(errand && errandOrder(partyView(state), survivor) && { onErrand: true }) };
    });
  return [...calls, ...hordeCalls(state)];
}
