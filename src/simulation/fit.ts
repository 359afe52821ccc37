// Finds how much more or less horde gives a wanted share of wins, from as few games as will do.
import { sum } from '../engine/lists.js';

/** The share of games that the bot should win. */
export const TARGETS = { easy: 0.85, normal: 0.6, hard: 0.3 };

/** A set-up whose multipliers are to be fitted. */
export interface Wanted {
  /** The share of games to be won. */
  readonly target: number;
  /**
   * What it has in common with other set-ups, each with how far that alone may be off, as a natural logarithm.
   * Set-ups that share a trait learn from each other's games.
   */
  readonly traits: Readonly<Record<string, number>>;
}

/** Games played with the horde's multipliers changed by e^`shift`. */
interface Sample extends Wanted {
  readonly shift: number;
  readonly wins: number;
  readonly games: number;
}

/** How fast the log odds of winning may fall with the shift. */
const SLOPES = [0.7, 1, 1.5, 2, 3, 4, 6, 9];
const SWEEPS = 200;
const SETTLED = 0.002;
/** The pressure stays within this factor of the scenario's own, either way. */
const FURTHEST = Math.log(20);

const shiftIn = (weights: ReadonlyMap<string, number>, { traits }: Wanted) =>
  sum(Object.entries(traits).map(([trait, doubt]) => doubt * (weights.get(trait) ?? 0)));

/** The likeliest weight of each trait, for a logistic curve of one slope, and how likely the samples then are. */
function curveOf(slope: number, samples: readonly Sample[]) {
  const weights = new Map(
    samples.flatMap(({ traits }) => Object.keys(traits).map((trait) => [trait, 0] as [string, number])),
  );
  const errors = samples.map(({ shift }) => shift);
  const chanceIn = (index: number) =>
    1 / (1 + (1 / (samples[index] as Sample).target - 1) * Math.exp(slope * (errors[index] as number)));
  const sharers = [...weights.keys()].map((trait) => ({
    trait,
    having: samples.flatMap(({ traits, wins, games }, index) =>
      traits[trait] ? { index, wins, games, pull: traits[trait] } : [],
    ),
  }));
  for (let sweep = 0, moved = Infinity; sweep < SWEEPS && moved > SETTLED; sweep++) {
    moved = 0;
    for (const { trait, having } of sharers) {
      const weight = weights.get(trait) ?? 0;
      let [gradient, bend] = [-weight, 1];
      for (const { index, wins, games, pull } of having) {
        gradient += slope * pull * (wins - games * chanceIn(index));
        // The curve is nowhere more bent than this, so no step overshoots.
        bend += (games * (slope * pull) ** 2) / 4;
      }
      const step = gradient / bend;
      weights.set(trait, weight + step);
      moved = Math.max(moved, Math.abs(step));
      for (const { index, pull } of having) errors[index] = (errors[index] as number) - pull * step;
    }
  }
  const logOf = (chance: number) => Math.log(Math.max(chance, 1e-12));
  const fits = samples.map(
    ({ wins, games }, index) => wins * logOf(chanceIn(index)) + (games - wins) * logOf(1 - chanceIn(index)),
  );
  return { weights, fit: sum(fits) - sum([...weights.values()].map((weight) => weight ** 2 / 2)) };
}

/** Each set-up's shift: the mean over the slopes, each weighted by its fit. */
function shiftsFor(setUps: readonly Wanted[], samples: readonly Sample[]): number[] {
  const curves = SLOPES.map((slope) => curveOf(slope, samples));
  const best = Math.max(...curves.map(({ fit }) => fit));
  const weigh = ({ fit }: { fit: number }) => Math.exp(fit - best);
  return setUps.map((setUp) => {
    const shift = sum(curves.map((curve) => shiftIn(curve.weights, setUp) * weigh(curve))) / sum(curves.map(weigh));
    return Math.max(-FURTHEST, Math.min(FURTHEST, shift));
  });
}

/** Gives a `Setup.pressure` for each set-up. Each round is played at the best guess so far, and must be of new games. */
export async function fitPressures<SetUp extends Wanted>(
  setUps: readonly SetUp[],
  rounds: number,
  play: (setUp: SetUp, pressure: number, round: number) => Promise<{ wins: number; games: number }>,
): Promise<number[]> {
  const samples: Sample[] = [];
  let shifts = setUps.map(() => 0);
  for (let round = 0; round < rounds; round++) {
    const played = setUps.map(async (setUp, index) => {
      const shift = shifts[index] ?? 0;
      const { wins, games } = await play(setUp, Math.exp(shift), round);
      return { target: setUp.target, traits: setUp.traits, shift, wins, games };
    });
    samples.push(...(await Promise.all(played)));
    shifts = shiftsFor(setUps, samples);
  }
  return shifts.map(Math.exp);
}
