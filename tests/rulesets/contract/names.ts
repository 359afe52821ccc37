// A name is a reference: nothing that is stored holds one where it could not be found again.
import { expect } from 'vitest';
import { awaitedIn, SAFETY_CAP } from '../../../src/engine/autoplay.js';
import type { Setup } from '../../../src/engine/contract/rules.js';
import type { Ruleset } from '../../../src/engine/contract/ruleset.js';
import { type Dice, seededDice, shuffled } from '../../../src/engine/dice/dice.js';
import { plain, type Span } from '../../../src/engine/text/report.js';
import { renamed } from '../../../src/kit/names.js';
import { interventions, latecomers } from './changes.js';
import { audienceFor, audiencesOf, type Moment } from './soundness.js';

const NAMES = [...'abcdefghijklmnop'].map((letter) => `Qzx${letter}`);
const TURNED = NAMES.slice(-2);
const LATECOMER = NAMES.at(-3)!;
const ORDER_WORDS = ['still', 'a', 'walker', 'Hero'];

/** The orders that were considered at a moment, and those that were given. */
type Step = Moment & { considered: { view; actor; order }[]; orders: Map<any, unknown> };

const copyOf = (value: unknown) => JSON.parse(JSON.stringify(value));
const namesIn = (value: unknown) => JSON.stringify(value).match(/.{0,40}qzx.{0,40}/gi) ?? [];

function expectMarked(spans: readonly Span[]) {
  const unmarked = spans.filter((span) => !(typeof span === 'object' && 'name' in span && NAMES.includes(span.name)));
  expect(namesIn(unmarked), `a name is not marked in "${plain(spans)}"`).toEqual([]);
}

/** Each step has dice of its own, so that play can be taken up anywhere. */
function resolved(ruleset: Ruleset, state, orders: Step['orders'], step: number) {
  const dice = seededDice('names', `step ${step}`);
  const rolls: unknown[] = [];
  const roll: Dice['roll'] = (sides, reason) => {
    rolls.push([sides, reason]);
    return dice.roll(sides, reason);
  };
  return { ...ruleset.resolve(state, orders, { roll }), rolls };
}

/** A game whose figures, and the turned in its horde, have names that nothing else could be taken for. */
export function namedGame(ruleset: Ruleset, setup: Omit<Setup, 'mapSeed'>, anyOrder): Step[] {
  const dice = seededDice('names', setup.scenario);
  const entrants = setup.entrants.map((entrant, index) => ({ ...entrant, names: [NAMES[index]] }));
  const steps: Step[] = [];
  let { state, events } = ruleset.setUp({ ...setup, entrants, turned: TURNED, mapSeed: 'names' }, dice);
  while (steps.length < SAFETY_CAP) {
    const step: Step = { ruleset, entrants, state, events, considered: [], orders: new Map() };
    steps.push(step);
    if (ruleset.outcome(state)) break;
    for (const call of awaitedIn(ruleset, state).slice(0, ruleset.actsOnArrival(state) ? 1 : undefined)) {
      const { actor } = call;
      const view = ruleset.view(state, audienceFor(step, call));
      const orders = ruleset.offers(view, actor).map(({ order }) => order);
      if (dice.roll(3, 'whim') === 1) orders.unshift(anyOrder(ruleset, view, actor, dice));
      step.considered.push(...orders.map((order) => ({ view, actor, order })));
      step.orders.set(actor, copyOf(orders[0]));
    }
    ({ state, events } = resolved(ruleset, state, step.orders, steps.length - 1));
  }
  return steps;
}

/** What latecomers and the master's changes make of the first moment, and of one other. */
function sideBranches(steps: Step[]): Moment[] {
  const dice = seededDice('names', 'changes');
  const [first, ...later] = steps.slice(0, -1);
  return [first, ...shuffled(dice, later, 'moment').slice(0, 1)].flatMap((moment) => {
    const { ruleset, state } = moment;
    const answers = [
      ...latecomers(moment).map((entrant) => ruleset.admit(state, { ...entrant, names: [LATECOMER] }, dice)),
      ...interventions(moment, 'revealed', dice).map((change) => ruleset.intervene(state, change, 'revealed', dice)),
    ];
    return answers.flatMap((answer) => (answer.ok ? { ...moment, ...answer.value } : []));
  });
}

function aftermathOf({ ruleset, state }: Moment) {
  const { afterGame, variants = [] } = ruleset.campaign;
  const characters = ruleset.characters(ruleset.view(state, 'revealed'));
  const eventful = characters.map((played) => ({ ...played, kills: { walker: 500 }, gear: [], notes: ['routed'] }));
  const ids = variants.map(({ id }) => id);
  return [...characters, ...eventful].flatMap(
    (played) => afterGame?.(undefined, played, ids, seededDice('names', 'after'))?.lines ?? [],
  );
}

export function expectNamesMarked(steps: Step[]) {
  const [{ ruleset }] = steps;
  for (const { state, events } of [...steps, ...sideBranches(steps)]) {
    for (const audience of [...audiencesOf(ruleset), 'revealed']) {
      const view = ruleset.view(state, audience);
      for (const { spans } of ruleset.report(events, view, audience, { before: view }).lines) expectMarked(spans);
    }
    expectMarked([ruleset.outcome(state)?.summary ?? []].flat());
  }
  for (const { view, actor, order } of steps.flatMap(({ considered }) => considered)) {
    const quote = ruleset.quote(view, actor, order);
    expectMarked(quote);
    expect(plain(quote)).toBe(ruleset.write(view, actor, order));
    expect(namesIn(order), 'an order refers to figures by id').toEqual([]);
    expect(copyOf(order), 'an order survives JSON').toEqual(order);
  }
  for (const { spans } of aftermathOf(steps.at(-1)!)) expectMarked(spans);
}

export function expectRenamable(steps: Step[]) {
  const [{ ruleset }] = steps;
  const swap = (state, from: string[], to: string[]) =>
    renamed(state, ruleset.namePaths, (name) => to[from.indexOf(name)] ?? name);
  const strangers = NAMES.map((_, index) => `Stranger ${index + 1}`);
  const stored = ({ board: _board, ...state }) => state;
  const wordy = [...NAMES.slice(0, 2), ...TURNED];

  for (const { state } of [...steps, ...sideBranches(steps)]) {
    const forgotten = stored(swap(state, NAMES, strangers));
    expect(namesIn(forgotten), 'namePaths lead to every name').toEqual([]);
    expect(ruleset.stateSchema.parse(copyOf(forgotten))).toEqual(forgotten);
    for (const words of [ORDER_WORDS, ORDER_WORDS.toReversed()])
      expect(stored(swap(swap(state, wordy, words), words, wordy)), 'namePaths lead only to names').toEqual(
        stored(state),
      );
  }

  // Play begins under names that are also words, and halfway through they are forgotten.
  const halfway = Math.floor((steps.length - 1) / 2);
  const newNames = strangers.slice(0, wordy.length);
  let state = swap(steps[0].state, wordy, ORDER_WORDS);
  for (const [index, step] of steps.slice(0, -1).entries()) {
    if (index === halfway) state = swap(state, ORDER_WORDS, newNames);
    const next = resolved(ruleset, state, step.orders, index);
    expect(next.rolls, 'the same dice').toEqual(resolved(ruleset, step.state, step.orders, index).rolls);
    state = next.state;
  }
  const end = steps.at(-1)!.state;
  expect(stored(state)).toEqual(stored(swap(end, wordy, newNames)));
  expect(ruleset.outcome(state)!.winner).toBe(ruleset.outcome(end)!.winner);
}
