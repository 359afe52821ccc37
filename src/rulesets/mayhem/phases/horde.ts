// M11–M17: the horde on the move. A pack rolls once for all its members.
import { type Cell, range } from '../../../engine/board/cells.js';
import { rollMany } from '../../../engine/dice/dice.js';
import { lowest, sum } from '../../../engine/lists.js';
import { type Field, fieldToward, pursue } from '../../../engine/routes/routes.js';
import { areaAround, relentlessWays } from '../ground.js';
import type { HordeOrder } from '../orders/order.js';
import { type Play, place } from '../play.js';
import type { Zombie } from '../state.js';
import { CONSOLIDATION, LONGEST_CHARGE, RELENTLESS_CHARGE, TACTICS } from '../tables.js';
import { foesOf, has, isClear, isModel, packsOf } from '../view.js';
import { type Heading, headingsBy, headingsOf, inOrder, luringZones, preySeen } from './instinct.js';
import { strikeTogether, testNerve } from './melee.js';
import { type Prey, scentOf } from './scent.js';

const waysFor = (play: Play, zombie: Zombie) =>
  has(play, zombie, 'relentless') ? relentlessWays(play.terrain) : play.ways;

/** Only a charge may end in contact. */
function walk(play: Play, { zombie, goal }: Heading, move: number): Cell[] {
  const { contact } = scentOf(play);
  const isFree = (cell: Cell) => !contact[cell] && !play.standing.has(cell);
  const path = pursue(waysFor(play, zombie), goal, zombie.cell, { move, isFree });
  place(play, zombie, path.at(-1) ?? zombie.cell);
  return path;
}

function shamble(play: Play, rule: string, headings: readonly Heading[], roll: () => number[], bonus = 0): void {
  const [leader] = headings;
  if (!leader) return;
  const faces = roll();
  const [path = []] = headings.map((heading) => walk(play, heading, Math.max(...faces) + bonus));
  play.events.push({ kind: 'shambled', rule, pack: leader.zombie.name, size: headings.length, faces, path });
}

/** Gives those who arrive. The rest stay where they were. */
function rush(play: Play, rule: string, headings: readonly Heading[]): Zombie[] {
  const [leader] = headings;
  if (!leader) return [];
  const { contact } = scentOf(play);
  const mustRoll = headings.some(({ zombie }) => !has(play, zombie, 'relentless'));
  const faces = mustRoll ? rollMany(play.dice, 2, 6, 'horde charge') : [];
  const arrivals = headings.flatMap(({ zombie, goal }) => {
    const path = pursue(waysFor(play, zombie), goal, zombie.cell, {
      move: has(play, zombie, 'relentless') ? RELENTLESS_CHARGE : sum(faces),
      isFree: (cell) => !play.standing.has(cell),
      stopsAt: (cell) => contact[cell] === 1,
    });
    const end = path.at(-1) ?? zombie.cell;
    if (!contact[end]) return [];
    place(play, zombie, end);
    if (has(play, zombie, 'terror')) for (const model of foesOf(play, zombie).filter(isModel)) testNerve(play, model);
    return { zombie, path };
  });
  const path = arrivals[0]?.path ?? [];
  play.events.push({ kind: 'rushed', rule, pack: leader.zombie.name, faces, arrived: arrivals.length, path });
  return arrivals.map(({ zombie }) => zombie);
}

/** Calls `act` with each pack's members that are not in combat. */
function forFreePacks(play: Play, act: (pack: Zombie[], prey: readonly Prey[]) => void): void {
  const { prey, contact } = scentOf(play);
  for (const pack of packsOf(play)) {
    const free = pack.filter(({ cell }) => !contact[cell]);
    if (free.length > 0) act(free, prey);
  }
}

/** The last step of a way to the living is never taken. */
const gapTo = (goal: Field, { cell }: Zombie) => goal.at(cell) - 1;

/** M11–M14 */
export function moveHorde(play: Play, { tactic }: HordeOrder): void {
  const arrived: Zombie[] = [];
  forFreePacks(play, (pack, prey) => {
    const headings = headingsOf(prey, luringZones(play), pack);
    const charges = ({ zombie, goal }: Heading) =>
      goal === preySeen(prey, zombie) &&
      gapTo(goal, zombie) <= (has(play, zombie, 'relentless') ? RELENTLESS_CHARGE : TACTICS[tactic]);
    const walkers = headings.filter((heading) => !charges(heading));
    arrived.push(...rush(play, 'M14', headings.filter(charges)));
    shamble(play, 'M11', walkers, () => rollMany(play.dice, 2, 6, 'horde move'), play.surge);
  });
  if (arrived.length > 0) strikeTogether(play, arrived, 'M14');
}

/** M15 */
export function advanceHorde(play: Play): void {
  forFreePacks(play, (pack, prey) =>
    shamble(play, 'M15', headingsOf(prey, luringZones(play), pack), () => [play.dice.roll(6, 'horde advance')]),
  );
}

const towardPreySeen = (prey: readonly Prey[], zombies: readonly Zombie[]): Heading[] =>
  inOrder(headingsBy(zombies, (zombie) => preySeen(prey, zombie)));

/** M15 */
export function chargeHorde(play: Play): void {
  forFreePacks(play, (pack, prey) => {
    // Ways are priced for the common dead, who may pay twice what the relentless do.
    const furthest = (zombie: Zombie) => (has(play, zombie, 'relentless') ? RELENTLESS_CHARGE * 2 : LONGEST_CHARGE);
    const inReach = towardPreySeen(prey, pack).filter(({ zombie, goal }) => gapTo(goal, zombie) <= furthest(zombie));
    rush(play, 'M15', inReach);
  });
}

function towardCompany(play: Play, zombie: Zombie): Field | undefined {
  if (!isClear(play, zombie.cell)) return undefined;
  const gap = (other: Zombie) => (other === zombie ? Infinity : range(play.board, zombie.cell, other.cell));
  const other = lowest(play.zombies, gap);
  return other && gap(other) < Infinity ? fieldToward(play.ways, [other.cell], { limit: gap(other) * 3 }) : undefined;
}

/** M17 */
export function consolidateHorde(play: Play): void {
  const { prey, contact } = scentOf(play);
  const zones = play.zones.map((zone) => areaAround(play.board, zone));
  const movers = play.zombies.filter(({ cell }) => !contact[cell] && !zones.some(({ covers }) => covers[cell]));
  const blind = movers.filter((zombie) => !preySeen(prey, zombie));
  for (const heading of towardPreySeen(prey, movers)) walk(play, heading, CONSOLIDATION);
  for (const zombie of blind) {
    const goal = towardCompany(play, zombie);
    if (goal) walk(play, { zombie, goal }, CONSOLIDATION);
  }
}
