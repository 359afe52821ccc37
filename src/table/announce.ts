import { reportFor } from '../store/logs.js';
import type { Profile } from '../store/profiles.js';
import type { GameUpdate } from './game-update.js';
import { usersOf } from './position.js';
import { mayDisturb } from './time.js';

/** Queues one post for the update's steps, ahead of its notices, and whatever the sides' threads are owed. */
export function announce(update: GameUpdate, profileOf: (userId: string) => Profile): void {
  const { game, steps } = update;
  const from = steps[0]?.number;
  const isOver = game.phase === 'over';
  if (!isOver && game.step > 0) tellSides(update, from);
  if (from === undefined) return;
  const toPing = update.awaitedSeats.filter((seat) => seat.pingedTurn !== game.turn);
  for (const seat of toPing) seat.pingedTurn = game.turn;
  const ping = usersOf(isOver ? game.seats : toPing).filter((userId) => mayDisturb(profileOf(userId), update.now));
  const opens = from > 1 && (game.turnStep ?? 0) >= from;
  const post = { kind: 'turn', gameId: game.id, from, to: game.step, opens, queuedAt: update.now } as const;
  update.posts.unshift({ lane: update.lane, body: { ...post, audience: isOver ? 'revealed' : 'public', ping } });
}

function tellSides(update: GameUpdate, from: number | undefined): void {
  const { game, ruleset, steps } = update;
  if (!game.sideThreads) return;
  for (const { id } of ruleset.rivals) {
    const lane = `side:${game.id}:${id}` as const;
    const players = usersOf(game.seats.filter((seat) => seat.side === id));
    if (players.join() !== (game.threads[id]?.members ?? []).join())
      update.post({ kind: 'side', gameId: game.id }, lane);
    const hasNews = steps.some((step) => step.kind !== 'orders' || reportFor(step, id).lines.length > 0);
    if (game.secretsInThreads && players.length > 0 && from !== undefined && hasNews)
      update.post({ kind: 'turn', gameId: game.id, from, to: game.step, audience: id, ping: [] }, lane);
  }
}
