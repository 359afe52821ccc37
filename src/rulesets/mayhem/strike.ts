// M18: one attack, from the roll to hit to the wounds lost.
import type { Dice } from '../../engine/dice/dice.js';
import { rollPool } from '../../engine/dice/pools.js';
import type { Profile, Weapon } from './profiles.js';
import { HEROS_WORST_SAVE, TO_SHRUG, toWound } from './tables.js';

/** All that decides an attack, once attacker and target are known. */
export interface Needs {
  readonly hit: number;
  readonly wound: number;
  /** Over 6, there is no save. */
  readonly save: number;
  readonly damage: Weapon['damage'];
  readonly rerollsOnes: boolean;
  readonly venom: boolean;
  readonly shrugs: boolean;
}

/** A die as the report tells it. Damage has no `need`. */
export interface Roll {
  readonly reason: 'hit' | 'wound' | 're-roll' | 'save' | 'damage' | 'shrug';
  readonly need?: number;
  readonly face: number;
}

interface Circumstances {
  readonly hit: number;
  readonly betterSave?: boolean;
  readonly rerollsOnes?: boolean;
  readonly venom?: boolean;
}

export function needsOf(weapon: Weapon, target: Profile, circumstances: Circumstances): Needs {
  const { hit, betterSave = false, rerollsOnes = false, venom = false } = circumstances;
  const worsened = Math.max(2, target.save - weapon.ap - Number(betterSave));
  const worst = target.traits.includes('hero') ? Math.max(HEROS_WORST_SAVE, target.save) : 7;
  return {
    hit,
    wound: toWound(weapon.strength, target.toughness),
    save: Math.min(worsened, worst),
    damage: weapon.damage,
    rerollsOnes,
    venom,
    shrugs: target.traits.includes('shrug'),
  };
}

/** Rolls one die against a need, if it has to be rolled, and notes it in `log`. */
export function test(dice: Dice, need: number, reason: Roll['reason'], log: Roll[]) {
  const { faces, successes } = rollPool(dice, 1, need, reason);
  const [face] = faces;
  if (face) log.push({ reason, need, face });
  return { face, passed: successes > 0 };
}

/** Whether an attack hits, wounds and beats the save. */
export function getsThrough(dice: Dice, needs: Needs, log: Roll[]): boolean {
  const hit = test(dice, needs.hit, 'hit', log);
  if (!hit.passed) return false;
  if (!(needs.venom && hit.face === 6)) {
    const first = test(dice, needs.wound, 'wound', log);
    const wound = needs.rerollsOnes && first.face === 1 ? test(dice, needs.wound, 're-roll', log) : first;
    if (!wound.passed) return false;
  }
  return needs.save > 6 || !test(dice, needs.save, 'save', log).passed;
}

export function rollDamage(dice: Dice, damage: Weapon['damage'], log: Roll[]): number {
  if (typeof damage === 'number') return damage;
  const face = dice.roll(damage === 'd3' ? 3 : 6, 'damage');
  log.push({ reason: 'damage', face });
  return face;
}

/** M23 */
export const sticks = (dice: Dice, needs: Needs, log: Roll[]): boolean =>
  !needs.shrugs || !test(dice, TO_SHRUG, 'shrug', log).passed;

/** The wounds that the target loses. */
export function strike(dice: Dice, needs: Needs, log: Roll[]): number {
  if (!getsThrough(dice, needs, log)) return 0;
  return Array.from({ length: rollDamage(dice, needs.damage, log) }).filter(() => sticks(dice, needs, log)).length;
}
