// A turn can wait for the storyteller's word. It is held before its last step, so nothing of its result exists to leak.
import type { Call } from '../../engine/contract/rules.js';
import { text } from '../../engine/text/report.js';
import type { Game } from '../../store/game-record.js';
import type { Step } from '../../store/logs.js';
import { holdOn, isHeld, storytellerOf } from '../../store/telling-record.js';
import type { GameUpdate } from '../game-update.js';
import type { Position } from '../position.js';
import { workOut } from '../work-out.js';

const rehearse = (position: Position, calls: readonly Call[]) =>
  workOut(position, 'takeStep', { kind: 'orders', calls }, []);

/** Whether the step for these calls must wait. The caller starts the clock that ends the wait. */
export async function holdsBack(update: GameUpdate, calls: readonly Call[]): Promise<boolean> {
  const { game, ruleset } = update;
  const [{ telling }, actors] = [game, calls.map(({ actor }) => actor)];
  const held = holdOn(game);
  if (held) return !Object.assign(held, { actors }).isReleased;
  if (!telling?.holds || !storytellerOf(game)) return false;
  const { state } = await rehearse(update, calls);
  if (state.turn === game.turn && !ruleset.outcome(state)) return false;
  telling.held = { turnStep: game.turnStep ?? 0, actors, isReleased: false };
  if (telling.holds === 'next') telling.holds = undefined;
  game.clock = undefined;
  update.notice(text`The orders are in. Turn ${game.turn} waits for the storyteller’s word.`, {
    ping: [telling.userId],
    offer: 'desk',
  });
  return true;
}

/** How the held turn will go if nothing is changed first, since a step's dice depend only on its number. */
export async function heldStep(position: Position): Promise<Step | undefined> {
  const { game, awaitedSeats } = position;
  if (!isHeld(game) || awaitedSeats.length > 0 || game.phase !== 'playing') return undefined;
  const calls = position.calls.filter(({ actor }) => game.telling?.held?.actors.includes(actor));
  return (await rehearse(position, calls)).step;
}

/** The caller plays on. A storyteller who let the time run out is not waited for again until they ask. */
export function release(game: Game, hasRunOut = false): void {
  if (!game.telling?.held || !isHeld(game)) return;
  game.telling.held.isReleased = true;
  if (hasRunOut) game.telling.holds = undefined;
}
