import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { autoplay, botEntrants } from '../../../src/engine/autoplay.js';
import { setupFor } from '../../support/contract.js';
import { position, RAIDERS, rules } from './table.js';

const GAMES = process.env.SOAK ? 500 : 40;

// A wait is an order awaited from a seat other than the one that gave the last; nobody here orders ahead.
test.each(['bunker', 'bunker-robot'])(
  'L21 in %s between people each side wins at least three games in ten, with under 25 waits a game',
  (scenario) => {
    const wins = { raiders: 0, klebercom: 0 };
    const entrants = botEntrants(rules, 1).map((entrant) => ({ ...entrant, isPerson: true }));
    let waits = 0;
    for (let game = 0; game < GAMES; game++) {
      let last: number | undefined;
      const choose = (_, { seat }) => {
        waits += Number(seat !== last);
        last = seat;
      };
      wins[
        autoplay(rules, { ...setupFor(rules, scenario), entrants }, `balance ${game}`, { choose }).outcome!.winner
      ]++;
    }
    expect(Math.min(wins.raiders, wins.klebercom)).toBeGreaterThanOrEqual(GAMES * 0.3);
    expect(waits / GAMES).toBeLessThan(25);
  },
  180_000,
);

const rulebook = () => readFileSync('docs/rules/lab-raid.md', 'utf8');

test('the rulebook has L1 to L21, and its scenario file plays', () => {
  expect(
    rulebook()
      .match(/(?<=^- \*\*L)\d+/gm)
      ?.map(Number),
  ).toEqual(Array.from({ length: 21 }, (_, index) => index + 1));
  const custom = JSON.parse(/```json([^`]+)```/.exec(rulebook())![1]);
  expect(autoplay(rules, { ...setupFor(rules), custom }, 'own').turns).toBeLessThanOrEqual(custom.lastTurn);
});

test.each([
  ['Stack on the door of Room 2, open it, shoot what is there', 'stack 2, open 2, shoot'],
  ['  ABEL   attack ', 'attack Abel'],
  ['d 1, go', 'go D1'],
  ['Reyes and Rook: move to D1; Ruiz fire at Abel', 'Reyes Rook go D1, Ruiz shoot Abel'],
  ['take cover', 'cover'],
  ['storm X1', 'breach 2'],
])('"%s" is read as "%s"', (typed, order) => {
  const game = position('R R R . AD. X');
  expect(rules.write(game.viewFor(RAIDERS), RAIDERS, game.read(RAIDERS, typed).value)).toBe(order);
});
