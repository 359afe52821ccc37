// The living attack: a burst, a grenade, a jet of flame or a knife.

import { withDoorsOpen } from '../../../engine/board/terrain.js';
import { withKill } from '../../../engine/contract/character.js';
import { blastCells } from '../../../engine/sight/sight.js';
import { type Aim, bonusOf, isCaught, noiseOf, rollDamage, rollToHit, targetFor } from '../combat.js';
import type { Shot } from '../events.js';
import { kindOf, livingOf, zombieTitle } from '../figures.js';
import { destroy, makeNoise, type Play } from '../play.js';
import type { Zombie } from '../state.js';
import { STORES, WEAPONS } from '../tables.js';

/** B5, B9, B17 */
function harm(play: Play, { soldier, weapon }: Aim, zombie: Zombie, bonus: number): Shot['harms'][number] {
  const damage = rollDamage(play.dice, zombie, bonus);
  const isKilled = damage.effect === 'killed';
  const catchesFire = WEAPONS[weapon].burns === true;
  if ((isKilled || catchesFire) && !zombie.burning) {
    soldier.kills = withKill(soldier.kills, kindOf(zombie));
  }
  zombie.pins++;
  zombie.burning ||= catchesFire;
  if (damage.effect === 'wounded') zombie.wounds++;
  if (isKilled) destroy(play, zombie);
  return { ...damage, who: zombieTitle(play, zombie), cell: zombie.cell };
}

/** B4, B10. A burst is all fired at one zombie, and all heard, however soon it falls. */
export function attack(play: Play, aim: Aim, target: Zombie, ambush = false): void {
  const { soldier, weapon, from } = aim;
  const { radius, shots: count } = WEAPONS[weapon];
  const bonus = bonusOf(play, aim, target.cell);
  const shots: Shot[] = [];
  while (shots.length < count && play.zombies.includes(target)) {
    const { roll, needs, hit } = rollToHit(play.dice, bonus.toHit);
    const beside = radius
      ? play.zombies.filter((z) => z !== target && isCaught(play, weapon, target.cell, z.cell))
      : [];
    const caught = hit ? [target, ...beside] : [];
    shots.push({ roll, needs, harms: caught.map((zombie) => harm(play, aim, zombie, bonus.damage)) });
  }
  const store = STORES.find((name) => name === weapon);
  if (store) soldier.stores[store] = (soldier.stores[store] ?? 0) - 1;
  makeNoise(play, radius ? target.cell : from, noiseOf(weapon));
  const blast = radius && shots[0]?.harms.length ? blastCells(withDoorsOpen(play.board), target.cell, radius) : [];
  const names = { who: { name: soldier.name }, target: zombieTitle(play, target) };
  const pool = play.noises.length;
  play.events.push({ kind: 'attack', ...names, from, to: target.cell, weapon, ambush, shots, blast, pool });
}

/** B3: whoever lies in ambush fires at the nearest of those that have just moved. */
export function springAmbushes(play: Play, movers: readonly Zombie[]): void {
  for (const soldier of livingOf(play)) {
    if (soldier.posture !== 'ambush') continue;
    const aim = { soldier, weapon: soldier.gun, from: soldier.cell, advancing: false };
    const standing = movers.filter((zombie) => play.zombies.includes(zombie));
    const target = targetFor(play, aim, undefined, standing);
    if (!target) continue;
    delete soldier.posture;
    attack(play, aim, target, true);
  }
}
