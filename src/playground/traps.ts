// Faults that lie in wait for particular REST requests.
import type { ErrorKind } from './errors.js';

/** Which requests a fault strikes. A string is any part of the path after `/api/v10`. */
export interface Target {
  method?: string;
  path?: string | RegExp;
  /** How many to strike: one unless stated, and `Infinity` for all. */
  times?: number;
  /** How many to let through first. */
  skip?: number;
}

type Effect =
  | { kind: 'delay'; milliseconds: number }
  | { kind: 'rateLimit'; retryAfter: number; global: boolean; error?: ErrorKind }
  | { kind: 'refuse'; error: ErrorKind }
  | { kind: 'fail'; status: number }
  | { kind: 'loseReply' };

export interface Trap {
  target: Target;
  effect: Effect;
  seen: number;
  /** How many requests it has struck, so that a test can prove that its fault happened. */
  hits: number;
}

function matches({ method, path = '' }: Target, request: { method: string; path: string }): boolean {
  const onPath = typeof path === 'string' ? request.path.includes(path) : request.path.search(path) >= 0;
  return onPath && (!method || method.toUpperCase() === request.method);
}

export class Traps {
  private traps: Trap[] = [];

  set(target: Target, effect: Effect): Trap {
    const trap = { target, effect, seen: 0, hits: 0 };
    this.traps.push(trap);
    return trap;
  }

  clear(): void {
    this.traps = [];
  }

  /** The effect of the first trap that this request springs. */
  spring(request: { method: string; path: string }): Effect | undefined {
    for (const trap of this.traps) {
      const { times = 1, skip = 0 } = trap.target;
      if (trap.hits >= times || !matches(trap.target, request) || trap.seen++ < skip) continue;
      trap.hits++;
      return trap.effect;
    }
    return undefined;
  }
}
