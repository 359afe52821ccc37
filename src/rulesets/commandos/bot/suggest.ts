import { range } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { destinationOf } from '../../../kit/figures.js';
import { turnsLeft } from '../../../kit/missions/shown.js';
import { livingOf, membersOf, zombieName } from '../figures.js';
import { isWalkable } from '../ground.js';
import type { Act, SquadOrder, Tactic } from '../orders/order.js';
import { planOf } from '../orders/plan.js';
import { STAGE } from '../stage.js';
import type { State } from '../state.js';
import { NEARBY } from '../tables.js';
import { ALARMS } from '../wording/labels.js';
import { goalIn } from './goal.js';
import { threatsIn } from './threat.js';

const isQuietWork = (state: State) => ['work', 'reach'].includes(goalIn(state).aim.kind);
const forAll = (rest: Tactic | Act): SquadOrder => ({ by: 'squad', own: [], rest });

/** Standing orders never use a grenade or flame, and on a raid they keep quiet. */
function tacticFor(state: State, stance: Stance): Tactic {
  if (stance.kind === 'hold') return { tactic: isQuietWork(state) ? 'lie low' : 'hold' };
  if (stance.kind === 'fall-back') return { tactic: 'fall back' };
  const tactic = isQuietWork(state) ? 'sneak' : 'push';
  const to = headingOf(state, stance);
  return to === undefined ? { tactic } : { tactic, to };
}

function headingOf(state: State, stance: Stance) {
  const dead = state.zombies.map((zombie) => ({ name: zombieName(state, zombie), cell: zombie.cell }));
  const cell = destinationOf(stance, [...livingOf(state), ...dead]);
  return cell !== undefined && isWalkable(state, cell) ? cell : undefined;
}

const QUIET_FIRST = ['sneak', 'assault', 'lie low', 'fall back', 'hold'] as const;
const LOUD_FIRST = ['assault', 'hold', 'sneak', 'fall back', 'lie low'] as const;

export function suggestOrders(
  state: State,
  squad: ActorId,
  count: number,
  stance?: Stance,
): [SquadOrder, ...SquadOrder[]] {
  const [usual, ...others] = isQuietWork(state) ? QUIET_FIRST : LOUD_FIRST;
  const first = forAll(stance ? tacticFor(state, stance) : { tactic: usual });
  const orders: [SquadOrder, ...SquadOrder[]] = [first];
  if (stance) return orders;
  const deeds = (order: SquadOrder) =>
    planOf(state, squad, order)
      .map(({ act }) => [act.verb, act.to, act.weapon, act.target].join(' '))
      .join();
  for (const order of [...others.map((tactic) => forAll({ tactic })), forAll({ verb: 'ambush' })]) {
    if (orders.length < count && !orders.map(deeds).includes(deeds(order))) orders.push(order);
  }
  return orders;
}

export function alarmFor(state: State, squad: ActorId, stance: Stance): string | undefined {
  const members = membersOf(state, squad);
  const { reachedBy } = threatsIn(state);
  const hunted = members.find(({ cell }) => reachedBy[cell]);
  if (hunted) return ALARMS.hunted(reachedBy[hunted.cell] ?? 1, hunted.name);
  const pinned = members.find(({ pins }) => pins > 0);
  if (pinned) return ALARMS.pinned(pinned.name);
  const fallen = state.soldiers.find((soldier) => soldier.squad === squad && soldier.stirrings === 1);
  if (fallen) return ALARMS.fallen(fallen.name);
  if (stance.kind === 'go' && !isWalkable(state, stance.cell)) return ALARMS.noWay;
  if (stance.kind === 'go' && members.some(({ cell }) => range(state.board, cell, stance.cell) <= NEARBY)) {
    return ALARMS.arrived;
  }
  if (stance.kind === 'follow' && headingOf(state, stance) === undefined) return ALARMS.gone(stance.token);
  return turnsLeft(STAGE, state) === 1 ? ALARMS.lastTurn : undefined;
}
