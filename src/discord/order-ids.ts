// The ids of a panel's buttons. What was picked on the way to an order travels with the step: `12`, or `12.0+`.
import type { Call } from '../engine/contract/rules.js';
import type { Seat } from '../store/game-record.js';
import type { Picks } from '../table/picks.js';
import type { Position } from '../table/position.js';
import { idOf } from './components.js';

/** One actor's order, at one step of one game. */
export interface Ordering {
  readonly position: Position;
  readonly seat: Seat;
  readonly call: Call;
  readonly picks?: Picks;
}

export function orderId(action: string, { position: { game }, call, picks }: Ordering, ...rest: string[]): string {
  const picked = `${picks?.answer ?? ''}${picks?.isBoosted ? '+' : ''}`;
  return idOf(action, game.id, picked ? `${game.step}.${picked}` : game.step, call.actor, ...rest);
}

export function readStep(part = ''): { step: number; picks: Picks } {
  const [, step, answer, boost] = /^(\d+)(?:\.(\d)?(\+)?)?$/.exec(part) ?? [];
  return { step: Number(step), picks: { answer: answer ? Number(answer) : undefined, isBoosted: Boolean(boost) } };
}
