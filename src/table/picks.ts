// What a player chooses on the panel before the order itself, and which is then given with it.
import type { Call } from '../engine/contract/rules.js';
import type { Seat } from '../store/game-record.js';
import { described, type LegalOrder, suggestions } from './legal-orders.js';
import type { Position } from './position.js';

export interface Picks {
  /** The place of an answer among a waiting scene's. */
  readonly answer?: number;
  readonly isBoosted?: boolean;
}

/** An order keeps any answer of its own, and goes without the boost if it cannot take it. */
export function withPicks(position: Position, seat: Seat, given: LegalOrder, picks: Picks): LegalOrder {
  const { ruleset } = position;
  const [view, { call, text, purpose }] = [position.seatView(seat), given];
  const answers = picks.answer === undefined ? [] : (ruleset.encounter(view, call.actor)?.answers ?? []);
  const answer = answers.some(({ lead }) => text.startsWith(lead)) ? '' : (answers[picks.answer ?? 0]?.lead ?? '');
  const boost = (picks.isBoosted && ruleset.boost?.(view, call.actor)?.lead) || '';
  for (const lead of new Set([answer + boost, answer])) {
    const read = lead ? ruleset.read(view, call.actor, lead + text) : undefined;
    if (read?.ok) return { ...described(position, view, call, read.value), purpose };
  }
  return given;
}

export const offersWith = (position: Position, seat: Seat, call: Call, picks: Picks): LegalOrder[] =>
  suggestions(position, seat, call).map((order) => withPicks(position, seat, order, picks));
