// Exact odds, from running each stage of the rule with every way its dice can fall.
import { rollMany } from '../../engine/dice/dice.js';
import { chanceOf } from '../../engine/dice/odds.js';
import { added, chanceOfAtLeast, type Spread, spreadOf } from '../../engine/dice/pools.js';
import { groupBy, sum } from '../../engine/lists.js';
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
  // Asked for each shot that the bot weighs, so as little text is built as can be.
  ({ hit, wound, save, damage, rerollsOnes, venom, shrugs }) =>
    `${damage} ${((hit * 16 + wound) * 16 + save) * 8 + Number(rerollsOnes) * 4 + Number(venom) * 2 + Number(shrugs)}`,
);

/** Each figure's chance of being killed. */
export type Forecast = ReadonlyMap<Figure, number>;

/** Follows the chance of each total of wounds taken along the queue of victims; damage never spills over. */
function forecastAimed({ victims, shots }: Aimed): Forecast {
  const queue = victims.flatMap((victim) =>
    Array.from({ length: victim.wounds }, (_, taken) => ({ victim, left: victim.wounds - taken })),
  );
  const lossesOf = memoised((against: Aimed['shots'][number]['against']) =>
    memoised((victim: Figure) => lossesFrom(against(victim))),
  );
  let totals = [1];
  for (const { against } of shots) {
    const next = new Array<number>(queue.length + 1).fill(0);
    const lossesTo = lossesOf(against);
    totals.forEach((chance, total) => {
      if (chance === 0) return;
      const place = queue[total];
      (place ? lossesTo(place.victim) : [1]).forEach((share, lost) => {
        const after = total + Math.min(lost, place?.left ?? 0);
        next[after] = (next[after] ?? 0) + chance * share;
      });
    });
    totals = next;
  }
  return new Map(
    queue.flatMap(({ victim, left }, total) => (left === 1 ? [[victim, chanceOfAtLeast(totals, total + 1)]] : [])),
  );
}

const chanceToLand = memoised((hit: number) => chanceOf((dice) => test(dice, hit, 'hit', []).passed));

function forecastBursts(bursts: readonly Burst[]): Forecast {
  const attacks = bursts.flatMap(({ hit, caught }) => {
    const lands = chanceToLand(hit);
    return caught.map(({ victim, needs }) => ({
      victim,
      losses: lossesFrom(needs).map((share, lost) => share * lands + (lost === 0 ? 1 - lands : 0)),
    }));
  });
  return new Map(
    [...groupBy(attacks, ({ victim }) => victim)].map(([victim, own]) => [
      victim,
      chanceOfAtLeast(own.map(({ losses }): Spread => losses).reduce(added), victim.wounds),
    ]),
  );
}

export function forecast(salvo: Salvo | undefined): Forecast {
  if (!salvo) return new Map();
  return 'bursts' in salvo ? forecastBursts(salvo.bursts) : forecastAimed(salvo);
}

export const expectedKills = (chances: Forecast): number => sum([...chances.values()]);

const TWO_DICE = Array.from({ length: 13 }, (_, total) =>
  chanceOf((dice) => sum(rollMany(dice, 2, 6, 'charge')) === total),
);

/** The chance that 2d6 reach a number. */
export const chanceOnTwoDice = (need: number): number => chanceOfAtLeast(TWO_DICE, need);
