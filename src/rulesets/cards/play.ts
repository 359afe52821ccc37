import type { Cell } from '../../engine/board/cells.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { copies } from '../../engine/lists.js';
import { succeeds } from './aim.js';
import type { Damage, Event, Notice, Test } from './events.js';
import { doorsOpenedBy, roomNear } from './movement.js';
import type { Human, State, Zombie } from './state.js';
import { BREEDS, type Breed, MOST_ZOMBIES } from './tables.js';

/** A copy of the state, to be edited. Figures may be changed in place; any other list or record is replaced. */
export type Play = State & { readonly dice: Dice; readonly events: Event[] };

export function begin(state: State, dice: Dice): Play {
  const humans = state.humans.map((human) => ({ ...human, cards: copies(human.cards) }));
  // The new keys come first: see `extended`.
  return { dice, events: [], ...state, humans, zombies: copies(state.zombies) };
}

export const finish = ({ dice: _, events, ...state }: Play): Change<State, Event> => ({ state, events });

export function played(state: State, dice: Dice, change: (play: Play) => void): Change<State, Event> {
  const play = begin(state, dice);
  change(play);
  return finish(play);
}

export function notice(play: Play, { name }: Human, what: Notice): void {
  play.events.push({ kind: 'notice', who: name, what });
}

export function test(play: Play, difficulty: number, reason: string): Test {
  const roll = play.dice.roll(20, reason);
  return { roll, difficulty, success: succeeds(roll, difficulty) };
}

/** A shield's single point needs no die. */
export const damage = (play: Play, sides: number, reason: string): Damage => ({
  sides,
  value: sides === 1 ? 1 : play.dice.roll(sides, reason),
});

export function openDoors(play: Play, path: readonly Cell[]): void {
  const doors = doorsOpenedBy(play, path);
  if (doors.length > 0) play.open = [...play.open, ...doors];
}

export function makeBreed(zombie: Zombie, breed: Breed, hp: number = BREEDS[breed].hp): void {
  Object.assign(zombie, { breed, hp, full: hp });
}

export function addZombie(play: Play, cell: Cell): Zombie {
  const { hp } = BREEDS.zombie;
  const zombie: Zombie = { number: ++play.zombiesMade, cell, breed: 'zombie', hp, full: hp };
  play.zombies.push(zombie);
  return zombie;
}

export function bringZombies(play: Play, around: Cell, count: number): Zombie[] {
  const cells = roomNear(play, around, Math.max(0, Math.min(count, MOST_ZOMBIES - play.zombies.length)));
  if (cells.length > 0) play.events.push({ kind: 'arrived', cells });
  return cells.map((cell) => addZombie(play, cell));
}
