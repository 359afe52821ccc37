import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay, botEntrants } from '../../../src/engine/autoplay.js';
import { pick, seededDice } from '../../../src/engine/dice/dice.js';
import { newGame, rules } from './table.js';
import { twinSetUps } from './twins.js';

/** All that the table is told for anyone but Klebercom, but for the seal. */
function shown(game) {
  const audiences = ['raiders', 'public'].map((audience) => {
    const { board: _board, ...view } = rules.view(game.state, audience);
    return [view, rules.report(game.events, rules.view(game.state, audience), audience)];
  });
  const calls = rules.calls(game.state);
  const alarms = calls.map(({ actor }) => rules.alarm(game.viewFor(actor), actor, { kind: 'objective' }));
  const characters = rules.characters(rules.view(game.state, 'revealed'));
  return JSON.stringify([audiences, calls, alarms, characters, game.lapsed, game.rolled]).replaceAll(
    game.state.seal,
    'seal',
  );
}

test('G7 games that differ only under the tokens are the same to the raiders and the public until a reveal', () => {
  let steps = 0;
  const property = fc.property(twinSetUps, fc.string(), (setUps, seed) => {
    const whim = seededDice(seed, 'orders');
    const games = setUps.map((text) => newGame({ scenario: 'bunker-robot' }, seed).order('set-up', text));
    const [first, second] = games;
    while (first.of('revealed').length === 0 && !rules.outcome(first.state)) {
      expect(shown(second)).toBe(shown(first));
      const [actor] = first.awaited();
      const view = first.viewFor(actor);
      const text = rules.write(view, actor, pick<any>(whim, rules.offers(view, actor), 'order').order);
      for (const game of games) game.order(actor, text, { initiative: [1 + (steps % 6), 4] });
      steps++;
    }
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
  expect(steps).toBeGreaterThan(80);
});

test("G7 Klebercom's view shows what is under the tokens, and each bot's whim is in its own side's view alone", () => {
  const { state } = newGame().order('set-up', 'a7');
  const seen = (audience: string) => JSON.stringify(rules.view(state, audience));
  const secrets = [state.whims.raiders, state.whims.klebercom, state.secrets.sealed.slice(0, 32), '"holds"'];
  const known = (audience: string) => secrets.map((secret) => seen(audience).includes(secret));
  expect(known('public')).toEqual([false, false, false, false]);
  expect(known('raiders')).toEqual([true, false, false, false]);
  expect(known('klebercom')).toEqual([false, true, true, true]);
});

test('the bot bluffs: some decoys close in as squads do, and some run as scientists do', () => {
  const acts = new Set();
  for (let game = 0; game < 12; game++) {
    const raid = newGame({}, `bluff ${game}`).order('set-up', 'a7 b8 c9 x10 x11 x12 s7 s7');
    const view = raid.viewFor('tokens');
    raid.order('tokens', rules.write(view, 'tokens', rules.choose(view, 'tokens')));
    for (const { holds, shyness } of raid.state.tokens.slice(0, 6)) if (holds.length === 0) acts.add(shyness);
  }
  expect([...acts]).toEqual(expect.arrayContaining([-1, 1]));
});

test('no typed text breaks a reader, and whatever is accepted reads back the same and can be played', () => {
  const words =
    'breach go attack shoot key give open shut stack hold cover show ask a b c x s z r x1 x2 y1 z1 reyes rix abel sato robot lab vault west hall 1 7 99 k12 zz9 , ? é'.split(
      ' ',
    );
  const typed = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(fc.constantFrom(...words), { maxLength: 5 }).map((some) => some.join(' ')),
  );
  const entrants = [...botEntrants(rules, 2), { seat: 3, side: 'umpire', names: ['Ump'] }] as any;
  const actors = new Set();
  for (const seed of ['one', 'two', 'three']) {
    const { outcome } = autoplay(
      rules,
      { scenario: 'bunker-robot', difficulty: 'normal', variants: ['generated'], entrants },
      seed,
      {
        choose(view, { actor }, dice) {
          actors.add(actor);
          for (const text of fc.sample(typed, { seed: dice.roll(9999, 'fuzz'), numRuns: process.env.SOAK ? 8 : 3 })) {
            const reading = rules.read(view, actor, text);
            expect(rules.menu(view, actor, text).prompt).toBeTruthy();
            if (!reading.ok) expect(reading.reason).not.toMatch(/undefined|NaN/);
            else {
              expect(rules.read(view, actor, rules.write(view, actor, reading.value)), text).toEqual(reading);
              expect(rules.preview(view, actor, reading.value).summary).not.toMatch(/undefined|NaN/);
            }
          }
          if (actor === 'placing') return rules.read(view, actor, rules.menu(view, actor, '').choices[1].draft).value;
          return actor === 'set-up' ? rules.read(view, actor, 'ask').value : undefined;
        },
        watch({ state }: any) {
          const cells = [...state.models, ...state.tokens].map(({ cell }) => cell);
          expect(new Set(cells).size, 'G3 one to a cell').toBe(cells.length);
        },
      },
    );
    expect(outcome).toBeDefined();
  }
  expect([...actors]).toEqual(expect.arrayContaining(['set-up', 'tokens', 'placing', 'team-2']));
});
