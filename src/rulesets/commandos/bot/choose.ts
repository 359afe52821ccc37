// The order by which one figure best serves a tactic. Worth is counted in shares of a life.

import { derived } from '../../../engine/board/board.js';
import { type Cell, range } from '../../../engine/board/cells.js';
import { lowest, present, sum } from '../../../engine/lists.js';
import { turnsLeft } from '../../../kit/missions/shown.js';
import { canShoot, isCaught, nerveOf, noiseOf } from '../combat.js';
import { isActive } from '../figures.js';
import { isCover, reachOf } from '../ground.js';
import { attackOdds, passChance } from '../odds.js';
import { type Action, aimOf, chargesOf, endOf, siteBeside } from '../orders/legal.js';
import { type Act, TACTICS, type Tactic } from '../orders/order.js';
import { STAGE } from '../stage.js';
import type { Soldier, State, Zombie } from '../state.js';
import { MOVES, WEAPONS } from '../tables.js';
import { distanceFor, goalIn } from './goal.js';
import { threatsIn } from './threat.js';

const WORTH = {
  inch: 0.025,
  work: 0.35,
  pin: 0.07,
  noise: 0.008,
  store: 0.1,
  waiting: 0.01,
  kill: { destroy: 0.6, hold: 0.4, survive: 0.4, work: 0.3, reach: 0.3, carry: 0.3, escort: 0.3 },
  /** A wound is this share of a kill. */
  hit: 0.25,
};
const TARGETS_WEIGHED = 4;
const CELLS_WEIGHED = 5;
/** With so few turns left, getting on matters twice as much. */
const HURRY = 5;

interface Option extends Action {
  readonly worth: number;
}

interface Choosing {
  readonly state: State;
  readonly soldier: Soldier;
  /** What squadmates have been given so far. */
  readonly earlier: readonly Action[];
}

function attackWorth({ state, soldier, earlier }: Choosing, act: Act, from: Cell, target: Zombie): number {
  const aim = aimOf(soldier, act, from);
  const { hit, kill } = attackOdds(state, aim, target);
  const menace = isActive(target)
    ? (threatsIn(state).danger[target.cell] ?? 0) * (4 / Math.max(4, range(state.board, from, target.cell)))
    : 0;
  const each =
    (kill + (hit - kill) * WORTH.hit) * WORTH.kill[goalIn(state).aim.kind] + (hit * Math.min(menace, 0.6)) / 3;
  const caught = WEAPONS[aim.weapon].radius
    ? state.zombies.filter(({ cell }) => isCaught(state, aim.weapon, target.cell, cell)).length
    : 1;
  const sharers = earlier.filter((step) => step.target === target).length;
  return each * caught * 0.8 ** sharers - noiseOf(aim.weapon) * WORTH.noise - (act.weapon ? WORTH.store : 0);
}

function shotsFrom(
  choosing: Choosing,
  path: Cell[],
  weapons: readonly Act['weapon'][],
  near: readonly Zombie[],
): Option[] {
  const { state, soldier } = choosing;
  const from = path.at(-1) ?? soldier.cell;
  const options: Option[] = [];
  for (const weapon of weapons) {
    const [verb, to] = path.length > 1 ? (['advance', from] as const) : (['fire'] as const);
    const aim = aimOf(soldier, { verb, weapon }, from);
    let weighed = 0;
    for (const target of near) {
      if (!canShoot(state, aim, target)) continue;
      const act = { verb, to, weapon, target: target.number };
      options.push({ soldier, act, path, target, worth: attackWorth(choosing, act, from, target) });
      if (++weighed === TARGETS_WEIGHED) break;
    }
  }
  return options;
}

const worthOfStaying = ({ pins }: Soldier, { verb }: Act): number =>
  verb === 'rally' ? pins * WORTH.pin : verb === 'plant' ? WORTH.work : verb === 'run' ? 0 : WORTH.waiting;

