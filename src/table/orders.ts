import { readCell } from '../engine/board/cell-names.js';
import type { Scene } from '../engine/contract/scene.js';
import type { Stance } from '../engine/contract/stance.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { folded } from '../engine/text/typed-text.js';
import type { Seat } from '../store/game-record.js';
import { openSeats } from './access.js';
import { advance } from './advance.js';
import type { GameUpdate } from './game-update.js';
import type { LegalOrder } from './legal-orders.js';
import type { Position } from './position.js';
import { tokenNamed } from './tokens.js';

/** How long a reply has to confirm an order, before the thread does. */
const RECEIPT_WAIT = 8000;

/** The player is here: the seat is theirs again, and the game is not idle. */
export function attend({ game }: GameUpdate, seat: Seat): void {
  seat.missed = 0;
  seat.passedTurn = 0;
  seat.watches = false;
  game.door.advertises = openSeats(game).length > 0;
  game.idleTurns = 0;
  game.orderedTurn = game.turn;
}

/** `receiptId` stays on the game until the player is known to have been told. `tap` stands for the button, if one was used. */
export async function giveOrders(
  update: GameUpdate,
  seat: Seat,
  orders: readonly LegalOrder[],
  receiptId: string,
  tap?: string,
) {
  const { game } = update;
  for (const { call, order } of orders) game.orders[call.actor] = order;
  attend(update, seat);
  seat.seenStep = game.step;
  seat.lastTap = tap;
  if (seat.userId)
    game.receipts.push({ id: receiptId, userId: seat.userId, turn: game.turn, dueAt: update.now + RECEIPT_WAIT });
  await advance(update);
}

/** What a seat sees, or nothing in the lobby, where there is no map yet. */
export const sceneOf = (position: Position, seat: Seat): Scene | undefined =>
  position.game.phase === 'lobby' ? undefined : position.ruleset.scene(position.seatView(seat));

/** The names of those whom a seat could follow. */
export const friendsOf = (position: Position, { id, side }: Seat, scene: Scene | undefined): string[] =>
  scene
    ? scene.tokens.flatMap(({ role, seat, name }) => (role === 'friend' && seat !== id ? name : []))
    : position.game.seats.flatMap((other) => (other.side === side && other.id !== id ? other.names : []));

function friendInLobby(position: Position, seat: Seat, typed: string): string {
  const friend = friendsOf(position, seat, undefined).find((name) => folded(name) === folded(typed));
  if (!friend) throw new Refusal(`Nobody else on your side is called "${typed.trim()}".`);
  return friend;
}

export function readStance(position: Position, seat: Seat, typed: string): Stance {
  const scene = sceneOf(position, seat);
  const [, followed] = /^\s*follow[\s:]+(.+)/is.exec(typed) ?? [];
  if (followed)
    return {
      kind: 'follow',
      token: scene ? tokenNamed(scene, followed).name : friendInLobby(position, seat, followed),
    };
  const words = folded(typed).replace(/^(head|go|move|make)(for|to|towards?)?(the)?/, '');
  if (/^(hold|stay|wait)/.test(words)) return { kind: 'hold' };
  if (/^(fallback|retreat|back)$/.test(words)) return { kind: 'fall-back' };
  if (/^(objective|exit|goal)$/.test(words)) return { kind: 'objective' };
  const [place] = /\b[a-z]{1,2}[\s-]?\d+(\/\d+)?\s*$/i.exec(typed) ?? [];
  if (place && !scene)
    throw new Refusal(
      'The map comes when the game starts. Until then, try hold, follow and a name, objective or fall back.',
    );
  if (place && scene) return { kind: 'go', cell: orThrow(readCell(scene.board, place)) };
  throw new Refusal(
    `"${typed}" is not a standing order. Try hold, follow and a name, head for K12, objective or fall back.`,
  );
}

export async function setStance(
  update: GameUpdate,
  seat: Seat,
  changes: { stance?: Stance; auto?: boolean },
): Promise<void> {
  seat.stance = changes.stance ?? seat.stance;
  seat.auto = changes.auto ?? seat.auto;
  attend(update, seat);
  await advance(update);
}
