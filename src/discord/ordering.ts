import { accept, orThrow, refusalOf } from '../engine/refusal.js';
import { shortened } from '../engine/text/typed-text.js';
import type { Seat } from '../store/game-record.js';
import { digestOfPhrase } from '../store/phrases.js';
import type { GameUpdate } from '../table/game-update.js';
import { addressedInParts, type LegalOrder, nextCall, seatFor } from '../table/legal-orders.js';
import { giveOrders } from '../table/orders.js';
import type { Picks } from '../table/picks.js';
import { Position } from '../table/position.js';
import { hasNewsSince, isStillOpen } from '../table/staleness.js';
import { settleReceipt } from '../table/wake.js';
import { workOut } from '../table/work-out.js';
import { button, idOf, row } from './components.js';
import type { Context } from './context.js';
import { answerLine, confirmMessage, summaryOf } from './layouts/panel.js';
import { waitingLine } from './layouts/status.js';
import { storyOf } from './layouts/story.js';
import { fitted, literal, paragraphs, strong } from './markdown.js';
import type { Message } from './message.js';
import { panelFor } from './own-panel.js';
import { portraitsOf } from './portraits.js';

export const MOVED_ON = 'The turn has moved on since then, so nothing was ordered. Here is where things stand now.';
const GIVEN_ALREADY = 'You had already given that order, and the game has gone on: see the new post.';

interface Submission {
  readonly gameId?: string;
  /** The step that the player was looking at, if they pressed something, and whose order it asked for. */
  readonly step?: number;
  readonly actor?: string;
  /** Whether the player has seen the order's odds and dangers, as they stood at `step`. */
  readonly confirmed?: boolean;
  readonly orders: (position: Position, seat: Seat) => Promise<LegalOrder[]>;
}

/** Why an order must be looked at again before it counts, if the game has changed since it was offered. */
async function changeSince(
  update: GameUpdate,
  seat: Seat,
  step: number,
  now: LegalOrder,
  orders: Submission['orders'],
) {
  const { db, game } = update;
  if (hasNewsSince(game, step, now.call.actor)) return 'Something new has come to light since you opened that.';
  const earlier = await orders(await Position.load(db, game, step), seat).then(accept, refusalOf);
  const then = earlier.ok ? earlier.value[0] : undefined;
  const { label, warning } = now.preview;
  const isSame = then?.preview.label === label && (!warning || warning === then.preview.warning);
  return isSame ? undefined : 'Things have changed since you opened that, and the order would now do this.';
}

type Answer = () => Promise<Message>;

/** Gives the orders, or says why not. The answer is put together once the change has been saved. */
async function take(
  context: Context,
  update: GameUpdate,
  { step, actor, confirmed, orders }: Submission,
  wasSentUnseen?: () => Promise<boolean>,
): Promise<Answer> {
  const { game } = update;
  const { interaction } = context;
  const tap = interaction.isButton() ? digestOfPhrase(interaction.customId) : undefined;
  const isOpen = step === undefined || isStillOpen(game, step, actor);
  update.statusChanged = false;
  if (!isOpen && tap && update.seatOf(context.userId)?.lastTap === tap) return async () => ({ content: GIVEN_ALREADY });
  const seat = seatFor(update, context.userId);
  const panel = (note: string) => () => panelFor(context, update, note);
  if (!isOpen) return panel(MOVED_ON);
  const isUnseen = await wasSentUnseen?.();
  const isOld = step !== undefined && step !== game.step;
  const read = await orders(update, seat).then(accept, refusalOf);
  if (!read.ok && isUnseen) return panel(MOVED_ON);
  if (!read.ok && isOld)
    return panel(`Things have changed, so nothing was ordered. ${literal(shortened(read.reason, 200))}`);
  const given = orThrow(read);
  const [first] = given;
  const doubt = isUnseen
    ? `Turn ${update.turn} had not been posted when you sent that, so I have not taken it for that turn.`
    : isOld && confirmed && first
      ? await changeSince(update, seat, step, first, orders)
      : undefined;
  const doubtful = doubt ? first : confirmed ? undefined : given.find(({ preview }) => preview.warning);
  if (doubtful) {
    const ordering = { position: update, seat, call: doubtful.call };
    return async () => confirmMessage(ordering, await portraitsOf(context.db, game), doubtful, doubt);
  }
  const turn = update.turn;
  update.statusChanged = true;
  await giveOrders(update, seat, given, interaction.id, tap);
  return () => {
    const { table } = context.services;
    context.afterwards.push((delivered) =>
      table.changeRecord(game.id, (later) => settleReceipt(later, interaction.id, delivered)),
    );
    return savedMessage(context, update, seat, given, turn);
  };
}

/** Checks and commits orders, and only then says that they count. */
export async function submit(context: Context, submission: Submission): Promise<Message> {
  const { gameId, step } = submission;
  const wasSentUnseen = step === undefined ? await context.unseenCheck((await context.game(gameId)).home) : undefined;
  return (await context.change(gameId, (update) => take(context, update, submission, wasSentUnseen)))();
}

async function savedMessage(
  context: Context,
  update: GameUpdate,
  seat: Seat,
  given: readonly LegalOrder[],
  turn: number,
): Promise<Message> {
  const { game } = update;
  const lines = given.map((order) =>
    paragraphs(`Order saved for ${strong(order.call.name)}, turn ${turn}: ${summaryOf(order)}`, answerLine(order)),
  );
  const hasResolved = update.steps.length > 0;
  const next = update.turn === turn && !game.fault ? nextCall(update, seat) : undefined;
  if (next && !next.early) return panelFor(context, update, paragraphs(...fitted(lines, 450)), next);
  // The round's post may be edited far up the thread, so the player is told here what came of it.
  const isAmended = update.posts.some(({ body }) => body.kind === 'turn' && body.round === 'continues');
  const played = isAmended ? storyOf(update.steps, 'public', 500) : ['It has been played: see the new post.'];
  const content = paragraphs(...fitted(lines, 1400), ...(hasResolved ? played : [waitingLine(update)]));
  const [first] = given;
  const change = !hasResolved && first && button('Change', idOf('actor', game.id, first.call.actor));
  return { content, rows: row(change, next && button('Order ahead', idOf('actor', game.id))) };
}

interface Typed extends Omit<Submission, 'orders'> {
  readonly text: string;
  readonly figure?: string | null;
  readonly picks?: Picks;
}

/** An order in words. */
export function submitTyped(context: Context, { text, figure, picks, ...submission }: Typed): Promise<Message> {
  const orders = async (position: Position, seat: Seat) =>
    Promise.all(
      addressedInParts(position, seat, text, figure ?? undefined).map(async ({ call, order }) => {
        const legal = await workOut(position, 'checkOrder', seat, call, order);
        return picks && call.actor === submission.actor ? workOut(position, 'withPicks', seat, legal, picks) : legal;
      }),
    );
  return submit(context, { ...submission, orders });
}
