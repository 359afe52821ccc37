// H3–H5: when to give up, and what a router does.
import { cellsOf } from '../../../../engine/board/cells.js';
import { lowest, present } from '../../../../engine/lists.js';
import type { Option, Weighing } from '../../bot/option.js';
import { WORTH } from '../../bot/weights.js';
import { dangerAt } from '../../bot/worth.js';
import { isExit, livingOf, partyOf } from '../../figures.js';
import { passChance } from '../../odds.js';
import { destinations, pacesOf } from '../../orders/moves.js';
import type { SurvivorOrder } from '../../orders/order.js';
import { isJobDone } from '../../stage.js';
import { GAITS } from '../../tables.js';
import { approach } from '../approach.js';
import type { Refuge } from '../order.js';
import { boltFor, rallyNumber } from '../panic.js';
import { lastChanceOf, mayRunForIt, waysOut } from '../ways-out.js';
import { chanceOnFoot, despair } from './hope.js';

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
  const { view, survivor, holds } = weighing;
  const gloom = despair(weighing);
  if (gloom <= (isForPanel ? -WORTH.misgiving : 0)) return [];
  // The panel shows a way out a little before the bot would take it.
  const unwanted = weighing.worthAt(survivor.cell) - 1;
  const order = !holds && survivor.nerve === 'steady' && towardWayOut(weighing);
  const onFoot: Option | false | undefined = order && {
    order,
    intent: view.isSettled ? 'press-on' : 'fall-back',
    worth: gloom > 0 ? leavingWorth(weighing, order, true) : unwanted,
    purpose: { kind: 'leave' },
  };
  const odds = passChance(lastChanceOf(view, survivor));
  const isOut = order && (order.deed?.kind === 'withdraw' || isExit(view, order.to)) && !survivor.heldBy;
  const isBetter = gloom > 0 && !isOut && (odds >= chanceOnFoot(weighing) || (holds && view.isSettled));
  const roll: Option | false = mayRunForIt(view, survivor) && {
    order: { by: 'survivor', gait: 'still', to: survivor.cell, deed: { kind: 'chance' } },
    intent: 'other',
    worth: isBetter
      ? Math.max(...weighing.moves.map(({ worth }) => worth), onFoot ? onFoot.worth : -Infinity) + WORTH.givingUp
      : unwanted,
    gain: odds,
  };
  return present(onFoot, roll);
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
    const isBeaten = despair(weighing) > 0;
    const isOut = refuge === 'out' && (isBeaten || order.deed);
    const worth = isExit(view, order.to)
      ? WORTH.exit
      : isOut
        ? leavingWorth(weighing, order, isBeaten)
        : worthAt(order.to);
    const intent = refuge === 'out' ? 'fall-back' : refuge === 'shelter' ? 'outwit' : 'other';
    return [{ order, intent, worth: worth - (1 - calm(order)) * WORTH.panic, gain: calm(order) }];
  });
  const worth = -bearings.toGo(survivor.cell) - dangerAt(view, survivor.cell) - (1 - calm(steel)) * WORTH.panic;
  return [{ order: steel, intent: 'help', worth, gain: calm(steel) }, ...bolts];
}
