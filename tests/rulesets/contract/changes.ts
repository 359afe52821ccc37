// Changes from outside the turn: latecomers, and the game master's hand.
import { expect } from 'vitest';
import { allCells } from '../../../src/engine/board/cells.js';
import type { SeatId } from '../../../src/engine/contract/ids.js';
import type { Intervention } from '../../../src/engine/contract/intervention.js';
import type { Entrant } from '../../../src/engine/contract/rules.js';
import { type Dice, pick } from '../../../src/engine/dice/dice.js';
import { expectPlayable, expectSentence, expectStorableAndShown, type Moment } from './soundness.js';

const tokensIn = ({ ruleset, state }: Moment, audience = 'revealed') =>
  ruleset.scene(ruleset.view(state, audience)).tokens;

function expectSound(moment: Moment) {
  expectStorableAndShown(moment);
  expectPlayable(moment);
}

/** A newcomer for each side that has room, and two who ask for the name of someone on the table. */
export function latecomers(moment: Moment): Entrant[] {
  const { ruleset, entrants } = moment;
  const seat = entrants.length as SeatId;
  const open = ruleset.sides.filter(
    ({ id, mostSeats }) => entrants.filter(({ side }) => side === id).length < mostSeats,
  );
  const tokens = tokensIn(moment, 'public').filter(({ role }) => role !== 'dead');
  return [
    ...open.map(({ id }) => ({ seat, side: id, names: ['Newcomer'] })),
    ...[...tokens.slice(0, 1), ...tokens.slice(-1)].map(({ name }) => ({
      seat,
      side: ruleset.playersSide.id,
      names: [name],
    })),
  ];
}

export function expectAdmissions(moment: Moment, dice: Dice) {
  const { ruleset, entrants, state } = moment;
  for (const entrant of latecomers(moment)) {
    const answer = ruleset.admit(state, entrant, dice);
    if (!answer.ok) expectSentence(answer.reason);
    else {
      expect(ruleset.outcome(state), 'nobody joins a game that is over').toBeUndefined();
      expect(answer.value.state, 'a latecomer leaves a mark').not.toEqual(state);
      expectSound({ ...moment, ...answer.value, entrants: [...entrants, entrant] });
    }
  }
}

/** Some that make sense, and some that do not, about the tokens that `audience` sees. */
export function interventions(moment: Moment, audience: string, dice: Dice): Intervention[] {
  const { ruleset, state } = moment;
  const tokens = tokensIn(moment, audience);
  if (tokens.length === 0) return [];
  const friends = tokens.filter(({ role }) => role === 'friend');
  const anyone = () => pick(dice, friends.length > 0 && dice.roll(2, 'whose') === 1 ? friends : tokens, 'token');
  const somewhere = () => (dice.roll(2, 'where') === 1 ? anyone().cell : pick(dice, allCells(state.board), 'cell'));
  return [
    ...ruleset.spawnable.map(
      (what) => ({ kind: 'spawn', what, cell: somewhere(), count: dice.roll(3, 'count') }) as const,
    ),
    ...ruleset.editable.map((field) => {
      return { kind: 'edit', token: anyone().name, field, value: pick(dice, [-1, 0, 1, 2, 9999], 'value') } as const;
    }),
    ...[1, 2].map(() => ({ kind: 'move', token: anyone().name, cell: somewhere() }) as const),
    ...[1, 2].map(() => ({ kind: 'remove', token: anyone().name }) as const),
  ];
}

export function expectInterventions(moment: Moment, audience: string, dice: Dice) {
  const { ruleset, state } = moment;
  const [someone] = tokensIn(moment, audience);
  const senseless: Intervention[] = [
    { kind: 'remove', token: 'Nobody' },
    { kind: 'spawn', what: 'dragon', cell: someone.cell, count: 1 },
    { kind: 'edit', token: someone.name, field: 'charm', value: 1 },
  ];
  for (const change of [...senseless, ...interventions(moment, audience, dice)]) {
    const answer = ruleset.intervene(state, change, audience, dice);
    if (!answer.ok) {
      expectSentence(answer.reason);
      continue;
    }
    expect(senseless).not.toContain(change);
    const after = { ...moment, ...answer.value };
    expectSound(after);
    const cells = tokensIn(after).map(({ cell }) => cell);
    const sharing = (all: number[]) => all.length - new Set(all).size;
    expect(sharing(cells), `G3 one to a cell after ${JSON.stringify(change)}`).toBeLessThanOrEqual(
      sharing(tokensIn(moment).map(({ cell }) => cell)),
    );
    if (change.kind === 'spawn') expect(after.state, `${change.what} is spawned`).not.toEqual(state);
    if (change.kind === 'remove') expect(tokensIn(after).map(({ name }) => name)).not.toContain(change.token);
  }
}
