// When a mission is lost in all but name.
import { range } from '../../../../engine/board/cells.js';
import type { Weighing } from '../../bot/option.js';
import { WORTH } from '../../bot/weights.js';
import { isJobDone } from '../../stage.js';
import { GAITS, MORALE } from '../../tables.js';
import { holdersOf } from '../holds.js';
import { waysOut } from '../ways-out.js';

/** The log-odds of winning and living, fitted to simulated games in which nobody gave up, and rounded. */
const ODDS = {
  base: 3.5,
  turnToGo: -0.28,
  jobLeft: -1.1,
  near: -0.3,
  seen: -0.3,
  wound: -0.45,
  lostShare: -2.8,
  turn: -0.03,
};
/** The fit holds no further. */
const FURTHEST = 60;
/** Nobody who is unhurt gives up before the first of these turns, and everybody does by the second. */
const PATIENCE = { least: 9, most: 60 };

/** What the dead in sight and a survivor's wounds take from any hope. */
function plight({ view: { board, zombies }, survivor: { cell, wounds } }: Weighing): number {
  const near = zombies.filter((zombie) => range(board, cell, zombie.cell) <= MORALE.closeWithin).length;
  return ODDS.near * Math.sqrt(near) + ODDS.seen * Math.sqrt(zombies.length) + ODDS.wound * wounds.length;
}

const turnsFor = (inches: number): number => Math.min(FURTHEST, inches) / GAITS.jog.upTo;

/** Above 0 when it is time to save what can be saved. */
export function despair(weighing: Weighing): number {
  const { view, survivor, bearings } = weighing;
  if (view.isSettled || view.turn > PATIENCE.most) return Infinity;
  if (survivor.wounds.length === 0 && view.turn < PATIENCE.least) return -Infinity;
  const lost = view.survivors.filter(({ fate }) => fate === 'dead' || fate === 'fled').length / view.survivors.length;
  const task = ODDS.turnToGo * turnsFor(bearings.toGo(survivor.cell)) + (isJobDone(view) ? 0 : ODDS.jobLeft);
  return WORTH.leastHope - (ODDS.base + task + plight(weighing) + ODDS.lostShare * lost + ODDS.turn * view.turn);
}

/** Roughly, of getting to a way out alive. */
export function chanceOnFoot(weighing: Weighing): number {
  const { view, survivor } = weighing;
  const hindrances = holdersOf(view, survivor).length + Number(survivor.nerve !== 'steady');
  const way = waysOut(view).at(survivor.cell);
  return way === Infinity
    ? 0
    : 1 / (1 + Math.exp(-(WORTH.footing + plight(weighing) - turnsFor(way) - hindrances / 2)));
}
