import { type Dice, pick, shuffled } from '../../engine/dice/dice.js';

/** The generator's ways of asking the dice. */
export class Random {
  constructor(private readonly dice: Dice) {}

  between(least: number, most: number): number {
    return least + this.dice.roll(Math.max(1, most - least + 1), 'map') - 1;
  }

  chance(percent: number): boolean {
    return this.dice.roll(100, 'map') <= percent;
  }

  pick<T>(items: readonly T[]): T {
    return pick(this.dice, items, 'map');
  }

  shuffled<T>(items: readonly T[]): T[] {
    return shuffled(this.dice, items, 'map');
  }

  /** Lengths that add up to `total`, each near `usual` and none under `least` unless `total` is. */
  shares(total: number, usual: number, least: number): number[] {
    const count = Math.max(1, Math.min(Math.round(total / usual), Math.floor(total / least)));
    const shares = Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
    for (let index = 1; index < count; index++) {
      const [before = 0, after = 0] = shares.slice(index - 1);
      const moved = this.between(after > least ? -1 : 0, before > least ? 1 : 0);
      shares.splice(index - 1, 2, before - moved, after + moved);
    }
    return shares;
  }
}
