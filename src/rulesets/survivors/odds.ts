import { chanceTable } from '../../engine/dice/odds.js';
import { attackZombie, bite, test } from './combat.js';
import { CLASSES, type ZombieClass } from './tables.js';

export const passChance = chanceTable((dice, against: number) => test(dice, against, 'odds').passed);

const outrightChance = chanceTable((dice, skill: number, zombieClass: ZombieClass, health: number) => {
  const { hit } = attackZombie(dice, 'shot', skill, zombieClass, health);
  return hit !== undefined && !hit.becomes;
});

/** That `shots` at one zombie destroy it, counting the hits that only drop its class. */
export function killChance(skill: number, zombieClass: ZombieClass, health: number, shots = 1): number {
  const outright = outrightChance(skill, zombieClass, health);
  if (shots <= 1) return outright;
  const hits = passChance(skill);
  const afterMiss = killChance(skill, zombieClass, health, shots - 1);
  const afterDrop = killChance(skill, CLASSES[zombieClass].dropsTo ?? zombieClass, health, shots - 1);
  return outright + (hits - outright) * afterDrop + (1 - hits) * afterMiss;
}

/** That one zombie's attack wounds. */
export const woundChance = chanceTable(
  (dice, zombieSkill: number, health: number) => bite(dice, zombieSkill, health).injury?.wound !== undefined,
);
