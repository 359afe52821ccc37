import type { Game } from '../store/game-record.js';

/** Whether what a player was shown at `step` can still be answered: it is the same turn, and the actor has not acted since. */
export function isStillOpen(game: Game, step: number, actor: string | undefined): boolean {
  if (step === game.step) return true;
  return step < game.step && step >= (game.turnStep ?? game.step) && (game.playedIn[actor ?? ''] ?? 0) <= step;
}

/** Whether something has come to light since `step` that would have made an early order of the actor's lapse. */
export const hasNewsSince = (game: Game, step: number, actor: string): boolean => (game.lapsedIn[actor] ?? 0) > step;
