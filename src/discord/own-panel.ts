import type { Call } from '../engine/contract/rules.js';
import { nextCall, seatFor, whyIdle } from '../table/legal-orders.js';
import type { Picks } from '../table/picks.js';
import type { Position } from '../table/position.js';
import { row } from './components.js';
import type { Context } from './context.js';
import { panelMessage } from './layouts/panel.js';
import { recapButton, returnButton, waitingLine, watchButton } from './layouts/status.js';
import { literal, paragraphs } from './markdown.js';
import type { Message } from './message.js';
import { portraitsOf } from './portraits.js';

/** The asker's panel: for `call`, or for whoever of theirs is next. */
export async function panelFor(
  context: Context,
  position: Position,
  note?: string,
  call?: Call,
  picks?: Picks,
): Promise<Message> {
  const { game } = position;
  const seat = seatFor(position, context.userId);
  const shown = call ?? nextCall(position, seat) ?? position.callsOf(seat)[0];
  if (shown) return panelMessage({ position, seat, call: shown, picks }, await portraitsOf(context.db, game), note);
  const isOut = !position.isInPlay(seat);
  return {
    content: paragraphs(note, literal(whyIdle(position, seat)), waitingLine(position)),
    rows: row(
      isOut && position.admits(seat) && returnButton(game),
      position.awaitsReturns && watchButton(game),
      recapButton(game),
    ),
  };
}
