// H7: the dead take hold, and are worse in a crowd. That is what friends are for.

import { test } from '../combat.js';
import { touches } from '../contact.js';
import { terrainIn } from '../doors.js';
import { edgeOf, isBusy, skillOf } from '../figures.js';
import { goesSomewhere, type SurvivorOrder } from '../orders/order.js';
import { type Play, tell } from '../play.js';
import type { Living, Position, Survivor, Zombie } from '../state.js';
import { hasHouseRules } from '../terms.js';
import { has, SURE, shows } from './knacks.js';
import { LEAST_HOPE, MOB } from './tables.js';

export function zombiesOn(position: Position, { cell }: Living): Zombie[] {
  const terrain = terrainIn(position);
  return position.zombies.filter((zombie) => !zombie.lurking && touches(terrain, cell, zombie.cell));
}

export const holdersOf = (position: Position, survivor: Survivor): Zombie[] =>
  survivor.heldBy ? zombiesOn(position, survivor).filter(({ number }) => survivor.heldBy?.includes(number)) : [];

/** What so many zombies on one figure add to each other's skill. */
export const mobBonus = (position: Position, victim: Living, count: number): number =>
  hasHouseRules(position) && !has(victim, 'back-to-wall') ? Math.min(MOB.most, Math.max(0, count - 1) * MOB.each) : 0;

export const mobOn = (position: Position, victim: Living): number =>
  hasHouseRules(position)
    ? mobBonus(position, victim, zombiesOn(position, victim).filter((zombie) => !isBusy(position, zombie)).length)
    : 0;

/** The number to roll, if this order must first break a hold. */
export function struggleFor(position: Position, survivor: Survivor, { gait }: SurvivorOrder): number | undefined {
  const holders = goesSomewhere(gait) || gait === 'ride' ? holdersOf(position, survivor).length : 0;
  if (holders === 1 && has(survivor, 'slippery')) return SURE;
  return holders > 0
    ? Math.max(LEAST_HOPE.struggle, skillOf(survivor) + MOB.loneHold - mobBonus(position, survivor, holders)) +
        edgeOf(survivor, 'struggle')
    : undefined;
}

/** After a zombie's attack, hit or miss. */
export function seize(play: Play, zombie: Zombie, victim: Living): void {
  if (!hasHouseRules(play) || victim.kind !== 'survivor' || victim.fate !== 'playing') return;
  const holders = holdersOf(play, victim).map(({ number }) => number);
  victim.heldBy = [...new Set([...holders, zombie.number])];
}

/** Whether the survivor may go where they were ordered. */
export function breaksFree(play: Play, survivor: Survivor, order: SurvivorOrder): boolean {
  const against = struggleFor(play, survivor, order);
  if (against === undefined) return true;
  const result = test(play.dice, against, 'struggle');
  tell(play, { kind: 'struggled', who: survivor.name, test: result });
  if (against === SURE) shows(play, survivor, 'slippery');
  if (result.passed) delete survivor.heldBy;
  return result.passed;
}
