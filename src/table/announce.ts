import { postsOf } from '../archive/passages.js';
import type { Audience } from '../engine/contract/rules.js';
import type { Seat } from '../store/game-record.js';
import { isKnownTo, reportFor } from '../store/logs.js';
import type { Profile } from '../store/profiles.js';
import type { GameUpdate } from './game-update.js';
import { usersOf } from './position.js';
import { isAway } from './time.js';

/** Queues the post for the update's steps, ahead of its notices, and whatever the sides' threads are owed. */
export function announce(update: GameUpdate, profileOf: (userId: string) => Profile): void {
  const { game, steps } = update;
  const isOver = game.phase === 'over';
  if (game.step > 0) tellSides(update);
  const toPing = update.awaitedSeats.filter((seat) => seat.pingedTurn !== game.turn);
  if (!steps.some((step) => isOver || isKnownTo(step, 'public'))) {
    callTheReturned(update, toPing, profileOf);
    return;
  }
  for (const seat of toPing) seat.pingedTurn = game.turn;
  const ping = usersOf(isOver ? game.seats : toPing).filter((userId) => !isAway(profileOf(userId), update.now));
  const audience = isOver ? 'revealed' : 'public';
  const posts = turnPosts(update, audience).map((post) => {
    const opens = post.from > 1 && (game.turnStep ?? 0) >= post.from;
    const body = { ...post, opens, queuedAt: update.now, ping: post.to === game.step ? ping : [] };
    return { lane: update.lane, body: { ...body, round: partInRound(update, body) } } as const;
  });
  // A game that starts as it opens has its status first, so that its thread ends with the turn.
  update.posts.splice(update.posts[0]?.body.kind === 'status' ? 1 : 0, 0, ...posts);
}

/** Someone whose days away have run out in mid-turn is awaited, though the turn's post did not call them. */
function callTheReturned(update: GameUpdate, unpinged: readonly Seat[], profileOf: (userId: string) => Profile): void {
  const { id: gameId, turn } = update.game;
  const isBack = (profile: Profile) => profile.away !== undefined && !isAway(profile, update.now);
  const returned = unpinged.filter(({ userId }) => userId && isBack(profileOf(userId)));
  for (const seat of returned) seat.pingedTurn = turn;
  if (returned.length > 0) update.post({ kind: 'reminder', gameId, turn, users: usersOf(returned) });
}

/** An edit notifies nobody, so whatever calls on someone is a new post. The post that seals the dice is never edited. */
function partInRound(update: GameUpdate, { from, opens, ping }: { from: number; opens: boolean; ping: string[] }) {
  const { game, ruleset, steps } = update;
  if (game.phase !== 'playing' || from === 1 || !update.actsOnArrival || ruleset.rivals.length > 0) return undefined;
  return opens || ping.length > 0 || steps.some(({ kind }) => kind !== 'orders') ? 'begins' : 'continues';
}

/** One, unless more turns have passed at once than a post can tell. */
function turnPosts({ game, steps }: GameUpdate, audience: Audience) {
  return postsOf(steps, audience).map((own) => {
    const [from, to] = [own[0]?.number ?? 0, own.at(-1)?.number ?? 0];
    return { kind: 'turn', gameId: game.id, from, to, audience, ping: [] as string[] } as const;
  });
}

function tellSides(update: GameUpdate): void {
  const { game, ruleset, steps } = update;
  if (!game.sideThreads) return;
  for (const { id } of ruleset.rivals) {
    const lane = `side:${game.id}:${id}` as const;
    const players = usersOf(game.seats.filter((seat) => seat.side === id));
    if (game.phase === 'over') {
      const last = players.length > 0 && game.threads[id] && turnPosts(update, 'revealed').at(-1);
      if (last) update.post(last, lane);
      continue;
    }
    if (players.join() !== (game.threads[id]?.members ?? []).join())
      update.post({ kind: 'side', gameId: game.id }, lane);
    const hasNews = steps.some(
      (step) =>
        isKnownTo(step, id) &&
        (step.kind !== 'orders' || reportFor(step, id).lines.some(({ weight }) => weight !== 'lead')),
    );
    if (game.secretsInThreads && players.length > 0 && hasNews)
      for (const post of turnPosts(update, id)) update.post(post, lane);
  }
}
