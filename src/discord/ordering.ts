import { checked, orThrow, Refusal } from '../engine/refusal.js';
import type { Call } from '../engine/ruleset.js';
import type { Seat } from '../store/game-record.js';
import { hasUnsentTurn } from '../store/posts.js';
import { addressed, checkOrder, giveOrders, type LegalOrder, nextCall, say, seatFor } from '../table/orders.js';
import type { Position } from '../table/position.js';
import type { Sitting } from '../table/sitting.js';
import { settleReceipt } from '../table/wake.js';
import type { Ask } from './ask.js';
import { button, idOf, row } from './components.js';
import { confirmMessage, panelMessage, summaryOf } from './layouts/panel.js';
import { recapButton, waitingLine } from './layouts/status.js';
import { fitted, paragraphs, strong } from './markdown.js';
import type { Message } from './message.js';
import { portraitsOf } from './portraits.js';

export const MOVED_ON = 'The turn has moved on since then, so nothing was ordered. Here is where things stand now.';
const WORDS_KEPT = 'Your words will be in the next turn’s story.';

/** The asker's panel: for `call`, or for whoever of theirs is next. */
export async function panelFor(ask: Ask, position: Position, note?: string, call?: Call): Promise<Message> {
  const { game } = position;
  const seat = seatFor(position, ask.userId);
  const shown = call ?? nextCall(position, seat) ?? position.callsOf(seat)[0];
  if (shown) return panelMessage({ position, seat, call: shown }, await portraitsOf(ask.db, game), note);
  const isOut = !position.isInPlay(seat);
  return {
    content: paragraphs(
      note,
      isOut ? 'You have nobody left in play.' : 'You have nothing to order just now.',
      waitingLine(position),
    ),
    rows: row(
      isOut && position.admits(seat) && button('Return as someone new', idOf('join', game.id), 'Primary'),
      recapButton(game),
    ),
  };
}

interface Submission {
  readonly gameId?: string;
  /** The step that the player was looking at, if they pressed something. */
  readonly step?: number;
  readonly saying?: string | null;
  readonly confirmed?: boolean;
  readonly orders: (sitting: Sitting, seat: Seat) => LegalOrder[];
}

/** A typed order that loses the race with a deadline was meant for a turn that is gone. */
async function isStale({ db, game, lane }: Sitting, step: number | undefined): Promise<boolean> {
  if (step !== undefined) return step !== game.step;
  return game.lapsedTurn > 0 && game.lapsedTurn >= game.turn - 1 && hasUnsentTurn(db, lane);
}

/** Checks and commits orders, and only then says that they count. */
export async function submit(ask: Ask, { gameId, step, saying, confirmed, orders }: Submission): Promise<Message> {
  const receiptId = ask.interaction.id;
  const answer = await ask.change(gameId, async (sitting): Promise<() => Promise<Message>> => {
    const seat = seatFor(sitting, ask.userId);
    sitting.statusChanged = false;
    // Words that came with a stale or illegal order are kept, so that only the order has to be typed again.
    const words = saying?.trim();
    if (words) say(seat, words);
    if (await isStale(sitting, step))
      return () => panelFor(ask, sitting, words ? `${MOVED_ON} ${WORDS_KEPT}` : MOVED_ON);
    const read = checked(() => orders(sitting, seat));
    if (!read.ok && words) return () => Promise.reject(new Refusal(`${read.reason} ${WORDS_KEPT}`));
    const given = orThrow(read);
    const risky = confirmed ? undefined : given.find(({ preview }) => preview.warning);
    if (risky)
      return async () =>
        confirmMessage(
          { position: sitting, seat, call: risky.call },
          await portraitsOf(ask.db, sitting.game),
          risky.text,
        );
    const turn = sitting.turn;
    sitting.statusChanged = true;
    await giveOrders(sitting, seat, new Map(given.map(({ call, text }) => [call.actor, text])), receiptId);
    return () => {
      const { table } = ask.services;
      ask.afterwards.push((delivered) =>
        table.change(sitting.game.id, (later) => settleReceipt(later, receiptId, delivered)),
      );
      return savedMessage(ask, sitting, seat, given, turn);
    };
  });
  return answer();
}

async function savedMessage(
  ask: Ask,
  sitting: Sitting,
  seat: Seat,
  given: readonly LegalOrder[],
  turn: number,
): Promise<Message> {
  const { game } = sitting;
  const lines = given.map((order) => `Order saved for ${strong(order.call.name)}, turn ${turn}: ${summaryOf(order)}`);
  const hasResolved = sitting.steps.length > 0;
  const next = sitting.turn === turn ? nextCall(sitting, seat) : undefined;
  if (next && !next.early) return panelFor(ask, sitting, paragraphs(...fitted(lines, 450)), next);
  const content = paragraphs(
    ...fitted(lines, 1400),
    hasResolved ? 'It has been played: see the new post.' : waitingLine(sitting),
  );
  const [first] = given;
  const change = !hasResolved && first && button('Change', idOf('actor', game.id, first.call.actor));
  return { content, rows: row(change, next && button('Order ahead', idOf('actor', game.id))) };
}

interface Typed extends Omit<Submission, 'orders'> {
  readonly text?: string | null;
  readonly figure?: string | null;
}

/** An order in words, a line of speech, or both. */
export async function submitTyped(ask: Ask, { text, figure, ...submission }: Typed): Promise<Message> {
  const { gameId, saying } = submission;
  if (text?.trim()) {
    const orders = (sitting: Sitting, seat: Seat) => {
      const { call, order } = addressed(sitting, seat, text, figure ?? undefined);
      return [checkOrder(sitting, seat, call, order)];
    };
    return submit(ask, { ...submission, orders });
  }
  if (!saying?.trim()) throw new Refusal('Type an order, or something to say.');
  await ask.change(gameId, (sitting) => say(seatFor(sitting, ask.userId), saying));
  return { content: WORDS_KEPT };
}
