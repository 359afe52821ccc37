import { expect, test } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice.js';
import { sum } from '../../src/engine/lists.js';
import { hasTradeOff } from '../../src/simulation/experience.js';
import { fitPressures } from '../../src/simulation/fit.js';

// Chance alone puts a share of 120 games 3.6 points out on average.
test.each([0.1, 0.7, 5])('a game that is even at a pressure of %d is fitted from 120 games', async (even) => {
  const dice = seededDice('fit', String(even));
  const chanceAt = (pressure: number) => 1 / (1 + (pressure / even) ** 3);
  const misses = Array.from({ length: 12 }, async () => {
    const [pressure] = await fitPressures([{ target: 0.6, traits: { map: 1 } }], 12, async (_, tried) => ({
      games: 10,
      wins: Array.from({ length: 10 }).filter(() => dice.roll(1000, 'game') <= 1000 * chanceAt(tried)).length,
    }));
    return Math.abs(chanceAt(pressure) - 0.6);
  });
  const mean = sum(await Promise.all(misses)) / misses.length;
  expect(mean).toBeLessThan(0.06);
});

test('a trade-off is two intents that are each best at something', () => {
  const offer = (intent, progress, safety) => ({
    intent,
    order: 0,
    prospects: { progress, safety, kills: 0, gain: 0 },
  });
  expect(hasTradeOff([offer('press-on', 6, 0.7), offer('fall-back', -4, 1)])).toBe(true);
  expect(hasTradeOff([offer('press-on', 6, 1), offer('fall-back', -4, 1)])).toBe(false);
  expect(hasTradeOff([offer('press-on', 6, 0.99), offer('fall-back', -4, 1)])).toBe(false);
  expect(hasTradeOff([offer('other', 6, 0.7), offer('other', -4, 1)])).toBe(false);
});
