// G9: suggested orders, standing orders and the bot player are all this.

import { derived } from '../../../engine/board/board.js';
import { type Cell, cellsOf } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest, sum } from '../../../engine/lists.js';
import { allowance } from '../../../engine/routes/routes.js';
import { cellsThroughDoors } from '../doors.js';
import { companionOf, distanceAt, isExit, livingOf, partyOf } from '../figures.js';
import { passChance } from '../odds.js';
import { afterMoving, costsOf, destinations, pacesOf, routeOf, whyNotGait } from '../orders/moves.js';
import { type SurvivorOrder, withAction } from '../orders/order.js';
import { liftTurns } from '../phases/transport.js';
import { hazardsOn } from '../phases/travel.js';
import { isJobDone } from '../stage.js';
import type { Survivor } from '../state.js';
import { GAITS, type Gait } from '../tables.js';
import type { View } from '../view.js';
import { type Bearings, bearingsFor } from './goals.js';
import { WORTH } from './weights.js';
import { bestDeed, dangerAt } from './worth.js';

interface Option {
  readonly order: SurvivorOrder;
  readonly worth: number;
}

/** How many of each pace's best cells are looked at closely. */
const SHORTLIST = 2;
const ONWARD: Stance = { kind: 'objective' };

/** What the bot would have those earlier in the party do, so that two of them do not make for one cell. */
const plansBefore = (view: View, survivor: Survivor): SurvivorOrder[] =>
  view.survivors
    .slice(0, view.survivors.indexOf(survivor))
    .filter(({ fate, nerve }) => fate === 'playing' && nerve !== 'routing')
    .map((friend) => onwardOptions(view)(friend)[0].order);

/** The moves worth a close look, valued by where they end. */
function shortlist(view: View, survivor: Survivor, stance: Stance, { toGo }: Bearings): Option[] {
  const earlier = plansBefore(view, survivor);
  const spokenFor = [...earlier.map(({ to }) => to), ...cellsOf(livingOf(view))];
  const mayLeave = isJobDone(view) && stance.kind !== 'fall-back';
  const option = (gait: Gait, to: Cell): Option => {
    const worth = isExit(view, to) && mayLeave ? WORTH.exit : -toGo(to) - dangerAt(view, to);
    return { order: { by: 'survivor', gait, to }, worth: worth - (gait === 'run' ? WORTH.winded : 0) };
  };
  const isOpen = (cell: Cell) => (isExit(view, cell) ? mayLeave : !spokenFor.includes(cell));
  const best = (gait: Gait, cells: Cell[]) =>
    cells
      .filter(isOpen)
      .map((cell) => option(gait, cell))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, SHORTLIST);
  const may = (gait: Gait) => !whyNotGait(view, survivor, gait);

  const inPlace = (gait: Gait): Option => ({
    ...option(gait, survivor.cell),
    worth: -toGo(survivor.cell) - dangerAt(view, survivor.cell),
  });
  const options = [inPlace('still'), ...(survivor.loaded === 0 && may('reload') ? [inPlace('reload')] : [])];
  if (stance.kind === 'hold') return options;

  const costs = costsOf(view, survivor, 'walk');
  const reachable = costs.cells();
  let covered = 0;
  for (const gait of pacesOf(view, survivor)) {
    const limit = allowance(distanceAt(view, survivor, gait));
    options.push(
      ...best(
        gait,
        reachable.filter((cell) => costs.at(cell) > covered && costs.at(cell) <= limit),
      ),
    );
    covered = limit;
  }
  for (const to of may('lift') && stance.kind !== 'fall-back' ? destinations(view, survivor, 'lift') : []) {
    const wait = (liftTurns(view, survivor, to) - 1) * (GAITS.jog.upTo + dangerAt(view, survivor.cell));
    options.push({ order: { by: 'survivor', gait: 'lift', to }, worth: -toGo(to) - wait });
  }
  // S49: nobody is left behind.
  const drive = earlier.find(({ gait }) => gait === 'drive');
  if (drive && may('ride') && stance.kind !== 'fall-back') options.push({ ...inPlace('ride'), worth: WORTH.exit });
  else if (
    earlier.length === 0 &&
    partyOf(view).every((one) => one.nerve === 'steady' && !whyNotGait(view, one, 'drive'))
  ) {
    const blocksNoDoor = (cell: Cell) => cellsThroughDoors(view, cell).length === 0;
    options.push(...best('drive', destinations(view, survivor, 'drive').filter(blocksNoDoor)));
  }
  return options;
}

