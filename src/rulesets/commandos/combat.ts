// The rolls, and what modifies them. Play and odds both come from here.

import { type Cell, range } from '../../engine/board/cells.js';
import { withDoorsOpen } from '../../engine/board/terrain.js';
import type { Dice } from '../../engine/dice/dice.js';
import { lowest } from '../../engine/lists.js';
import { blastReaches, hasCover } from '../../engine/sight/sight.js';
import { isHorde, isSuper, livingOf } from './figures.js';
import { livingSee } from './ground.js';
import { knows } from './knacks.js';
import type { Soldier, State, Zombie } from './state.js';
import { GRADES, GUNS, HITS_ON, KILLS_ON, POINT_BLANK, SKILLS, WEAPONS, type Weapon } from './tables.js';

export interface Test {
  readonly roll: number;
  readonly needs: number;
  readonly passed: boolean;
}

/** B1 */
export function orderTest(dice: Dice, needs: number, reason: string): Test {
  const roll = dice.roll(6, reason) + dice.roll(6, reason);
  return { roll, needs, passed: roll <= needs };
}

export const qualityOf = ({ grade, brought }: Soldier): number => brought?.stats.quality ?? GRADES[grade].quality;

/** B1, B15: what an order test needs, in the face of so many zombies. */
export function nerveOf(soldier: Soldier, crowd = 1): number {
  const dread = knows(soldier, 'unshakable') ? 0 : isHorde(crowd) ? 2 : Number(crowd > 1);
  return qualityOf(soldier) - soldier.pins - dread;
}

/** What one attack adds to its rolls. */
export interface Bonus {
  readonly toHit: number;
  readonly damage: number;
}

/** B4: a 1 always misses and a 6 always hits. */
export const hitNumber = (toHit: number): number => Math.min(6, Math.max(2, HITS_ON - toHit));

export function rollToHit(dice: Dice, toHit: number): { roll: number; needs: number; hit: boolean } {
  const roll = dice.roll(6, 'to hit');
  return { roll, needs: hitNumber(toHit), hit: roll >= hitNumber(toHit) };
}

export interface Damage {
  readonly roll: number;
  readonly plus: number;
  readonly effect: 'pinned' | 'wounded' | 'killed';
}

/** B5, B8 */
export function rollDamage(dice: Dice, { grade, wounds }: Pick<Zombie, 'grade' | 'wounds'>, bonus: number): Damage {
  const roll = dice.roll(6, 'damage');
  const plus = bonus + wounds;
  if (roll + plus >= KILLS_ON) return { roll, plus, effect: 'killed' };
  return { roll, plus, effect: roll + plus >= GRADES[grade].harm ? 'wounded' : 'pinned' };
}

/** One soldier's attack, from where it will stand. */
export interface Aim {
  readonly soldier: Soldier;
  readonly weapon: Weapon;
  readonly from: Cell;
  readonly advancing: boolean;
}

const fromSkills = ({ skills }: Soldier, bonus: 'knifeDamage' | 'gunDamage') =>
  skills.reduce((total, skill) => total + (SKILLS[skill][bonus] ?? 0), 0);

/** B4, B6, B14: range and cover count for nothing in melee. */
export function bonusOf({ board }: State, { soldier, weapon, from, advancing }: Aim, target: Cell): Bonus {
  const { damage, range: longest } = WEAPONS[weapon];
  if (weapon === 'knife') return { toHit: -soldier.pins, damage: damage + fromSkills(soldier, 'knifeDamage') };
  const distance = range(board, from, target);
  const hindrances =
    Number(distance > longest / 2 && !knows(soldier, 'long shot')) +
    Number(advancing && !knows(soldier, 'snap shot')) +
    Number(hasCover(withDoorsOpen(board), from, target));
  const isGun = GUNS.some((gun) => gun === weapon);
  return {
    toHit: (distance <= POINT_BLANK ? 1 : 0) - hindrances - soldier.pins,
    damage: damage + (isGun ? fromSkills(soldier, 'gunDamage') : 0),
  };
}

/** B3, B7, B12 */
export const biteBonus = (zombie: Zombie, crowd: number, isDown: boolean): Bonus => ({
  toHit: crowd - 1 - (isSuper(zombie) ? 0 : 1) - (isDown ? 1 : 0),
  damage: crowd - 1,
});

/** B10 */
export const noiseOf = (weapon: Weapon): number => (WEAPONS[weapon].silent ? 0 : WEAPONS[weapon].shots);

export function isCaught({ board }: State, weapon: Weapon, centre: Cell, cell: Cell): boolean {
  return (
    range(board, centre, cell) <= (WEAPONS[weapon].radius ?? 0) && blastReaches(withDoorsOpen(board), centre, cell)
  );
}

/** In range and in sight. Nobody throws a grenade that would catch the living. */
export function canShoot(state: State, { soldier, weapon, from }: Aim, { cell }: Zombie): boolean {
  if (range(state.board, from, cell) > WEAPONS[weapon].range || !livingSee(state, from, cell)) return false;
  if (!WEAPONS[weapon].radius) return true;
  return !livingOf(state).some((friend) => isCaught(state, weapon, cell, friend === soldier ? from : friend.cell));
}

/** B2: the zombie named, or else the nearest. One that burns is as good as gone. */
export function targetFor(state: State, aim: Aim, named?: number, among = state.zombies): Zombie | undefined {
  const isOpen = (zombie: Zombie) => !zombie.burning && canShoot(state, aim, zombie);
  return (
    among.find((zombie) => zombie.number === named && isOpen(zombie)) ??
    lowest(among.filter(isOpen), ({ cell }) => range(state.board, aim.from, cell))
  );
}
