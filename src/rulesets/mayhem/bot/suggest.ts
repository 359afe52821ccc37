import { type Cell, cellsOf, rangeToNearest } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest, sum } from '../../../engine/lists.js';
import { cellsAfter, chargeNeed, isClear, marchTo, reachOf } from '../marching.js';
import { chanceOnTwoDice, forecast, lossesFrom } from '../odds.js';
import { type Action, checkOrder, targetsFor } from '../orders/legal.js';
import { STAND, type UnitOrder } from '../orders/order.js';
import { grenades, gunfire, psychicBlast } from '../salvo.js';
import type { Unit } from '../state.js';
import { needsOf } from '../strike.js';
import { LONGEST_ADVANCE, MOVE, TO_STRIKE } from '../tables.js';
import { has, modelsOf, powerOf, profileOf, type View } from '../view.js';
import { detonationsIn } from './detonations.js';
import { type Goal, goalOf, safetyOf, worthOf } from './goals.js';

/** All in kills of a common zombie. */
const WORTH = { danger: 0.12, stirring: 0.15, backlash: 0.5 };
const USUAL_ADVANCE = MOVE + 3.5;
/** Beyond this a zombie seldom arrives in one turn. */
const THREAT_RANGE = 18;

interface Option {
  readonly order: UnitOrder;
  readonly worth: number;
}

function dangerAt(view: View, cells: readonly Cell[]): number {
  const nearness = view.zombies.map(
    ({ cell, wounds }) => wounds * Math.max(0, 1 - rangeToNearest(view.board, cells, cell) / THREAT_RANGE),
  );
  // Only so many can get at one unit, however many there are.
  return 3 * Math.sqrt(sum(nearness));
}

/** The quarry if it can be had, and otherwise the nearest. */
function pickTarget(view: View, unit: Unit, cells: readonly Cell[], action: Action) {
  const quarry = view.zombies.filter(({ isQuarry }) => isQuarry);
  return targetsFor(view, unit, cells, action, 1, quarry)[0] ?? targetsFor(view, unit, cells, action, 1)[0];
}

/** What can be shot or thrown once a unit has made this move. */
function attacksAfter(view: View, unit: Unit, order: UnitOrder, cells: readonly Cell[]): Option[] {
  const firing = { unit, cells, gait: order.gait };
  const [shot, thrown] = [pickTarget(view, unit, cells, 'shoot'), pickTarget(view, unit, cells, 'throw')];
  const options: Option[] = [
    shot
      ? { order: { ...order, target: shot.name }, worth: worthOf(forecast(gunfire(view, firing, shot))) }
      : { order, worth: 0 },
  ];
  if (!thrown) return options;
  const worth = worthOf(forecast(grenades(view, firing, thrown)));
  return [...options, { order: { ...order, target: thrown.name, throws: true }, worth }];
}

/** A rough worth: blows struck, less the blows that come back. */
function charges(view: View, unit: Unit, standing: Option): Option[] {
  const cells = cellsOf(modelsOf(view, unit));
  const target = cells.every((cell) => isClear(view, cell)) && pickTarget(view, unit, cells, 'charge');
  if (!target) return [];
  const { melee, attacks, save } = profileOf(view, unit);
  const isHero = has(view, unit, 'hero');
  const [misses = 1] = lossesFrom(needsOf(melee, profileOf(view, target), { hit: TO_STRIKE }));
  const crowd = view.zombies.filter(({ cell }) => rangeToNearest(view.board, [target.cell], cell) <= 5);
  const round = Math.min(cells.length * (attacks + Number(isHero)), crowd.length * 3, 5) * (1 - misses);
  const risk = sum(crowd.map(({ wounds }) => wounds)) * 0.05 * save;
  const arrives = chanceOnTwoDice(chargeNeed(view, cells, target));
  const charge = target.name;
  const headlong = {
    order: { ...STAND, gait: 'charge' as const, charge },
    worth: arrives * (Math.min(round * 2, crowd.length) - risk) + ((1 - arrives) * standing.worth) / 3,
  };
  const afterShooting = {
    order: { ...standing.order, charge },
    worth: standing.worth + arrives * (Math.min(round, crowd.length - standing.worth) - risk),
  };
  return isHero ? [headlong, afterShooting] : [headlong];
}

