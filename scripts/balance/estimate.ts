import { sum } from '../../src/engine/lists.js';

/** Games played with the horde's multiplier changed by e^`shift`. */
export interface Sample {
  readonly shift: number;
  readonly wins: number;
  readonly games: number;
}

const SHIFTS = Array.from({ length: 301 }, (_, index) => index / 100 - 1.5);
/** How fast the log odds of winning may fall with the shift. */
const SLOPES = [1.5, 2, 3, 4, 6, 8, 11];
/** The present multiplier is believed to be about this near. */
const DOUBT = 0.25;

/** The shift at which the bot wins `target` of its games: the mean over logistic curves, each weighted by its fit. */
export function shiftFor(target: number, samples: readonly Sample[]): number {
  const curves = SHIFTS.flatMap((shift) =>
    SLOPES.map((slope) => {
      const fits = samples.map((sample) => {
        const chance = 1 / (1 + (1 / target - 1) * Math.exp(slope * (sample.shift - shift)));
        return sample.wins * Math.log(chance) + (sample.games - sample.wins) * Math.log(1 - chance);
      });
      return { shift, fit: sum(fits) - (shift / DOUBT) ** 2 / 2 };
    }),
  );
  const best = Math.max(...curves.map(({ fit }) => fit));
  const weigh = ({ fit }: { fit: number }) => Math.exp(fit - best);
  return sum(curves.map((curve) => curve.shift * weigh(curve))) / sum(curves.map(weigh));
}
