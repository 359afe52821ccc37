// The dice of a fight, apart from any board, so that the rules and the odds are the same code.
import { type Dice, lookUp } from '../../engine/dice/dice.js';
import { groupBy } from '../../engine/lists.js';
import type { Injury } from './events.js';
import { CLASSES, WOUND_TABLE, type ZombieClass } from './tables.js';

export interface Test {
  readonly roll: number;
  readonly against: number;
  readonly passed: boolean;
}

export function test(dice: Dice, against: number, reason: string): Test {
  const roll = dice.roll(20, reason);
  return { roll, against, passed: roll <= against };
}

/** Without `becomes`, the zombie is destroyed. */
export interface ZombieHit {
  readonly roll?: number;
  readonly becomes?: ZombieClass | undefined;
}

/** S18 */
export function hitZombie(dice: Dice, zombieClass: ZombieClass, health: number): ZombieHit {
  const { dropsTo } = CLASSES[zombieClass];
  if (!dropsTo) return {};
  const { roll, passed } = test(dice, health, 'damage');
  return passed ? { roll, becomes: dropsTo } : { roll };
}

/** S17, S24 */
export function attackZombie(
  dice: Dice,
  reason: 'shot' | 'blow',
  skill: number,
  zombieClass: ZombieClass,
  health: number,
): { test: Test; hit?: ZombieHit } {
  const aim = test(dice, skill, reason);
  return aim.passed ? { test: aim, hit: hitZombie(dice, zombieClass, health) } : { test: aim };
}

/** S25, S26 */
export function injure(dice: Dice, health: number, lessBy = 0): Injury {
  const save = test(dice, health, 'health');
  if (save.passed) return { test: save };
  const roll = dice.roll(20, 'wound location');
  return { test: save, wound: { roll, lessBy, place: lookUp(WOUND_TABLE, roll - lessBy).place } };
}

/** S24 */
export function bite(dice: Dice, skill: number, health: number, lessBy = 0): { test: Test; injury?: Injury } {
  const lunge = test(dice, skill, 'bite');
  return lunge.passed ? { test: lunge, injury: injure(dice, health, lessBy) } : { test: lunge };
}

/** Dice that keep tying are left in the order given (G8). */
const MOST_TIES = 4;

/** S17, S23: highest d20 first; those tied roll again. One figure alone needs no die. */
export function inRolledOrder<T>(
  dice: Dice,
  figures: readonly T[],
  reason: string,
  earlier: readonly number[] = [],
): { figure: T; rolls: readonly number[] }[] {
  if (figures.length < 2 || earlier.length > MOST_TIES) return figures.map((figure) => ({ figure, rolls: earlier }));
  return [...groupBy(figures, () => dice.roll(20, reason))]
    .sort(([a], [b]) => b - a)
    .flatMap(([roll, tied]) => inRolledOrder(dice, tied, reason, [...earlier, roll]));
}
