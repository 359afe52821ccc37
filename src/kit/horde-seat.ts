// G9: the one seat that may play a horde which the rules otherwise run themselves.

import type { ActorId, SeatId } from '../engine/contract/ids.js';
import type { Call, Change, Setup } from '../engine/contract/rules.js';
import type { Side } from '../engine/contract/ruleset.js';
import { accept, type Checked, refuse } from '../engine/refusal.js';
import { SAYS } from './wording.js';

export const HORDE = 'horde' as ActorId;
export const HORDE_SIDE: Side = { id: 'horde', name: SAYS.horde, fewestSeats: 0, mostSeats: 1, usualSeats: 0 };

interface Seated {
  readonly hordeSeat?: SeatId | undefined;
}

/** For spreading into a new state. */
export function hordeSeatIn({ entrants }: Setup): Seated {
  const horde = entrants.find(({ side }) => side === HORDE_SIDE.id);
  return horde ? { hordeSeat: horde.seat } : {};
}

export const hordeCalls = ({ hordeSeat }: Seated): Call[] =>
  hordeSeat === undefined ? [] : [{ actor: HORDE, seat: hordeSeat, name: HORDE_SIDE.name }];

export function admitHorde<State extends Seated>(state: State, seat: SeatId): Checked<Change<State, never>> {
  if (state.hordeSeat !== undefined) return refuse(SAYS.hordeTaken);
  return accept({ state: { ...state, hordeSeat: seat }, events: [] });
}
