import { memoised } from '../memo.js';
import type { Dice } from './dice.js';

/**
 * The exact chance that `happens` returns true, found by running the rule itself with every way its dice can fall.
 * It costs the product of the dice's sides, so use it for one attack and combine the results.
 */
export function chanceOf(happens: (dice: Dice) => boolean): number {
  const faces: { sides: number; value: number }[] = [];
  let chance = 0;
  do {
    let used = 0;
    const happened = happens({
      roll(sides) {
        const face = faces[used] ?? { sides, value: 1 };
        faces[used++] = face;
        return face.value;
      },
    });
    if (happened) chance += 1 / faces.reduce((ways, face) => ways * face.sides, 1);
    while (faces.length > 0 && faces.at(-1)?.value === faces.at(-1)?.sides) faces.pop();
    const last = faces.at(-1);
    if (last) last.value++;
  } while (faces.length > 0);
  return chance;
}

/** The chance of `happens`, worked out once for each set of arguments. */
export const chanceTable = <Args extends (string | number)[]>(happens: (dice: Dice, ...args: Args) => boolean) =>
  memoised(
    (...args: Args) => chanceOf((dice) => happens(dice, ...args)),
    (...args) => (args.length === 1 ? args[0] : args.join()),
  );

export const atLeastOnce = (chance: number, tries: number): number => 1 - (1 - chance) ** tries;

/** Whole percentages, which never round a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100 + 1e-9);
  if (whole === 0 && chance > 1e-12) return '<1%';
  return whole === 100 && chance < 1 - 1e-12 ? '>99%' : `${whole}%`;
}
