// Exact odds, from running each stage of the rule with every way its dice can fall.
import { rollMany } from '../../engine/dice/dice.js';
import { chanceOf } from '../../engine/dice/odds.js';
import { added, chanceOfAtLeast, type Spread, spreadOf } from '../../engine/dice/pools.js';
import { sum } from '../../engine/lists.js';
import { memoised } from '../../engine/memo.js';
import type { Aimed, Burst, Salvo } from './salvo.js';
import type { Figure } from './state.js';
import { getsThrough, type Needs, rollDamage, sticks, test } from './strike.js';

/** The chance of each number of wounds that one attack can take. */
export const lossesFrom = memoised(
  (needs: Needs): Spread => {
    const through = chanceOf((dice) => getsThrough(dice, needs, []));
    const sticking = chanceOf((dice) => sticks(dice, needs, []));
    const losses = [1 - through];
    for (let damage = 1; damage <= 6; damage++) {
      const chance = through * chanceOf((dice) => rollDamage(dice, needs.damage, []) === damage);
      if (chance === 0) continue;
      for (const [lost, share] of spreadOf(Array(damage).fill(sticking)).entries())
        losses[lost] = (losses[lost] ?? 0) + chance * share;
    }
    return losses;
  },
  // A number, since this is asked for each shot that the bot weighs.
  ({ hit, wound, save, damage, rerollsOnes, venom, shrugs }) => {
    const harm = typeof damage === 'number' ? damage + 2 : Number(damage === 'd3');
    return (
      (((harm * 16 + hit) * 16 + wound) * 16 + save) * 8 + Number(rerollsOnes) * 4 + Number(venom) * 2 + Number(shrugs)
    );
  },
);

/** Each figure's chance of being killed. */
export type Forecast = ReadonlyMap<Figure, number>;

/** Follows the chance of each total of wounds taken along the queue of victims; damage never spills over. */
function forecastAimed({ victims, shots }: Aimed): Forecast {
  const queue: { victim: Figure; left: number }[] = [];
  for (const victim of victims) for (let left = victim.wounds; left > 0; left--) queue.push({ victim, left });
  let now = new Array<number>(queue.length + 1).fill(0);
  let next = now.slice();
  now[0] = 1;
  let losses: Spread[] = [];
  shots.forEach(({ against }, shot) => {
    if (against !== shots[shot - 1]?.against) losses = [];
    for (let total = 0; total < now.length; total++) {
      const chance = now[total] as number;
      const place = queue[total];
      if (!place) (next[total] as number) += chance;
      if (!place || chance === 0) continue;
      losses[total] ??= lossesFrom(against(place.victim));
      const spread = losses[total] as Spread;
      for (let lost = 0; lost < spread.length; lost++)
        (next[total + Math.min(lost, place.left)] as number) += chance * (spread[lost] as number);
    }
    const spare = now.fill(0);
    now = next;
    next = spare;
  });
  const chances = new Map<Figure, number>();
  queue.forEach(({ victim, left }, total) => {
    if (left === 1) chances.set(victim, chanceOfAtLeast(now, total + 1));
  });
  return chances;
}

const chanceToLand = memoised((hit: number) => chanceOf((dice) => test(dice, hit, 'hit', []).passed));

/** The wounds that each figure may lose to the bursts so far. */
export type Harms = Map<Figure, Spread>;

export function addBurst(harms: Harms, { hit, caught }: Burst): Harms {
  const lands = chanceToLand(hit);
  for (const { victim, needs } of caught) {
    const losses = lossesFrom(needs).map((share, lost) => share * lands + (lost === 0 ? 1 - lands : 0));
    const earlier = harms.get(victim);
    harms.set(victim, earlier ? added(earlier, losses) : losses);
  }
  return harms;
}

export function forecastHarms(harms: Harms): Forecast {
  const chances = new Map<Figure, number>();
  harms.forEach((losses, victim) => {
    chances.set(victim, chanceOfAtLeast(losses, victim.wounds));
  });
  return chances;
}

export function forecast(salvo: Salvo | undefined): Forecast {
  if (!salvo) return new Map();
  return 'bursts' in salvo ? forecastHarms(salvo.bursts.reduce(addBurst, new Map())) : forecastAimed(salvo);
}

export const expectedKills = (chances: Forecast): number => sum([...chances.values()]);

const TWO_DICE = Array.from({ length: 13 }, (_, total) =>
  chanceOf((dice) => sum(rollMany(dice, 2, 6, 'charge')) === total),
);

/** The chance that 2d6 reach a number. */
export const chanceOnTwoDice = (need: number): number => chanceOfAtLeast(TWO_DICE, need);