function movesFor(view: View, unit: Unit, goal: Goal, isThorough: boolean): UnitOrder[] {
  const within = reachOf(view, unit, LONGEST_ADVANCE);
  const open = within.cells().filter((cell) => !view.standing.has(cell));
  const safety = (cell: Cell) => Math.min(safetyOf(view).at(cell), THREAT_RANGE);
  const best = (gait: 'move' | 'advance', cost: (cell: Cell) => number): UnitOrder[] => {
    const inReach = open.filter((cell) => (gait === 'advance' || within.at(cell) <= MOVE) && safety(cell) > 1.5);
    const to = lowest(inReach, cost);
    return to !== undefined && isClear(view, to) ? [{ ...STAND, gait, to }] : [];
  };
  const cells = cellsOf(modelsOf(view, unit));
  const toGo = Math.max(...cells.map(goal.left));
  const onward = (cell: Cell) => goal.left(cell) - safety(cell) / 20;
  const closing = (cell: Cell) => Math.abs(safety(cell) - 6) + goal.left(cell) / 4;
  return [
    ...(toGo > 0 ? best('move', onward) : []),
    ...(toGo > MOVE ? best('advance', onward) : []),
    ...(Math.min(...cells.map(safety)) < THREAT_RANGE || isThorough
      ? best('move', (cell) => goal.left(cell) / 2 - safety(cell))
      : []),
    ...(isThorough ? best('move', closing) : []),
    ...(isThorough && toGo <= MOVE ? best('advance', (cell) => -safety(cell)) : []),
  ];
}

function withPower(view: View, unit: Unit, cells: readonly Cell[], option: Option): Option {
  const power = powerOf(view, unit);
  const target = pickTarget(view, unit, cells, 'cast');
  if (!power || !target) return option;
  const gain =
    chanceOnTwoDice(power.cast) * worthOf(forecast(psychicBlast(view, power, cells, target))) - WORTH.backlash;
  return gain > 0 ? { order: { ...option.order, cast: target.name }, worth: option.worth + gain } : option;
}

/** A stance spends no Tally, risks no backlash and never charges. */
export function suggestOrders(view: View, unit: Unit, count: number, stance?: Stance): [UnitOrder, ...UnitOrder[]] {
  const goal = goalOf(view, unit, stance);
  const moves = stance?.kind === 'hold' ? [] : movesFor(view, unit, goal, count > 1);
  const distinct = moves.filter((move, index) => moves.findIndex(({ to }) => to === move.to) === index);
  const options = [STAND, ...distinct].flatMap((move) => {
    const inches = move.gait === 'move' ? MOVE : USUAL_ADVANCE;
    const cells = cellsAfter(view, unit, move.to === undefined ? new Map() : marchTo(view, unit, move.to, inches));
    const placing =
      -(goal.urgency * sum(cells.map(goal.left))) / cells.length -
      WORTH.danger * dangerAt(view, cells) -
      (move === STAND ? 0 : WORTH.stirring);
    const attacks = attacksAfter(view, unit, move, cells);
    const bold = move === STAND && !stance && attacks[0] ? charges(view, unit, attacks[0]) : [];
    return [...attacks, ...bold]
      .map((option) => (stance ? option : withPower(view, unit, cells, option)))
      .map(({ order, worth }) => ({ order, worth: worth + placing }));
  });

  const ranked: UnitOrder[] = [];
  for (const { order } of options.sort((a, b) => b.worth - a.worth)) {
    // An advance was weighed at its usual length, and its target may be hidden from the far end.
    const isLegal = order.gait !== 'advance' || checkOrder(view, unit, order).ok;
    ranked.push(isLegal ? order : { ...STAND, gait: order.gait, to: order.to });
    if (ranked.length === count) break;
  }
  const [first = STAND, ...rest] = [...new Map(ranked.map((order) => [JSON.stringify(order), order])).values()];
  const blow = stance ? undefined : detonationsIn(view).get(unit);
  if (!blow) return [first, ...rest];
  const others = [...rest.slice(0, Math.max(0, count - 2)).map((order) => ({ ...order, blow })), first];
  return [{ ...first, blow }, ...others.slice(0, count - 1)];
}
