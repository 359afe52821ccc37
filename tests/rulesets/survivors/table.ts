// Positions for rule tests. Survivors are M(ara), J(onah) and P(riya); zombies are R(unner), w(alker), s(tumbler) and
// k (crawler). Unscripted dice show their highest face, so shots and bites miss and no reinforcements come.

import type { Board } from '../../../src/engine/board/board.js';
import { cellName } from '../../../src/engine/board/cell-names.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { plain } from '../../../src/engine/text/report.js';
import { withWrittenAims } from '../../../src/kit/missions/aims.js';
import { UNBEGUN } from '../../../src/kit/missions/mission.js';
import { survivors as rules } from '../../../src/rulesets/survivors/index.js';
import { begin, finish } from '../../../src/rulesets/survivors/play.js';
import { missionSchema } from '../../../src/rulesets/survivors/scenario.js';
import { newZombie } from '../../../src/rulesets/survivors/setup/horde.js';
import { COMPANIONS } from '../../../src/rulesets/survivors/tables.js';
import { ifRolled, scripted } from '../../support/dice.js';
import { cellNamed, openBoard, sketch } from '../../support/sketch.js';

export { rules };

const NAMES = { M: 'Mara', J: 'Jonah', P: 'Priya' };
const CLASSES = { R: 'runner', w: 'walker', s: 'stumbler', k: 'crawler' };

function survivor(sign, cell, seat, changes) {
  const stats = { skill: 10, health: 10, morale: 10, wounds: [], fate: 'playing', kills: {}, bites: 0, hurtOn: 0 };
  const arms = { weapon: 'rifle', loaded: 20, reloads: 1, grenades: 0, kit: [], loads: [] };
  const mind = { nerve: 'steady', hasRouted: false, hasFought: true, gait: 'walk' };
  return {
    kind: 'survivor',
    id: sign,
    key: sign,
    seat,
    name: NAMES[sign],
    cell,
    ...stats,
    ...arms,
    ...mind,
    ...changes,
  };
}

function stateOf(board: Board, figures, { M, J, P, mission, zombie, companions = [], ...rest }: any) {
  const changes = { M, J, P };
  const signs = Object.keys(NAMES).filter((sign) => figures[sign]);
  const state = {
    board,
    turn: 1,
    mission: missionSchema.parse(
      withWrittenAims({ name: 'Test', goal: 'Test', terms: 'book', aims: [{ reach: 'exit', count: 1 }], ...mission }),
    ),
    progress: UNBEGUN,
    strength: { zombies: 1, reinforcements: 1, skill: 6, health: 7 },
    survivors: signs.map((sign, seat) => survivor(sign, figures[sign][0], seat, changes[sign])),
    companions: companions.map(({ kind, at, ...more }) => {
      const { runs: _, ...stats } = COMPANIONS[kind];
      return { kind, name: kind, cell: cellNamed(board, at), fate: 'playing', wounds: [], ...stats, ...more };
    }),
    zombies: Object.entries(CLASSES).flatMap(([sign, name]) =>
      (figures[sign] ?? []).map((cell) => ({ ...newZombie(name as any, cell), ...zombie })),
    ),
    ...{ doors: [], start: 0, entries: [], sites: [], lifts: [], explored: '', sighted: 0, shocks: [], owed: 0 },
    laidToRest: [],
    blood: [],
    ...(figures.X && { exit: figures.X[0] }),
    ...(figures.E && { entries: figures.E.map((cell) => ({ cell, sealed: false })) }),
    ...(figures.V && { vehicle: { name: 'the van', cell: figures.V[0] } }),
    ...rest,
  };
  return finish(begin(state, scripted())).state;
}

/** From a drawing, where X is the exit, E an entry point and V a vehicle. */
export function drawn(drawing: string, { board: extra, ...options }: any = {}) {
  const { board, figures } = sketch(drawing, extra);
  return stateOf(board, figures, options);
}

/** On open ground, from signs and cells: `{ M: 'A1', s: 'K1 K2' }`. */
export function placed(places: Record<string, string>, { board = openBoard(48, 24), ...options }: any = {}) {
  const cells = Object.entries(places).map(([sign, names]) => [
    sign,
    names.split(' ').map((name) => cellNamed(board, name)),
  ]);
  return stateOf(board, Object.fromEntries(cells), options);
}

export const seen = (state) => rules.view(state, 'public');
export const reading = (state, text: string, actor: any = 'M'): any =>
  rules.read(rules.view(state, actor === 'horde' ? actor : 'public'), actor, text);
export const refusal = (state, text: string, actor = 'M') => reading(state, text, actor).reason;
export const previewing = (state, text: string) =>
  rules.preview(seen(state), 'M' as any, orThrow(reading(state, text)));
export const suggested = (state, stance?, actor: any = 'M') =>
  rules.write(seen(state), actor, rules.choose(seen(state), actor, stance));

/** Plays a turn. A string is Mara's order, and anyone without an order stands still. Morale holds unless scripted. */
export function turn(
  before,
  given: string | Record<string, string> = {},
  script = {},
  dice = scripted({ ...ifRolled({ morale: 1 }), ...script }),
) {
  const texts = Object.entries(typeof given === 'string' ? { M: given } : given);
  const orders = new Map<any, any>(texts.map(([actor, text]) => [actor, orThrow(reading(before, text, actor))]));
  const { state, events } = rules.resolve(before, orders, dice);
  const name = ({ cell }) => cellName(state.board, cell);
  const report = rules.report(events, seen(state), 'public');
  return {
    state,
    report,
    mara: state.survivors[0],
    story: report.lines.map(({ spans }) => plain(spans)).join('\n'),
    events: (kind: string): any[] => events.filter((event) => event.kind === kind),
    rolls: (reason: string) => dice.rolled.filter((die) => die.reason === reason),
    /** Where the living stand, survivors first. */
    at: [...state.survivors, ...state.companions].map(name),
    zombiesAt: state.zombies.map(name),
    classes: state.zombies.map((zombie) => zombie.class),
  };
}

export const wounds = (...places: string[]) => places.map((place) => ({ place, bite: true }));
