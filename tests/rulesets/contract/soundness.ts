// What must hold of any state, however it came about.

import { expect } from 'vitest';
import { awaitedIn } from '../../../src/engine/autoplay.js';
import { readCell } from '../../../src/engine/board/cell-names.js';
import { cellCount } from '../../../src/engine/board/cells.js';
import type { Call, Entrant } from '../../../src/engine/contract/rules.js';
import { audienceOf, type Ruleset } from '../../../src/engine/contract/ruleset.js';
import type { Stance } from '../../../src/engine/contract/stance.js';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { reportSchema } from '../../../src/engine/text/report-schema.js';

export const STANCES: Stance[] = [
  { kind: 'hold' },
  { kind: 'objective' },
  { kind: 'fall-back' },
  { kind: 'follow', token: 'Mara' },
  { kind: 'go', cell: 100 as any },
];
export const OVERLAYS = ['move', 'sight', 'threat'] as const;
export const GARBLED = /undefined|NaN|\[object/;

/** One moment of one game. */
export interface Moment {
  readonly ruleset: Ruleset;
  readonly entrants: readonly Entrant[];
  readonly state: any;
  readonly events: readonly any[];
}

export const audiencesOf = ({ sides }: Ruleset) => [
  'public',
  ...sides.flatMap(({ id, hasSecrets }) => (hasSecrets ? id : [])),
];

export const audienceFor = ({ ruleset, entrants }: Moment, call: Call) =>
  audienceOf(ruleset, entrants.find(({ seat }) => seat === call.seat)?.side);

export function expectSentence(words: string | undefined) {
  expect(words).toMatch(/\w+ \w+/);
  expect(words).not.toMatch(GARBLED);
}

export function expectStorableAndShown({ ruleset, state, events }: Moment) {
  const { board: _board, ...stored } = state;
  expect(ruleset.stateSchema.parse(JSON.parse(JSON.stringify(stored)))).toEqual(stored);
  for (const audience of [...audiencesOf(ruleset), 'revealed']) {
    const view = ruleset.view(state, audience);
    const report = reportSchema.parse(ruleset.report(events, view, audience, { before: view }));
    expect(JSON.stringify([report, ruleset.status(view)])).not.toMatch(GARBLED);
    const names = ruleset.scene(view).tokens.map((token) => token.name);
    expect(new Set(names).size, 'token names are unique').toBe(names.length);
    expect(
      names.filter((name) => readCell(state.board, name).ok),
      'no token is named like a cell',
    ).toEqual([]);
  }
}

/** Plays the next step as the table would: each order written, and read back. */
export function expectPlayable(moment: Moment) {
  const { ruleset, state } = moment;
  if (ruleset.outcome(state)) return;
  const awaited = awaitedIn(ruleset, state);
  const orders = (ruleset.actsOnArrival(state) ? awaited.slice(0, 1) : awaited).map((call) => {
    const view = ruleset.view(state, audienceFor(moment, call));
    const written = ruleset.write(view, call.actor, ruleset.choose(view, call.actor));
    return [call.actor, orThrow(ruleset.read(view, call.actor, written))] as const;
  });
  expectStorableAndShown({ ...moment, ...ruleset.resolve(state, new Map(orders), seededDice('next', 'step')) });
}

export function expectOverlays({ ruleset, state }: Moment, sample: <T>(items: readonly T[]) => T[]) {
  for (const audience of audiencesOf(ruleset)) {
    const view = ruleset.view(state, audience);
    const names = [...sample(ruleset.scene(view).tokens).map(({ name }) => name), 'Nobody'];
    for (const { name, cells } of names.flatMap((token) =>
      OVERLAYS.flatMap((kind) => ruleset.overlay(view, token, kind)),
    )) {
      expect(name).toMatch(/\w/);
      const onTable = cells.filter((cell) => Number.isInteger(cell) && cell >= 0 && cell < cellCount(state.board));
      expect(new Set(onTable).size, `"${name}" has each cell once, on the table`).toBe(cells.length);
    }
    expect(ruleset.overlay(view, 'Nobody', 'move')).toEqual([]);
  }
}

export function expectAlarms(moment: Moment) {
  const { ruleset, state } = moment;
  for (const call of ruleset.calls(state)) {
    const view = ruleset.view(state, audienceFor(moment, call));
    const alarms = STANCES.flatMap((stance) => ruleset.alarm(view, call.actor, stance) ?? []);
    for (const alarm of alarms) expectSentence(alarm);
  }
}
