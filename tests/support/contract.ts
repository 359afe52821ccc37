import { describe, expect, test } from 'vitest';
import { autoplay, awaitedIn, botEntrants } from '../../src/engine/autoplay.js';
import { boardSchema } from '../../src/engine/board.js';
import { pick, seededDice } from '../../src/engine/dice.js';
import { ORDER_LENGTH, type Stance } from '../../src/engine/orders.js';
import { orThrow } from '../../src/engine/refusal.js';
import { reportSchema } from '../../src/engine/report.js';
import type { Ruleset } from '../../src/engine/ruleset.js';

const STANCES: Stance[] = [
  { kind: 'hold' },
  { kind: 'objective' },
  { kind: 'fall-back' },
  { kind: 'follow', token: 'Mara' },
];

export const setupFor = (
  ruleset: Ruleset,
  scenario = ruleset.scenarios[0].id,
  players = ruleset.sides[0].usualSeats,
) => ({
  scenario,
  difficulty: 'normal' as const,
  variants: [],
  entrants: botEntrants(ruleset, players),
});

function orderFromMenus(ruleset: Ruleset, view, actor, dice) {
  let draft = '';
  for (let depth = 0; depth < 12; depth++) {
    const choice = pick(dice, ruleset.menu(view, actor, draft).choices, `menu after "${draft}"`);
    expect(choice.draft.length).toBeLessThanOrEqual(ORDER_LENGTH);
    if (choice.complete) return orThrow(ruleset.read(view, actor, choice.draft));
    draft = choice.draft;
  }
  throw new Error(`The menus never finish "${draft}"`);
}

/** What the table relies on in every ruleset. */
export function keepsTheContract(ruleset: Ruleset) {
  describe.each(ruleset.scenarios.map(({ id }) => id))(`${ruleset.id} %s`, (scenario) => {
    const setup = setupFor(ruleset, scenario);

    test('G9 the bot plays every seat to a result, and the same seed gives the same game', () => {
      const game = autoplay(ruleset, setup, 'contract');
      expect(game.outcome?.summary).toBeTruthy();
      expect(autoplay(ruleset, setup, 'contract')).toEqual(game);
    });

    test('the first order of a game is a choice between different things', () => {
      for (const seed of ['one', 'two', 'three']) {
        const { state } = ruleset.setUp({ ...setup, mapSeed: seed }, seededDice(seed, 'set-up'));
        const [{ actor }] = awaitedIn(ruleset, state);
        const view = ruleset.view(state, 'revealed');
        const labels = ruleset.suggest(view, actor, 4).map((order) => ruleset.preview(view, actor, order).label);
        expect(new Set(labels).size).toBeGreaterThan(1);
      }
    });

    test('suggestions, stances and menus give legal orders, and every state can be stored and shown', () => {
      let earlier: { state: unknown; json: string } | undefined;
      const audiences = ['public', 'revealed', ...ruleset.sides.filter((side) => side.secrets).map((side) => side.id)];
      const { state } = autoplay(ruleset, setup, 'random play', {
        choose(view, { actor }, dice) {
          const sensible = [
            ...ruleset.suggest(view, actor, 4),
            ...ruleset.suggest(view, actor, 1, pick(dice, STANCES, 'stance')),
          ];
          for (const order of sensible) {
            const written = ruleset.write(view, actor, order);
            expect(written.length).toBeLessThanOrEqual(ORDER_LENGTH);
            expect(ruleset.read(view, actor, written.toUpperCase()), written).toEqual({ ok: true, value: order });
            expect(ruleset.preview(view, actor, order).warning).toBeUndefined();
          }
          const order = dice.roll(3, 'whim') === 1 ? orderFromMenus(ruleset, view, actor, dice) : sensible[0];
          expect(ruleset.read(view, actor, ruleset.write(view, actor, order))).toEqual({ ok: true, value: order });
          expect(ruleset.preview(view, actor, order).summary).not.toMatch(/undefined|NaN/);
          return order;
        },
        watch({ state: { board, ...stored }, events }) {
          if (earlier) expect(JSON.stringify(earlier.state), 'resolve changed its input').toBe(earlier.json);
          earlier = { state: stored, json: JSON.stringify(stored) };
          expect(ruleset.stateSchema.parse(JSON.parse(earlier.json))).toEqual(stored);
          for (const audience of audiences) {
            const view = ruleset.view({ board, ...stored }, audience);
            const report = reportSchema.parse(ruleset.report(events, view, audience));
            expect(JSON.stringify([report, ruleset.status(view)])).not.toMatch(/undefined|NaN/);
            const names = ruleset.scene(view).tokens.map((token) => token.name);
            expect(new Set(names).size, 'token names are unique').toBe(names.length);
          }
        },
      });
      expect(ruleset.outcome(state)).toBeDefined();
      expect(boardSchema.parse(state.board)).toEqual(state.board);
    });
  });
}
