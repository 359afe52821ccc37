import type { ActorId } from '../../engine/contract/ids.js';
import type { Call, Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { hordeCalls } from '../../kit/horde-seat.js';
import type { Event } from './events.js';
import { partyOf } from './figures.js';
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
import { partyView } from './view.js';

/** S9. Casualties fall as they happen, since a figure killed in a step takes no further part in it. */
const STEPS: readonly ((play: Play, declared: Declared) => void)[] = [
  moveRouters,
  moveSurvivors,
  moveCompanions,
  doTasks,
  lookRound,
  shoot,
  wakeLurkers,
  moveZombies,
  reinforce,
  lookRound,
  fightMelee,
  testMorale,
  warnAndSpook,
  bringRelief,
  windDown,
];

export function resolveTurn(state: State, orders: ReadonlyMap<ActorId, Order>, dice: Dice): Change<State, Event> {
  const view = partyView(state);
  const declared = declare(view, orders);
  const play = begin(state, dice, view.sight);
  for (const step of STEPS) {
    // Those who follow the last survivor out get their move, and then there is nobody left to play for.
    if (step === moveCompanions || partyOf(play).length > 0) step(play, declared);
  }
  play.turn++;
  return finish(play);
}

export function callsIn(state: State): Call[] {
  const calls: Call[] = partyOf(state)
    .filter(({ nerve }) => nerve !== 'routing')
    .map(({ id, seat, name }) => ({ actor: id, seat, name }));
  return [...calls, ...hordeCalls(state)];
}
