// A change in the making: a copy of the state that the rules edit, with its dice and what has happened so far.

import type { Cell } from '../../engine/board/cells.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { copies } from '../../engine/lists.js';
import { noteFall } from '../../kit/missions/mission.js';
import { orderTest } from './combat.js';
import type { Event, Named, TestReason } from './events.js';
import { unitOf } from './figures.js';
import type { Soldier, State, Zombie } from './state.js';
import { type Grade, MOST_ZOMBIES } from './tables.js';

export interface Play extends State {
  readonly dice: Dice;
  readonly events: Event[];
  /** B10: the spawn pool, as the place of each noise. */
  readonly noises: Cell[];
  /** B11: the groups as the turn started, less the destroyed. */
  groups: Zombie[][];
  /** B15: those who lose their order, if they have yet to be drawn. */
  readonly shaken: Set<Soldier>;
}

export const begin = (state: State, dice: Dice): Play => ({
  // A new key before the spread keeps the shape steady; see `extended`.
  dice,
  ...state,
  squads: [...state.squads],
  soldiers: state.soldiers.map(({ ...soldier }) =>
    Object.assign(soldier, { stores: { ...soldier.stores }, kills: { ...soldier.kills } }),
  ),
  zombies: copies(state.zombies),
  sites: copies(state.sites),
  events: [],
  noises: [],
  groups: [],
  shaken: new Set(),
});

export function finish({ dice, events, noises, groups, shaken, ...state }: Play): Change<State, Event> {
  return { state, events };
}

export function passes(play: Play, who: Named, reason: TestReason, needs: number): boolean {
  const test = orderTest(play.dice, needs, reason);
  play.events.push({ kind: 'test', who, reason, test });
  return test.passed;
}

/** B10, B13 */
export function makeNoise(play: Play, cell: Cell, dice: number): void {
  for (let die = 0; die < dice; die++) play.noises.push(cell);
  if (dice > 0) play.lastNoise = cell;
}

/** Puts a zombie on each cell, while the table has room for more. */
export function raise(play: Play, cells: readonly Cell[], gradeOf: (number: number) => Grade): Zombie[] {
  const risen = cells.slice(0, MOST_ZOMBIES - play.zombies.length).map((cell): Zombie => {
    const number = ++play.numbered;
    return { number, cell, grade: gradeOf(number), pins: 0, wounds: 0, feeding: false, burning: false };
  });
  play.zombies.push(...risen);
  return risen;
}

export const ordinary = (): Grade => 'inexperienced';

/** B7 */
export const mustered =
  ({ mission: { supers } }: State) =>
  (number: number): Grade =>
    supers && number % supers.every === 0 ? supers.grade : ordinary();

export function destroy(play: Play, zombie: Zombie): void {
  play.zombies = play.zombies.filter((other) => other !== zombie);
  const group = play.groups.find((members) => members.includes(zombie));
  group?.splice(group.indexOf(zombie), 1);
  noteFall(play, unitOf(zombie));
  if (zombie.once) play.laidToRest = [...play.laidToRest, zombie.once];
}
