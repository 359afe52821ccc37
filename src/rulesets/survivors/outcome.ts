import { type Cell, cellsOf } from '../../engine/board/cells.js';
import type { Item } from '../../engine/contract/character.js';
import type { Outcome } from '../../engine/contract/rules.js';
import { groupBy, sum } from '../../engine/lists.js';
import { allOf, counted, type Span, text, who } from '../../engine/text/report.js';
import { isPlaying, isSealedOff, partyOf } from './figures.js';
import type { Living, Position, Site, State } from './state.js';

const escaped = <Figure extends Living>(figures: readonly Figure[]) => figures.filter(({ fate }) => fate === 'escaped');
const loadsOut = ({ survivors }: Position): Site[] => escaped(survivors).flatMap(({ loads }) => loads);

/** S34–S38: how much of the aim is met. A sweep also needs every zombie destroyed. */
export function progressOf(position: Position): { done: number; need: number } {
  const { mission, survivors, companions, entries } = position;
  switch (mission.win) {
    case 'escape':
      return { done: escaped(survivors).length, need: mission.need };
    case 'sweep':
      return { done: entries.filter(({ sealed }) => sealed).length, need: entries.length };
    case 'salvage':
      return { done: loadsOut(position).length, need: mission.need };
    case 'rescue':
      return { done: escaped(companions).filter(({ kind }) => kind === 'civilian').length, need: mission.need };
  }
}

/** S36, S37: where the goods or people are, while the party has too few of them to win. */
export function stillNeeded({ mission, survivors, companions, sites }: Position): Cell[] {
  if (mission.win === 'salvage') {
    return sum(survivors.map(({ loads }) => loads.length)) < mission.need ? cellsOf(sites) : [];
  }
  if (mission.win !== 'rescue') return [];
  const people = companions.filter(({ kind, fate }) => kind === 'civilian' && fate !== 'dead');
  const waiting = people.filter(({ leader, fate }) => !leader && fate === 'playing');
  return people.length - waiting.length < mission.need ? cellsOf(waiting) : [];
}

export const lastTurnOf = ({ mission, closesAfter = Infinity }: Position): number =>
  Math.min(mission.lastTurn, closesAfter);

/** S39: whether the aim is met already, or can no longer be. */
export function settledResult(position: Position): 'won' | 'lost' | undefined {
  const { mission, survivors, companions, turn } = position;
  if (mission.win === 'sweep') return undefined;
  const { done, need } = progressOf(position);
  if (done >= need) return 'won';
  if (mission.win === 'salvage' || mission.relief.some((relief) => relief.turn > turn)) return undefined;
  const hopes = mission.win === 'escape' ? survivors : companions.filter(({ kind }) => kind === 'civilian');
  return done + hopes.filter(isPlaying).length < need ? 'lost' : undefined;
}

/** A view knows this too, since sealing the last entry gives every zombie away. */
const isSwept = (position: Position): boolean => isSealedOff(position) && position.zombies.length === 0;

export const isOver = (position: Position): boolean =>
  partyOf(position).length === 0 || position.turn > lastTurnOf(position) || isSwept(position);

const merged = (items: readonly Item[]): Item[] =>
  [...groupBy(items, ({ name }) => name)].map(([name, alike]) => ({
    name,
    count: sum(alike.map(({ count }) => count)),
  }));

/** S39 */
export function outcomeOf(state: State): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { done, need } = progressOf(state);
  const won = state.mission.win === 'sweep' ? isSwept(state) : done >= need;
  const loot = merged([...(won ? state.mission.loot : []), ...loadsOut(state).flatMap(({ goods }) => goods)]);
  const summary = text`${won ? 'Victory' : 'Defeat'}: ${verdict(state, done, need)}. ${rollCall(state)}`;
  return { winner: won ? 'party' : 'horde', summary, loot, laidToRest: state.laidToRest };
}

function verdict(state: State, done: number, need: number): string {
  if (isSwept(state)) return 'every way in is sealed and the streets are clear';
  const tally = {
    escape: `${done} of ${state.survivors.length} reached ${state.mission.exitName}, with ${need} needed`,
    sweep: `${done} of ${counted(need, 'entry', 'entries')} sealed, and the dead still walk`,
    salvage: `${counted(done, 'load')} brought out, with ${need} needed`,
    rescue: `${counted(done, 'person', 'people')} led out, with ${need} needed`,
  }[state.mission.win];
  return partyOf(state).length > 0 && !settledResult(state) ? `time ran out; ${tally}` : tally;
}

function rollCall({ survivors }: State): Span[] {
  const names = (dead: boolean) =>
    survivors.filter(({ fate }) => (fate === 'dead') === dead).map(({ name }) => who(name));
  if (names(false).length === 0) return ['Nobody got out alive.'];
  return text`${allOf(names(false))} got out alive${names(true).length > 0 ? text`; ${allOf(names(true))} died` : ''}.`;
}
