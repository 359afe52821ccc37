// Lays out a position from a drawing, and plays orders on it as the table would.

import { awaitedIn, botEntrants } from '../../../src/engine/autoplay.js';
import { cellName } from '../../../src/engine/board/cell-names.js';
import { audienceOf } from '../../../src/engine/contract/ruleset.js';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { plain } from '../../../src/engine/text/report.js';
import { retag } from '../../../src/kit/tags.js';
import { surveyed } from '../../../src/rulesets/lab-raid/bunker/survey.js';
import { labRaid } from '../../../src/rulesets/lab-raid/index.js';
import { scripted } from '../../support/dice.js';
import { sketch } from '../../support/sketch.js';

export const rules: any = labRaid;

export function gameFrom(state) {
  const sideOf = (seat) => Object.keys(game.state.seats).find((side) => game.state.seats[side].includes(seat));
  const viewFor = (actor: string) => {
    const call = rules.calls(game.state).find((one) => one.actor === actor);
    if (!call) throw new Error(`${actor} has no call`);
    return rules.view(game.state, audienceOf(rules, sideOf(call.seat)));
  };
  const game = {
    state,
    events: [] as any[],
    lapsed: [] as string[],
    rolled: [] as any[],
    viewFor,
    awaited: () => awaitedIn(rules, game.state).map(({ actor }) => actor as string),
    model: (name: string) => game.state.models.find((model) => model.name === name),
    at: (name: string) =>
      cellName(game.state.board, [...game.state.models, ...game.state.tokens].find((one) => one.name === name).cell),
    of: (kind: string) => game.events.filter((event) => event.kind === kind),
    read: (actor: string, text: string) => rules.read(viewFor(actor), actor, text),
    preview: (actor: string, text: string) => rules.preview(viewFor(actor), actor, orThrow(game.read(actor, text))),
    told: (audience = 'public') =>
      rules
        .report(game.events, rules.view(game.state, audience), audience)
        .lines.map(({ spans }) => plain(spans))
        .join('\n'),
    /** Unscripted dice show 6. */
    order(actor: string, text: string, script = {}) {
      if (!game.awaited().includes(actor)) throw new Error(`${actor} is not awaited, but ${game.awaited()}`);
      const dice = scripted(script);
      const {
        state: next,
        events,
        lapsed,
      } = rules.resolve(game.state, new Map([[actor, orThrow(game.read(actor, text))]]), dice);
      return Object.assign(game, { state: next, events, lapsed, rolled: dice.rolled });
    },
  };
  return game;
}

export function newGame(setup = {}, seed = 'a raid') {
  const usual = {
    scenario: 'bunker',
    difficulty: 'normal',
    variants: [],
    entrants: botEntrants(rules, 1),
    mapSeed: seed,
  };
  return gameFrom(rules.setUp({ ...usual, ...setup }, seededDice(seed, 'set-up')).state);
}

const CAST = {
  R: ['Reyes', 'Rook', 'Ruiz', 'Rask'],
  G: ['Rix'],
  A: ['Abel', 'Amos', 'Arno'],
  a: ['Amos', 'Arno'],
  B: ['Bask', 'Benn', 'Birk'],
  C: ['Cade', 'Chen', 'Cole', 'Crux'],
  S: ['Sato', 'Stein'],
  Z: ['Z1', 'Z2', 'Z3'],
  M: ['Robot'],
};

/** Letters are models as in CAST; X and Y are tokens, filled from `under`; `k` is a key and `E` the exit. */
export function position(drawing: string, { under = {}, models: edits = {}, ...changes }: any = {}) {
  const { board, figures } = sketch(drawing);
  const models = Object.entries(CAST).flatMap(([sign, names]) =>
    (figures[sign] ?? []).map((cell, index) => {
      const name = retag(board, names[index]);
      return {
        name,
        cell,
        keys: Number(sign === 'S'),
        spent: 0,
        done: false,
        routing: false,
        hurt: 0,
        kills: {},
        ...edits[name],
      };
    }),
  );
  const tokens = ['X', 'Y'].flatMap((sign) =>
    (figures[sign] ?? []).map((cell, index) => {
      const name = `${sign}${index + 1}`;
      return { name, cell, blue: sign === 'Y', shyness: 0, holds: under[name] ?? [] };
    }),
  );
  const marks = [{ kind: 'start' as const, cell: figures.E?.[0] ?? (0 as any) }];
  const placed = { board: surveyed({ ...board, marks }), models, tokens, keys: figures.k ?? [] };
  return gameFrom({ ...newGame().state, phase: 'squads', side: 'raiders', ...placed, ...changes });
}

/** A row with `gap` empty cells between two signs. */
export const apart = (left: string, gap: number, right: string) => [left, ...Array(gap).fill('.'), right].join(' ');
export const RAIDERS = 'team-1';
export const KLEBERCOM = { side: 'klebercom' };
export const MISS = { hit: 1 };
