// Fitting a lobby's mission and horde to its own map or pack, in the background.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import type { Board } from '../engine/board/board.js';
import { Refusal } from '../engine/refusal.js';
import { loadBoard } from '../store/boards.js';
import type { Game } from '../store/game-record.js';
import type { MapFit } from '../store/map-fit.js';
import { type Position, partySize } from '../table/position.js';
import type { Context } from './context.js';
import { limitRate } from './rate.js';

const ownMap = jobsIn<typeof import('../simulation/own-map.js')>('simulation/own-map');

/** On a busy machine a fit waits behind everything else. Two tries must end before the interaction's 15 minutes do. */
export const FIT_LIMIT_MS = 400_000;

type Terms = Pick<Game, 'rulesetId' | 'scenario' | 'difficulty' | 'variants' | 'custom'>;

const requestOf = (
  { rulesetId: ruleset, scenario, difficulty, variants, custom }: Terms,
  board: Board | undefined,
  players: number,
) => ({
  ruleset,
  scenario,
  difficulty,
  variants,
  custom,
  players,
  board: board && { ...board, origin: undefined, backdrop: undefined },
});

/** Someone alone in a lobby is probably waiting for others. */
export const likelyPartySize = (lobby: Position): number =>
  partySize(lobby) > 1 ? partySize(lobby) : lobby.ruleset.playersSide.usualSeats;

/** The same request gives the same fit, and a server plays its own packs and maps again and again. */
const recent = new LRUCache<string, MapFit>({ max: 1000 });

export async function fitFor(
  context: Context,
  terms: Terms,
  board: Board | undefined,
  players: number,
): Promise<MapFit> {
  const request = requestOf(terms, board, players);
  const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
  const fit =
    recent.get(key) ?? (await inBackground(context.userId, { ...ownMap('fitToMap', request), limitMs: FIT_LIMIT_MS }));
  recent.set(key, fit);
  return { ...fit };
}

/** For the party that is about to start, where that is not the one that was measured. */
export async function finalFit(context: Context, lobby: Position): Promise<MapFit | undefined> {
  const { game } = lobby;
  if (!game.fit || game.fit.players === partySize(lobby)) return game.fit;
  limitRate('heavy', context.userId);
  return fitFor(context, game, game.boardId ? await loadBoard(context.db, game.boardId) : undefined, partySize(lobby));
}

/** A fit takes some seconds, in which someone else may change what it was for. */
export function mustBeAsBefore(before: Game, now: Game): void {
  const termsOf = (game: Game) => [game.boardId, game.rulesetId, game.scenario, game.difficulty, game.variants].join();
  if (termsOf(before) !== termsOf(now))
    throw new Refusal('The settings have just been changed. Look at the lobby, and try again.');
}