function stayingPut({ state, soldier }: Choosing, isQuiet: boolean): Option[] {
  const waiting = !isQuiet ? 'ambush' : isCover(state.board, soldier.cell) ? 'hide' : 'down';
  const verbs = present<Act['verb']>(waiting, soldier.pins > 0 && 'rally', siteBeside(state, soldier.cell) && 'plant');
  return verbs.map((verb) => ({
    soldier,
    act: { verb },
    path: [soldier.cell],
    worth: worthOfStaying(soldier, { verb }),
  }));
}

const inchWorth = derived((state: State) => WORTH.inch * (turnsLeft(STAGE, state) <= HURRY ? 2 : 1));

/** What it costs a figure to stand on each cell, in danger and in distance from where a tactic leads. */
function costsFor(state: State, soldier: Soldier, tactic: Tactic): (cell: Cell) => number {
  const { danger } = threatsIn(state);
  const distance = distanceFor(state, tactic);
  const inch = inchWorth(state);
  return (cell) => (danger[cell] ?? 0) * (1 + soldier.wounds / 2) + distance(cell) * inch;
}

const obeyChance = (soldier: Soldier) => (soldier.pins > 0 ? passChance(nerveOf(soldier)) : 1);

/** What a squad's whole plan is worth, to someone who wants what `tactic` does. */
export const worthOfPlan = (state: State, plan: readonly Action[], tactic: Tactic): number =>
  sum(
    plan.map((step, index) => {
      const { soldier, act, target } = step;
      const [choosing, costAt] = [{ state, soldier, earlier: plan.slice(0, index) }, costsFor(state, soldier, tactic)];
      const deed = target ? attackWorth(choosing, act, endOf(step), target) : worthOfStaying(soldier, act);
      return deed + (costAt(soldier.cell) - costAt(endOf(step))) * obeyChance(soldier);
    }),
  );

export function chooseStep(
  state: State,
  soldier: Soldier,
  tactic: Tactic,
  taken: Set<Cell>,
  earlier: readonly Action[],
): Action {
  const choosing = { state, soldier, earlier };
  const { heading, arms } = TACTICS[tactic.tactic];
  const costAt = costsFor(state, soldier, tactic);

  const field = reachOf(state, soldier, heading === 'nowhere' ? 0 : MOVES.run);
  const spots = field
    .cells()
    .filter((cell) => !taken.has(cell) && cell !== soldier.cell)
    .map((cell) => ({ cell, cost: costAt(cell) }));
  const isQuiet = arms === 'knives' || arms === 'none';
  const options = stayingPut(choosing, isQuiet);
  const best = lowest(spots, ({ cost }) => cost)?.cell;
  if (best !== undefined) options.push({ soldier, act: { verb: 'run', to: best }, path: field.wayTo(best), worth: 0 });

  const charges = chargesOf(state, soldier, taken, field).sort((a, b) => a.length - b.length);
  for (const { target, path } of heading === 'away' || arms === 'none' ? [] : charges.slice(0, TARGETS_WEIGHED)) {
    const act: Act = { verb: 'charge', target: target.number };
    options.push({
      soldier,
      act,
      path,
      target,
      worth: attackWorth(choosing, act, path.at(-1) ?? soldier.cell, target),
    });
  }

  if (!isQuiet) {
    const stores = arms === 'everything' ? (['grenade', 'flamethrower'] as const) : [];
    const weapons = [undefined, ...stores.filter((store) => soldier.stores[store])];
    const near = state.zombies
      .map((zombie) => ({ zombie, apart: range(state.board, soldier.cell, zombie.cell) }))
      .filter(({ apart }) => apart <= WEAPONS[soldier.gun].range + MOVES.advance)
      .sort((a, b) => a.apart - b.apart)
      .map(({ zombie }) => zombie);
    const steps = spots.filter(({ cell }) => field.at(cell) <= MOVES.advance).sort((a, b) => a.cost - b.cost);
    for (const cell of [soldier.cell, ...steps.slice(0, CELLS_WEIGHED).map((spot) => spot.cell)]) {
      options.push(...shotsFrom(choosing, field.wayTo(cell), weapons, near));
    }
  }

  const here = costAt(soldier.cell);
  const obeys = obeyChance(soldier);
  return lowest(options, (option) => (costAt(endOf(option)) - here) * obeys - option.worth) as Action;
}
