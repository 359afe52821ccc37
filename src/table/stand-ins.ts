import type { Call } from '../engine/contract/rules.js';
import type { Stance } from '../engine/contract/stance.js';
import type { Seat } from '../store/game-record.js';
import type { Profile } from '../store/profiles.js';
import type { Position } from './position.js';
import { isAway } from './time.js';

/** After so many missed deadlines in a row, the bot keeps a seat. */
export const MISSES_ALLOWED = 3;
/** Stances play at most so many turns with no order from anyone, and then their players are asked. */
const UNATTENDED_TURNS = 5;
export const USUAL_STANCE: Stance = { kind: 'objective' };

export const isKept = (seat: Seat): boolean => seat.missed >= MISSES_ALLOWED;

/** Why a stance that would play by itself is waiting for its player. */
export function callBack(position: Position, seat: Seat, call: Call): string | undefined {
  const { game, ruleset } = position;
  if (game.turn - game.orderedTurn > UNATTENDED_TURNS) return `${UNATTENDED_TURNS} turns have gone by without an order`;
  return ruleset.alarm(position.seatView(seat), call.actor, seat.stance ?? USUAL_STANCE);
}

/** Whether a call goes ahead without its player. */
export function playsItself(
  position: Position,
  profileOf: (userId: string) => Profile,
  now: number,
  call: Call,
): boolean {
  const { game } = position;
  const seat = position.seat(call.seat);
  if (seat.userId === null || seat.passedTurn === game.turn || call.onErrand) return true;
  const isAbsent = (other: Seat) => other.userId === null || isKept(other) || isAway(profileOf(other.userId), now);
  // The absent are passed over only for the sake of someone who is still playing.
  if (isAbsent(seat)) return game.seats.some((other) => !isAbsent(other) && other.calledTurn >= game.turn - 1);
  return seat.auto && callBack(position, seat, call) === undefined;
}

/** With no person left in play, those who may yet return as someone new. The game does not play on without them. */
export function awaitedReturns(position: Position): Seat[] {
  const { game } = position;
  const people = game.seats.filter(({ userId }) => userId !== null);
  if (people.some((seat) => position.isInPlay(seat))) return [];
  return people.filter((seat) => !seat.watches && seat.passedTurn !== game.turn && position.admits(seat));
}

export function standIn(position: Position, call: Call): { order: unknown; by: 'bot' | 'stance' } {
  const seat = position.seat(call.seat);
  // The bot keeps a seat from the turn after its last missed deadline.
  const isBots = seat.userId === null || (isKept(seat) && seat.passedTurn !== position.game.turn);
  const stance = isBots || call.onErrand ? undefined : (seat.stance ?? USUAL_STANCE);
  return {
    order: position.ruleset.choose(position.seatView(seat), call.actor, stance),
    by: isBots ? 'bot' : 'stance',
  };
}