/** What the water and gaps on a move are likely to cost. One that lies on the best way on has to be faced. */
function riskOf(view: View, survivor: Survivor, { order, worth }: Option, { toGo, field }: Bearings): number {
  const legs = companionOf(view, survivor, 'horse') ?? survivor;
  const hazards = hazardsOn(view, legs, routeOf(view, survivor, order));
  if (hazards.length === 0) return 0;
  const gain = Math.max(0, worth + toGo(survivor.cell));
  const harm = (kind: string) => (kind === 'jump' && view.mission.failedJump === 'fall' ? WORTH.fall : 0);
  const risk = sum(hazards.map(({ kind, against }) => (1 - passChance(against)) * (gain + harm(kind))));
  const isOnBestWay = hazardsOn(view, legs, field?.wayBack(survivor.cell) ?? []).length > 0;
  return isOnBestWay ? Math.min(risk, gain / 2) : risk;
}

/** Best first. Standing still is always among them. */
function optionsFor(view: View, survivor: Survivor, stance: Stance, thrifty: boolean): [Option, ...Option[]] {
  const bearings = bearingsFor(view, survivor, stance);
  const options = shortlist(view, survivor, stance, bearings).map(({ order, worth }): Option => {
    const leaves = isExit(view, order.to) && order.to !== survivor.cell;
    const deed = leaves ? undefined : bestDeed(afterMoving(view, survivor, order), survivor, order, bearings, thrifty);
    return {
      order: withAction(order, deed?.action),
      worth: worth + (deed?.worth ?? 0) - riskOf(view, survivor, { order, worth }, bearings),
    };
  });
  return options.sort((a, b) => b.worth - a.worth) as [Option, ...Option[]];
}

const onwardOptions: (view: View) => (survivor: Survivor) => [Option, ...Option[]] = derived((view: View) =>
  derived((survivor: Survivor) => optionsFor(view, survivor, ONWARD, false)),
);

/** The best order, and then the best of each other way of thinking: stand, fall back, go faster or slower. */
export function suggestOrders(
  view: View,
  survivor: Survivor,
  count: number,
  stance?: Stance,
): [SurvivorOrder, ...SurvivorOrder[]] {
  const [best, ...rest] = stance ? optionsFor(view, survivor, stance, true) : onwardOptions(view)(survivor);
  const orders: [SurvivorOrder, ...SurvivorOrder[]] = [best.order];
  if (count === 1) return orders;
  const isThreatened = dangerAt(view, survivor.cell) > 0 || dangerAt(view, best.order.to) > 0;
  const retreat = isThreatened ? optionsFor(view, survivor, { kind: 'fall-back' }, true).slice(0, 1) : [];
  const stand = rest.filter(
    ({ order }) => order.to === survivor.cell && (order.action?.kind !== 'shoot' || order.action.targets.length > 0),
  );
  const fastest = lowest(rest, ({ order }) => -GAITS[order.gait].upTo);
  const isFresh = ({ gait, to }: SurvivorOrder) =>
    orders.every((order) => order.to !== to && (order.gait !== gait || retreat[0]?.order.to === to));
  for (const { order } of [...(fastest ? [fastest] : []), ...stand, ...retreat, ...rest]) {
    if (orders.length < count && isFresh(order)) orders.push(order);
  }
  return orders;
}
