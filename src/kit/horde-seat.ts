// G9: the one seat that may play a horde which the rules otherwise run themselves.

import type { ActorId, SeatId } from '../engine/contract/ids.js';
import { othersFrom } from '../engine/contract/intents.js';
import type { Orders, Preview } from '../engine/contract/orders.js';
import type { Call, Change, Setup } from '../engine/contract/rules.js';
import type { Side } from '../engine/contract/ruleset.js';
import type { Stance } from '../engine/contract/stance.js';
import { accept, type Checked, refuse } from '../engine/refusal.js';
import { ordersFrom } from './orders/index.js';
import type { Phrasebook } from './orders/phrasebook.js';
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

/** `figureOf` finds whatever takes an actor's order, which is then handed to the rest. */
interface Players<View, Figure, Order> extends Pick<Orders<View, Order>, 'choose' | 'offers'> {
  figureOf(view: NoInfer<View>, actor: ActorId): Figure;
  phrasebook(view: View, figure: Figure): Phrasebook;
  preview(view: View, figure: Figure, order: Order): Preview;
  alarm(view: View, figure: Figure, stance: Stance): string | undefined;
}

/** The first order that `suggest` gives is what the rules do unaided, so that a bot in this seat changes nothing. */
interface Horde<View, Order> {
  phrasebook(view: View): Phrasebook;
  preview(view: View, order: Order): Preview;
  suggest(view: View): [Order, ...Order[]];
}

/** A ruleset's orders, from those of the players' figures and those of the horde's seat. */
export const withHordeSeat = <View, Figure, Own, Theirs>(
  { figureOf, ...players }: Players<View, Figure, Own>,
  horde: Horde<View, Theirs>,
): Omit<Orders<View, Own | Theirs>, 'encounter'> => ({
  ...ordersFrom<View, Own | Theirs>((view, actor) =>
    actor === HORDE ? horde.phrasebook(view) : players.phrasebook(view, figureOf(view, actor)),
  ),
  preview: (view, actor, order) =>
    actor === HORDE ? horde.preview(view, order as Theirs) : players.preview(view, figureOf(view, actor), order as Own),
  choose: (view, actor, stance) => (actor === HORDE ? horde.suggest(view)[0] : players.choose(view, actor, stance)),
  offers: (view, actor) => (actor === HORDE ? othersFrom(horde.suggest(view)) : players.offers(view, actor)),
  alarm: (view, actor, stance) => (actor === HORDE ? undefined : players.alarm(view, figureOf(view, actor), stance)),
});
