// G7: what one side alone knows changes nothing that anyone else is shown.
import { expect } from 'vitest';
import type { Intervention } from '../../../src/engine/contract/intervention.js';
import { type Dice, seededDice } from '../../../src/engine/dice/dice.js';
import { interventions, latecomers } from './changes.js';
import { audienceFor, audiencesOf, type Moment, OVERLAYS, STANCES } from './soundness.js';

/** The same moment, but for things that only one side knows. */
export type Twin = (moment: Moment, dice: Dice) => Partial<Pick<Moment, 'state' | 'events'>>;

const bytes = (value: unknown) => JSON.stringify(value, (key, part) => (key === 'board' ? undefined : part));

/** `names` are those of every token in either twin, seen or not. */
function shownTo(moment: Moment, audience: string, names: readonly string[]) {
  const { ruleset, state, events } = moment;
  const view = ruleset.view(state, audience);
  const dice = seededDice('secrecy', audience);
  const actors = ruleset.calls(state).flatMap((call) => (audienceFor(moment, call) === audience ? call.actor : []));
  const changes: Intervention[] = [
    ...interventions(moment, audience, dice),
    ...names.map((token) => ({ kind: 'remove', token }) as const),
  ];
  const reasonOf = (answer) => answer.reason ?? 'accepted';
  const shown = {
    view,
    scene: ruleset.scene(view),
    status: ruleset.status(view),
    report: ruleset.report(events, view, audience, { before: view }),
    calls: ruleset.calls(state),
    overlays: names.map((name) => OVERLAYS.map((kind) => ruleset.overlay(view, name, kind))),
    orders: actors.slice(0, 2).map((actor) => ({
      offers: ruleset.offers(view, actor).map((offer) => [offer, ruleset.preview(view, actor, offer.order)]),
      choice: ruleset.choose(view, actor),
      menu: ruleset.menu(view, actor, ''),
      alarms: STANCES.map((stance) => ruleset.alarm(view, actor, stance)),
      refusals: names.map((name) => ruleset.read(view, actor, `attack ${name}`)),
    })),
    'refusals to the master': changes.map((change) =>
      reasonOf(ruleset.intervene(state, change, audience, seededDice('secrecy', 'master'))),
    ),
    'refusals to latecomers': latecomers(moment).map((entrant) =>
      reasonOf(ruleset.admit(state, entrant, seededDice('secrecy', 'latecomer'))),
    ),
  };
  return Object.entries(shown).map(([what, value]) => [what, bytes(value)]);
}

/** Says whether the side itself could tell the twins apart, without which the check proves nothing. */
export function expectSecretsKept(moment: Moment, side: string, twinOf: Twin, dice: Dice): boolean {
  const { ruleset } = moment;
  const twins = [moment, { ...moment, ...twinOf(moment, dice) }];
  const known = twins.map(({ state }) => ruleset.view(state, side));
  const names = known.flatMap((view) => {
    const tokens = ruleset.scene(view).tokens.map(({ name }) => name);
    return [...tokens.slice(0, 1), ...tokens.slice(-2)];
  });
  for (const audience of audiencesOf(ruleset).filter((other) => other !== side)) {
    const [one, other] = twins.map((twin) => shownTo(twin, audience, [...new Set(names)]));
    for (const [index, [what, shown]] of one.entries())
      expect(other[index][1], `${audience}'s ${what} tells nothing of ${side}'s secrets`).toBe(shown);
  }
  return bytes(known[0]) !== bytes(known[1]);
}
