// Positions drawn as text. A, B and C are one squad (Ann, Bob and Cy); z is a zombie and S a super zombie,
// numbered in reading order; O is a charge and X the way out or the post.

import { cellName } from '../../../src/engine/board/cell-names.js';
import type { ActorId } from '../../../src/engine/contract/ids.js';
import type { Dice } from '../../../src/engine/dice/dice.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { withWrittenAims } from '../../../src/kit/missions/aims.js';
import { UNBEGUN } from '../../../src/kit/missions/mission.js';
import { fallenOf } from '../../../src/kit/missions/objectives.js';
import { commandos } from '../../../src/rulesets/commandos/index.js';
import { type State, stateSchema } from '../../../src/rulesets/commandos/state.js';
import { ifRolled, scripted } from '../../support/dice.js';
import { sketch } from '../../support/sketch.js';

export const SQUAD = 'q1' as ActorId;
const NAMES = { A: 'Ann', B: 'Bob', C: 'Cy' };

/** `changes` may hold a figure's fields under its letter or name (A, Z1), `mission`'s, and the state's own. */
export function table(drawing: string, changes: any = {}): State {
  const { board, figures } = sketch(drawing);
  const figure = { pins: 0, wounds: 0 };
  const soldiers = Object.entries(NAMES).flatMap(([sign, name], index) =>
    (figures[sign] ?? []).map((cell) => ({
      ...{ ...figure, key: name, name, cell, squad: SQUAD, place: index + 1, gun: 'rifle', grade: 'veteran' },
      ...{ earned: [], fate: 'playing', bites: 0, kills: {}, ...changes[sign] },
    })),
  );
  const zombies = [...(figures.z ?? []), ...(figures.S ?? [])]
    .sort((a, b) => a - b)
    .map((cell, index) => ({
      ...{ ...figure, cell, number: index + 1, grade: figures.S?.includes(cell) ? 'veteran' : 'inexperienced' },
      ...{ feeding: false, burning: false, ...changes[`Z${index + 1}`] },
    }));
  const state = stateSchema.parse({
    ...{ turn: 1, squads: [{ id: SQUAD, seat: 0 }], soldiers, zombies, numbered: zombies.length },
    ...{ progress: UNBEGUN, laidToRest: [], wave: 0, overrun: false, smoke: [], scorched: [] },
    base: figures.X?.[0] ?? soldiers[0].cell,
    sites: (figures.O ?? []).map((cell) => ({ name: 'the bridge', cell, workLeft: 2 })),
    pool: { dice: 0, raised: 0 },
    ...changes,
    mission: withWrittenAims({
      name: 'Test',
      goal: 'Win.',
      aims: [{ destroy: 'any', count: 99 }],
      lastTurn: 20,
      squad: [{ gun: 'rifle' }],
      ...changes.mission,
    }),
  });
  return { ...state, board };
}

/** Ann at A1, and zombies from `gap` cells east of her. */
export const lane = (gap: number, changes = {}, dead = 'z') => table(`A ${'. '.repeat(gap - 1)}${dead} . .`, changes);

/** Unless a test says otherwise: the living are drawn first and pass their tests; all miss; nothing rallies or spawns. */
const CALM = { bag: 1, pinned: 1, charge: 1, attacked: 1, casualty: 1, 'to hit': 1, spawn: 1, feeding: 1, rising: 2 };

export function play(state: State, text: string, script = {}, hordeText?: string) {
  const orders = new Map([[SQUAD, orThrow(commandos.read(state, SQUAD, text))]]);
  if (hordeText) orders.set('horde' as ActorId, orThrow(commandos.read(state, 'horde' as ActorId, hordeText)));
  const dice = scripted({ ...ifRolled(CALM), ...script });
  const { state: after, events } = commandos.resolve(state, orders, dice as Dice);
  const [ann, bob, cy] = after.soldiers;
  return {
    ...{ after, events, ann, bob, cy, rolled: dice.rolled },
    destroyed: fallenOf(after, 'any'),
    of: (kind: string): any[] => events.filter((event) => event.kind === kind),
    zombie: (number = 1) => after.zombies.find((zombie) => zombie.number === number),
    at: (name: string) => {
      const token = commandos.scene(after).tokens.find((one) => one.name === name);
      return token && cellName(after.board, token.cell);
    },
  };
}

export function refusalOf(state: State, text: string): string | undefined {
  const read = commandos.read(state, SQUAD, text);
  return read.ok ? undefined : read.reason;
}

export const previewOf = (state: State, text: string) =>
  commandos.preview(state, SQUAD, orThrow(commandos.read(state, SQUAD, text)));
