// Exact odds, found by running the rolls in combat.ts with every way that their dice can fall.

import { atLeastOnce, chanceOf, chanceTable } from '../../engine/dice/odds.js';
import { memoised } from '../../engine/memo.js';
import { type Aim, type Bonus, bonusOf, hitNumber, nerveOf, orderTest, rollDamage, rollToHit } from './combat.js';
import { crowdAround, groupsOf } from './figures.js';
import type { State, Zombie } from './state.js';
import { GRADES, KILLS_ON, WEAPONS } from './tables.js';

export const passChance = chanceTable((dice, needs: number) => orderTest(dice, needs, 'odds').passed);
export const hitChance = chanceTable((dice, toHit: number) => rollToHit(dice, toHit).hit);

type Victim = Pick<Zombie, 'grade' | 'wounds'>;

/** That so many shots kill, with each wound helping the shots after it. */
export const killChance: (victim: Victim, bonus: Bonus, shots: number) => number = memoised(
  ({ grade, wounds }: Victim, bonus: Bonus, shots: number) => {
    if (shots === 0) return 0;
    const [killed = 0, wounded = 0] = ['killed', 'wounded'].map((effect) =>
      chanceOf(
        (dice) =>
          rollToHit(dice, bonus.toHit).hit && rollDamage(dice, { grade, wounds }, bonus.damage).effect === effect,
      ),
    );
    const later = (more: number) => killChance({ grade, wounds: wounds + more }, bonus, shots - 1);
    return killed + wounded * later(1) + (1 - killed - wounded) * later(0);
  },
  // A number, since this is asked for each shot that the bot weighs.
  ({ grade, wounds }, { toHit, damage }, shots) =>
    ((shots * 16 + GRADES[grade].harm) * 8 + hitNumber(toHit)) * 64 + Math.min(KILLS_ON, damage + wounds),
);

/** An attack's chances as things stand, counting the order test that it may need first. */
export function attackOdds(state: State, aim: Aim, target: Zombie): { hit: number; kill: number } {
  const { soldier, weapon } = aim;
  const { shots, burns } = WEAPONS[weapon];
  const isMelee = weapon === 'knife';
  const crowd = isMelee ? crowdAround(groupsOf(state), target) : 1;
  const acts = isMelee || soldier.pins > 0 ? passChance(nerveOf(soldier, crowd)) : 1;
  const steadied = soldier.pins > 0 ? { ...aim, soldier: { ...soldier, pins: soldier.pins - 1 } } : aim;
  const bonus = bonusOf(state, steadied, target.cell);
  const hit = acts * atLeastOnce(hitChance(bonus.toHit), shots);
  return { hit, kill: burns ? hit : acts * killChance(target, bonus, shots) };
}
