import { type Cell, floorOf, range, slantRange } from '../../engine/board/cells.js';
import { blastReaches, sees } from '../../engine/sight/sight.js';
import { findAim } from '../../kit/missions/aims.js';
import { terrainIn } from './doors.js';
import { isFeeding, livingOf } from './figures.js';
import { has } from './house/knacks.js';
import type { Living, Position, Zombie } from './state.js';
import { BOARDING_RANGE, CLASSES, CLIMBS, ZOMBIE_CLIMB_FACTOR } from './tables.js';
import { hasHouseRules } from './terms.js';
import { sightLines, sightRange } from './view.js';

export function canSee(position: Position, from: Cell, to: Cell, vacated?: Cell): boolean {
  return slantRange(position.board, from, to) <= sightRange(position) && sees(sightLines(position, vacated), from, to);
}

/** S37, S45, S49: near enough to join someone, or to get into something. */
export const canBoard = (position: Position, from: Cell, transport: Cell): boolean =>
  range(position.board, from, transport) <= BOARDING_RANGE && sees(terrainIn(position), from, transport);

/** The zombies that can be seen from a cell, in the order of their numbers. */
export function zombiesInSight(position: Position, from: Cell, within = Infinity, vacated?: Cell): Zombie[] {
  const terrain = sightLines(position, vacated);
  const furthest = Math.min(within, sightRange(position));
  const isInSight = ({ cell, lurking, number }: Zombie) =>
    number > 0 && !lurking && slantRange(position.board, from, cell) <= furthest && sees(terrain, from, cell);
  return position.zombies.filter(isInSight).sort((a, b) => a.number - b.number);
}

/** S16: turns until it could make contact, as the crow flies, and by a flight of stairs for each floor. */
export function turnsToContact(position: Position, from: Cell, zombie: Zombie): number {
  const meal = isFeeding(position, zombie) ? zombie.feedsUntil - position.turn + 1 : 0;
  const { board } = position;
  const climb = Math.abs(floorOf(board, from) - floorOf(board, zombie.cell)) * CLIMBS.stairs * ZOMBIE_CLIMB_FACTOR;
  return meal + Math.max(0.1, slantRange(board, from, zombie.cell) + climb - 1.5) / CLASSES[zombie.class].move;
}

/** S16: the fastest, the closest, and the closest that is no crawler. The most threatening comes first. */
export function legalTargets(position: Position, shooter: Living, from: Cell, inSight: readonly Zombie[]): Zombie[] {
  const distance = ({ cell }: Zombie) => slantRange(position.board, from, cell);
  const tiedForLeast = (zombies: readonly Zombie[], measure: (zombie: Zombie) => number) => {
    const measures = zombies.map(measure);
    const least = Math.min(...measures);
    return zombies.filter((_, index) => measures[index] === least);
  };
  const upright = inSight.filter((zombie) => zombie.class !== 'crawler');
  const fastest = tiedForLeast(inSight, (zombie) => turnsToContact(position, from, zombie));
  // A hunt would be lost to whatever shuffled in front.
  const hunted = hasHouseRules(position)
    ? inSight.filter(({ profile }) => profile && findAim(position.mission, 'destroy', profile))
    : [];
  const chosen = has(shooter, 'any-target') ? inSight : hunted;
  return [...new Set([...fastest, ...tiedForLeast(upright, distance), ...tiedForLeast(inSight, distance), ...chosen])];
}

/** G6: whether a blast or a shotgun's spread reaches a cell. */
export const isCaught = (position: Position, centre: Cell, radius: number, cell: Cell): boolean =>
  range(position.board, centre, cell) <= radius && blastReaches(terrainIn(position), centre, cell);

/** S21: the friends in a spread. A shooter is never in their own, and nor is their horse. */
export const friendsInSpread = (position: Position, shooter: Living, centre: Cell, spread: number): Living[] =>
  livingOf(position).filter(({ cell }) => cell !== shooter.cell && isCaught(position, centre, spread, cell));
