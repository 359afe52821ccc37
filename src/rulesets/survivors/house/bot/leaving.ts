// H3–H5: when to give up, and what a router does.
import { cellsOf } from '../../../../engine/board/cells.js';
import { lowest } from '../../../../engine/lists.js';
import type { Option, Weighing } from '../../bot/option.js';
import { WORTH } from '../../bot/weights.js';
import { dangerAt } from '../../bot/worth.js';
import { healthOf, isExit, livingOf, partyOf, penalty, shortened } from '../../figures.js';
import { passChance } from '../../odds.js';
import { destinations, pacesOf } from '../../orders/moves.js';
import type { SurvivorOrder } from '../../orders/order.js';
import { isJobDone } from '../../stage.js';
import type { Survivor } from '../../state.js';
import { GAITS } from '../../tables.js';
import { alarmLevel } from '../alarm.js';
import { approach } from '../approach.js';
import type { Refuge } from '../order.js';
import { boltFor, rallyNumber } from '../panic.js';
import { ALARM } from '../tables.js';
import { lastChanceOf, waysOut } from '../ways-out.js';

/** What one wound takes from skill, on average. */
const SKILL_PER_WOUND = 1.2;
/** The inches that a job which is not yet done is reckoned to add to the way. */
const REST_OF_JOB = 25;

/** About how many more wounds would kill. */
const woundsLeft = (survivor: Survivor): number =>
  Math.min(healthOf(survivor), (survivor.skill - penalty(survivor, 'skill', true)) / SKILL_PER_WOUND);

/** Above 0 when the rest of the mission is likelier to kill than to be won, and a way out is nearer. */
function despair({ view, survivor, bearings }: Weighing): number {
  const level = alarmLevel(view);
  if (level > ALARM.overrun * 2) return 1;
  const pace = Math.max(1, shortened(survivor, GAITS.jog.upTo));
  const [toWin, toLeave] = [
    bearings.toGo(survivor.cell) + (isJobDone(view) ? 0 : REST_OF_JOB),
    waysOut(view).at(survivor.cell),
  ];
  const woundsPerTurn = Math.min(1, 0.06 * (level + survivor.wounds.length));
  return survivor.wounds.length === 0 && level < ALARM.overrun
    ? -9
    : ((toWin - toLeave) / pace) * woundsPerTurn * WORTH.caution - woundsLeft(survivor);
}

function towardWayOut({ view, survivor }: Weighing): SurvivorOrder | undefined {
  const way = waysOut(view);
  const out = way.at(survivor.cell) <= GAITS.gallop.upTo && approach(view, survivor, { kind: 'withdraw' });
  if (out) return out;
  const taken = cellsOf(livingOf(view));
  const orders = pacesOf(view, survivor).flatMap((gait) =>
    destinations(view, survivor, gait)
      .filter((to) => way.at(to) < way.at(survivor.cell) && (isExit(view, to) ? isJobDone(view) : !taken.includes(to)))
      .map((to): SurvivorOrder => ({ by: 'survivor', gait, to })),
  );
  return lowest(orders, ({ to, gait }) =>
    isExit(view, to) ? -WORTH.exit : way.at(to) + dangerAt(view, to) + (gait === 'run' ? WORTH.winded : 0),
  );
}

/** On the same scale as the moves toward the aim. */
function leavingWorth(weighing: Weighing, order: SurvivorOrder, isBeaten: boolean): number {
  const { view, survivor, bearings } = weighing;
  const isOut = order.deed?.kind === 'withdraw' || isExit(view, order.to);
  const gained = isOut
    ? GAITS.run.upTo
    : waysOut(view).at(survivor.cell) - waysOut(view).at(order.to) - dangerAt(view, order.to);
  return gained - bearings.toGo(survivor.cell) + (isBeaten ? WORTH.givingUp : -WORTH.givingUp * 2);
}

export function leavingOptions(weighing: Weighing, isForPanel: boolean): Option[] {
  const { view, survivor, bearings, holds } = weighing;
  const options: Option[] = [];
  if (view.isSettled) {
    const odds = passChance(lastChanceOf(view, survivor));
    const order: SurvivorOrder = { by: 'survivor', gait: 'still', to: survivor.cell, deed: { kind: 'chance' } };
    const onFoot = Math.min(
      1,
      woundsLeft(survivor) / (1 + dangerAt(view, survivor.cell) / 3 + waysOut(view).at(survivor.cell) / 8),
    );
    const worth = WORTH.givingUp + GAITS.walk.upTo - bearings.toGo(survivor.cell) + (odds - onFoot) * WORTH.exit;
    options.push({ order, intent: 'other', worth, gain: odds });
  }
  const gloom = view.isSettled ? 1 : despair(weighing);
  const order = !holds && survivor.nerve === 'steady' && gloom > (isForPanel ? -2 : 0) && towardWayOut(weighing);
  if (!order) return options;
  const worth = Math.max(
    leavingWorth(weighing, order, gloom > 0),
    gloom > 0 ? -Infinity : weighing.worthAt(survivor.cell) - 1,
  );
  return [...options, { order, intent: view.isSettled ? 'press-on' : 'fall-back', worth, purpose: { kind: 'leave' } }];
}

export function panicOptions(weighing: Weighing): Option[] {
  const { view, survivor, worthAt, holds, bearings } = weighing;
  const calm = (order: SurvivorOrder) => passChance(rallyNumber(view, survivor, order));
  const steel: SurvivorOrder = { by: 'survivor', gait: 'still', to: survivor.cell, deed: { kind: 'steel' } };
  const friends = partyOf(view).filter((friend) => friend !== survivor);
  const refuges: Refuge[] = holds ? [] : ['shelter', 'out', ...friends.map(({ id }) => id)];
  const bolts = refuges.flatMap((refuge): Option[] => {
    const order = boltFor(view, survivor, refuge);
    if (!order || (isExit(view, order.to) && !isJobDone(view))) return [];
    const isBeaten = view.isSettled || despair(weighing) > 0;
    const isOut = refuge === 'out' && (isBeaten || order.deed);
    const worth = isExit(view, order.to)
      ? WORTH.exit
      : isOut
        ? leavingWorth(weighing, order, isBeaten)
        : worthAt(order.to);
    const intent = refuge === 'out' ? 'fall-back' : refuge === 'shelter' ? 'outwit' : 'help';
    return [{ order, intent, worth: worth - (1 - calm(order)) * WORTH.panic, gain: calm(order) }];
  });
  const worth = -bearings.toGo(survivor.cell) - dangerAt(view, survivor.cell) - (1 - calm(steel)) * WORTH.panic;
  return [{ order: steel, intent: 'hold', worth, gain: calm(steel) }, ...bolts];
}
