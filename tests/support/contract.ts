import { describe, expect, test } from 'vitest';
import { autoplay, awaitedIn, botEntrants } from '../../src/engine/autoplay.js';
import { boardSchema } from '../../src/engine/board/board.js';
import type { Ruleset } from '../../src/engine/contract/ruleset.js';
import { type Dice, pick, seededDice, shuffled } from '../../src/engine/dice/dice.js';
import { memoised } from '../../src/engine/memo.js';
import { orThrow } from '../../src/engine/refusal.js';
import { plain, text } from '../../src/engine/text/report.js';
import { expectAdmissions, expectInterventions } from '../rulesets/contract/changes.js';
import { expectNamesMarked, expectRenamable, namedGame } from '../rulesets/contract/names.js';
import { expectSecretsKept, type Twin } from '../rulesets/contract/secrecy.js';
import {
  audiencesOf,
  expectAlarms,
  expectOverlays,
  expectSentence,
  expectStorableAndShown,
  GARBLED,
  type Moment,
  STANCES,
} from '../rulesets/contract/soundness.js';

/** How many moments of a game get the costly checks, and how many tokens of each. */
const SAMPLES = process.env.SOAK ? 25 : 1;

export const setupFor = (
  ruleset: Ruleset,
  scenario = ruleset.scenarios[0].id,
  players = ruleset.playersSide.usualSeats,
) => ({
  scenario,
  difficulty: 'normal' as const,
  variants: [],
  entrants: botEntrants(ruleset, players),
});

function orderFromMenus(ruleset: Ruleset, view, actor, dice) {
  let draft = '';
  for (let depth = 0; depth < 60; depth++) {
    const menu = ruleset.menu(view, actor, draft);
    if (depth === 1) expect(ruleset.menu(view, actor, draft), 'buttons count on the same menu').toEqual(menu);
    const choice = pick(dice, menu.choices, `menu after "${draft}"`);
    if (choice.complete) return orThrow(ruleset.read(view, actor, choice.draft));
    draft = choice.draft;
  }
  throw new Error(`The menus never finish "${draft}"`);
}

function checkedOrder(ruleset: Ruleset, view, actor, dice) {
  const sensible = [
    ruleset.choose(view, actor),
    ...ruleset.offers(view, actor).map(({ order }) => order),
    ruleset.choose(view, actor, pick(dice, STANCES, 'stance')),
  ];
  for (const order of sensible) {
    const written = ruleset.write(view, actor, order);
    expect(ruleset.read(view, actor, written.toUpperCase()), written).toEqual({ ok: true, value: order });
    expect(ruleset.preview(view, actor, order).warning).toBeUndefined();
  }
  const order = dice.roll(3, 'whim') === 1 ? orderFromMenus(ruleset, view, actor, dice) : sensible[0];
  expect(ruleset.read(view, actor, ruleset.write(view, actor, order))).toEqual({ ok: true, value: order });
  expect(ruleset.preview(view, actor, order).summary).not.toMatch(GARBLED);
  return order;
}

/** Every moment of a game of suggested and random orders, each with its state's text as it was at the time. */
function randomGame(ruleset: Ruleset, setup: ReturnType<typeof setupFor>) {
  const moments: (Moment & { json: string })[] = [];
  autoplay(ruleset, setup, 'random play', {
    choose: (view, { actor }, dice) => checkedOrder(ruleset, view, actor, dice),
    watch: ({ state, events }) =>
      moments.push({ ruleset, entrants: setup.entrants, state, events, json: JSON.stringify(state) }),
  });
  return moments;
}

function expectUnchanged({ state, json }) {
  expect(JSON.stringify(state) === json, 'a state that was passed in is as it was').toBe(true);
}

/** What the table relies on in every ruleset. Each side that has secrets needs an entry in `twins`. */
export function keepsTheContract(ruleset: Ruleset, twins: Record<string, Twin> = {}) {
  describe.each(ruleset.scenarios.map(({ id }) => id))(`${ruleset.id} %s`, (scenario) => {
    const { usualSeats } = ruleset.playersSide;
    const setup = setupFor(ruleset, scenario, process.env.SOAK ? usualSeats : Math.min(usualSeats, 2));

    test('G9 the bot plays every seat to a result, and the same seed gives the same game', () => {
      const game = autoplay(ruleset, setup, 'contract');
      expectSentence(plain(text`${game.outcome?.summary ?? ''}`));
      if (process.env.SOAK || scenario === ruleset.scenarios[0].id)
        expect(autoplay(ruleset, setup, 'contract')).toEqual(game);
    });

    test('the first order of a game is a choice between different things', () => {
      for (const seed of ['one', 'two', 'three'].slice(0, SAMPLES)) {
        const { state } = ruleset.setUp({ ...setup, mapSeed: seed }, seededDice(seed, 'set-up'));
        const [{ actor }] = awaitedIn(ruleset, state);
        const view = ruleset.view(state, 'revealed');
        const labels = ruleset
          .offers(view, actor)
          .map(({ label, order }) => label ?? ruleset.preview(view, actor, order).label);
        expect(new Set(labels).size).toBeGreaterThan(1);
      }
    });

    const game = memoised(() => randomGame(ruleset, setup));

    /** Runs a check at a few moments of play: the first, and others by lot. */
    function atSomeMoments(check: (moment: Moment, dice: Dice) => void) {
      const dice = seededDice(scenario, 'contract');
      const [first, ...later] = game().slice(0, -1);
      for (const moment of [first, ...shuffled(dice, later, 'moment').slice(0, SAMPLES)]) {
        check(moment, dice);
        expectUnchanged(moment);
      }
    }

    test('suggestions, stances and menus give legal orders, and every state can be stored and shown', () => {
      for (const moment of game()) {
        expectStorableAndShown(moment);
        expectUnchanged(moment);
      }
      const { state } = game().at(-1)!;
      expect(ruleset.outcome(state)).toBeDefined();
      expect(boardSchema.parse(state.board)).toEqual(state.board);
    });

    test('a latecomer is refused with a reason, or leaves a game that can be stored and played', () => {
      atSomeMoments(expectAdmissions);
      expectAdmissions(game().at(-1)!, seededDice(scenario, 'too late'));
    });

    test("a master's change is refused with a reason, or leaves a game that can be stored and played", () =>
      atSomeMoments((moment, dice) => expectInterventions(moment, pick(dice, audiencesOf(ruleset), 'master'), dice)));

    const named = memoised(() => namedGame(ruleset, setup, orderFromMenus));

    test('every line and order refers to a figure, and never spells its name out', () => expectNamesMarked(named()));

    test('renaming figures leaves no old name, and changes nothing else', () => expectRenamable(named()));

    test('overlays lie on the table, and alarms give a reason', () => {
      atSomeMoments((moment, dice) =>
        expectOverlays(moment, (tokens) => shuffled(dice, tokens, 'token').slice(0, SAMPLES)),
      );
      for (const moment of game().slice(0, -1)) {
        expectAlarms(moment);
        expectUnchanged(moment);
      }
    });

    for (const { id } of ruleset.sides.filter(({ hasSecrets }) => hasSecrets)) {
      test(`G7 what ${id} alone knows changes nothing that anyone else is shown`, () => {
        const differed: boolean[] = [];
        atSomeMoments((moment, dice) => differed.push(expectSecretsKept(moment, id, twins[id], dice)));
        expect(differed, 'the twins differ in a secret').toContain(true);
      });
    }
  });
}
