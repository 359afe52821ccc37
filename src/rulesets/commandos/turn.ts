import type { ActorId } from '../../engine/contract/ids.js';
import type { Call, Change } from '../../engine/contract/rules.js';
import { type Dice, shuffled } from '../../engine/dice/dice.js';
import { hordeCalls } from '../../kit/horde-seat.js';
import type { Event } from './events.js';
import { groupsOf, groupTitle, livingOf, membersOf } from './figures.js';
import type { HordeOrder, Order } from './orders/order.js';
import { planOf } from './orders/plan.js';
import { shamble } from './phases/shamble.js';
import { obey } from './phases/soldier.js';
import { bringWave, burnOut, clearSmoke, drawTheDead, holdPost, stirFallen, tendWounds } from './phases/wind-down.js';
import { begin, finish, makeNoise, type Play } from './play.js';
import type { State } from './state.js';
import { squadName } from './wording/names.js';

const END_OF_TURN = [burnOut, tendWounds, stirFallen, drawTheDead, bringWave, clearSmoke, holdPost];

export function resolveTurn(state: State, orders: ReadonlyMap<ActorId, Order>, dice: Dice): Change<State, Event> {
  const play = begin(state, dice);
  play.groups = groupsOf(play);
  makeNoise(play, livingOf(play)[0]?.cell ?? play.base, play.din ?? 0);
  delete play.din;
  drawFromBag(play, state, orders);
  for (const step of END_OF_TURN) step(play);
  play.turn++;
  return finish(play);
}

/** B2. Orders become each figure's own against the table as it stood, which is what their previews showed. */
function drawFromBag(play: Play, before: State, orders: ReadonlyMap<ActorId, Order>): void {
  const given = [...orders];
  const steps = given.flatMap(([actor, order]) => (order.by === 'squad' ? planOf(before, actor, order) : []));
  const will = given.map(([, order]) => order).find((order): order is HordeOrder => order.by === 'horde');
  const bag = [
    ...livingOf(play).map((soldier) => ({
      who: { name: soldier.name },
      act: () => obey(play, soldier, steps.find((step) => step.soldier.key === soldier.key)?.act ?? { verb: 'down' }),
    })),
    ...play.groups.map((group) => ({ who: groupTitle(play, group), act: () => shamble(play, group, will) })),
  ];
  const drawn = shuffled(play.dice, bag, 'bag');
  play.events.push({ kind: 'bag', drawn: drawn.map(({ who }) => who) });
  for (const { act } of drawn) act();
}

export function callsIn(state: State): Call[] {
  const squads = state.squads.filter(({ id }) => membersOf(state, id).length > 0);
  return [...squads.map(({ id, seat }) => ({ actor: id, seat, name: squadName(state, id) })), ...hordeCalls(state)];
}
