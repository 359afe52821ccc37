// A position drawn as text, with scripted dice.

import { orThrow } from '../../../src/engine/refusal.js';
import { plain } from '../../../src/engine/text/report.js';
import { withWrittenAims } from '../../../src/kit/missions/aims.js';
import { UNBEGUN } from '../../../src/kit/missions/mission.js';
import { tagOf } from '../../../src/kit/tags.js';
import { mayhem } from '../../../src/rulesets/mayhem/index.js';
import { begin } from '../../../src/rulesets/mayhem/play.js';
import { bookUnits, missionSchema } from '../../../src/rulesets/mayhem/scenario.js';
import { ifRolled, scripted } from '../../support/dice.js';
import { sketch } from '../../support/sketch.js';

export const rules = mayhem as any;
export const profile = (id: string) => bookUnits().find((unit) => unit.id === id)!;
export const gap = (cells: number) => '. '.repeat(cells);
export const MINDFIRE = { powers: rules.scenarios[2].powers };
const QUIET = Array(6).fill({ name: 'Quiet' });

/** H is Mara, a hero (u1), and V her veterans (u2). z, p and A are the dead, numbered in that order. X explodes, O is a zone, E an entry, Q the exit. */
export function position(drawing: string, { mission = {}, ...extra }: any = {}) {
  const { board, figures } = sketch(drawing);
  const { H = [], V = [], z = [], p = [], A = [], X = [], O = [], E = [], Q = [] } = figures;
  const figure = (kind, cell) => ({ kind, cell, wounds: profile(kind).wounds });
  const unit = (id, kind) => ({ id, seat: 0, leader: 'Mara', kind, fate: 'playing' });
  const dead = Object.entries({ zombie: z, plague: p, apex: A }).flatMap(([kind, cells]) =>
    cells.map((cell) => ({ kind, cell })),
  );
  return {
    board,
    turn: 1,
    progress: UNBEGUN,
    mission: missionSchema.parse(
      withWrittenAims({
        name: 'Test',
        goal: 'Test',
        aims: [{ hold: 'zones', count: 2 }],
        lastTurn: 12,
        units: bookUnits(),
        threats: QUIET,
        ...mission,
      }),
    ),
    numbers: [1, 3, 6],
    owed: [],
    leaders: [{ key: 'm1', name: 'Mara', kills: {} }],
    units: [...(H.length ? [unit('u1', 'hero')] : []), ...(V.length ? [unit('u2', 'veteran')] : [])],
    models: [
      ...H.map((cell) => ({ ...figure('hero', cell), unit: 'u1', shaken: false })),
      ...V.map((cell, index) => ({ ...figure('veteran', cell), number: index + 1, unit: 'u2', shaken: false })),
    ],
    zombies: dead.map(({ kind, cell }, index) => ({ ...figure(kind, cell), name: tagOf(board, index + 1) })),
    lastNumber: dead.length,
    slain: 0,
    tallies: { party: 0 },
    sharesTally: true,
    anyMayRegroup: true,
    briefTerror: true,
    explosives: X,
    zones: O,
    ...(Q.length > 0 && { exit: Q[0] }),
    entries: E,
    gloom: false,
    stains: [],
    ...extra,
  } as any;
}

export const read = (state, text: string) => rules.read(rules.view(state), state.units[0].id, text);
export const preview = (state, text: string) =>
  rules.preview(rules.view(state), state.units[0].id, orThrow(read(state, text)));

/** Unless the script says otherwise, every attack hits, wounds and is saved, and the dead crawl. */
const DULL = { 'horde move': 1, 'horde advance': 1, 'horde charge': 1, leadership: 1 };

function outcome(state, events, dice) {
  const attacks = (rule: string) => events.filter((event) => event.kind === 'attacked' && event.rule === rule);
  return {
    state,
    events,
    dice,
    attacks,
    needs: (rule: string, reason: string) =>
      attacks(rule).flatMap(({ rolls }) => rolls.filter((roll) => roll.reason === reason).map(({ need }) => need)),
    left: state.zombies.map(({ name }) => name),
    columns: state.zombies.map(({ cell }) => cell % state.board.width),
    told: () =>
      rules
        .report(events, rules.view(state))
        .lines.map(({ spans }) => plain(spans))
        .join('\n'),
  };
}

/** A whole round, in which the first unit has this order. */
export function round(before, text: string, script = {}, others: [string, unknown][] = []) {
  const dice = scripted({ ...ifRolled(DULL), ...script });
  const orders = new Map([[before.units[0].id, orThrow(read(before, text))], ...others]);
  const { state, events } = rules.resolve(before, orders, dice);
  return outcome(state, events, dice);
}

/** One phase on its own. */
export function phase(before, step, script = {}, tactic = 'hunt') {
  const dice = scripted({ ...ifRolled(DULL), ...script });
  const play = begin(before, dice);
  step(play, { by: 'horde', tactic });
  return outcome(play, play.events, dice);
}
