// What a game was like for its players: how often they were called on, and whether they had a choice.
import { awaitedIn } from '../engine/autoplay.js';
import type { Offer, Prospects } from '../engine/contract/intents.js';
import type { GameState } from '../engine/contract/rules.js';
import { audienceOf, type Ruleset } from '../engine/contract/ruleset.js';

export interface Experience {
  /** For each player. */
  readonly calls: number[];
  /** Turns that a player began with a figure on the table, and those of them in which they had no order to give. */
  turns: number;
  idleTurns: number;
  panels: number;
  tradeOffs: number;
}

/** A lead that is smaller than this would not sway anyone. */
const NOTICEABLE: Prospects = { progress: 1, kills: 0.05, safety: 0.02, gain: 0.05 };

/** Whether two offers of different intent are each best at something, and noticeably better at it than the other. */
export function hasTradeOff(offers: readonly Offer<unknown>[]): boolean {
  const priced = offers.flatMap(({ intent, prospects }) => (prospects ? { intent, ...prospects } : []));
  const beats = (one: Prospects, other: Prospects) =>
    (Object.keys(NOTICEABLE) as (keyof Prospects)[]).some(
      (key) => one[key] - other[key] >= NOTICEABLE[key] && priced.every((any) => any[key] <= one[key]),
    );
  return priced.some((one) =>
    priced.some((other) => one.intent !== other.intent && beats(one, other) && beats(other, one)),
  );
}

/** `watch` is to be shown each state of one game. The first `players` seats are followed. */
export function experienceOf(ruleset: Ruleset, players: number) {
  const experience: Experience = { calls: Array(players).fill(0), turns: 0, idleTurns: 0, panels: 0, tradeOffs: 0 };
  const audience = audienceOf(ruleset, ruleset.playersSide.id);
  let turn = 0;
  let [unasked, lastAsked] = [new Set<number>(), new Set<number>()];

  function watch(state: GameState): void {
    const view = ruleset.view(state, audience);
    const isOver = ruleset.outcome(state) !== undefined;
    const playing = ruleset
      .characters(view)
      .flatMap(({ seat, fate }) => (seat < players && fate === 'playing' ? seat : []));
    if (state.turn !== turn) {
      // Whoever fell before their go was not kept waiting.
      experience.idleTurns += playing.filter((seat) => unasked.delete(seat)).length;
      [turn, unasked, lastAsked] = [state.turn, new Set(isOver ? [] : playing), new Set()];
      experience.turns += unasked.size;
    }
    const awaited = awaitedIn(ruleset, state);
    const calls = (ruleset.actsOnArrival(state) ? awaited.slice(0, 1) : awaited).filter(({ seat }) => seat < players);
    for (const { seat } of calls) unasked.delete(seat);
    const asked = calls.filter(({ onErrand }) => !onErrand);
    for (const seat of new Set(asked.map(({ seat }) => seat)))
      if (!lastAsked.has(seat)) experience.calls[seat] = (experience.calls[seat] ?? 0) + 1;
    lastAsked = new Set(asked.map(({ seat }) => seat));
    experience.panels += asked.length;
    experience.tradeOffs += asked.filter(({ actor }) => hasTradeOff(ruleset.offers(view, actor))).length;
  }
  return { experience, watch };
}
