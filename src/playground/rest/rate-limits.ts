import type { Context, MiddlewareHandler } from 'hono';
import { DiscordError, type ErrorKind } from '../errors.js';
import type { World } from '../world.js';
import { pathOf } from './request.js';

export interface Allowance {
  limit: number;
  windowMs: number;
}

/** Off, on, or on with every window `speed` times shorter. */
export type RateLimitOption = boolean | { speed: number };

type Scope = 'user' | 'global' | 'shared';

// Discord publishes only the global figure. The others are assumed.
const GLOBAL = { limit: 50, windowMs: 1000 };
const NEW_THREADS = { limit: 50, windowMs: 300_000 };
const OTHER_ROUTES = { limit: 10, windowMs: 1000 };
const ROUTES: [route: RegExp, allowance: Allowance][] = [
  [/^(POST|PATCH|PUT) \/channels\/\d+\/messages/, { limit: 5, windowMs: 5000 }],
  [/^\w+ \/webhooks\//, { limit: 5, windowMs: 2000 }],
];
const SWEEP_MS = 60_000;

export function tooManyRequests(c: Context, retryAfter: number, scope: Scope, error?: ErrorKind): Response {
  const global = scope === 'global';
  // Discord rounds this header up to whole seconds. The exact figure keeps tests quick, and discord.js reads either.
  c.header('Retry-After', String(retryAfter));
  c.header('X-RateLimit-Scope', scope);
  if (global) c.header('X-RateLimit-Global', 'true');
  const reason = error ? new DiscordError(error).body : { message: 'You are being rate limited.' };
  return c.json({ ...reason, retry_after: retryAfter, global }, 429);
}

class Windows {
  private readonly open = new Map<string, { used: number; endsAt: number }>();
  private sweptAt = Date.now();

  spend(key: string, { limit, windowMs }: Allowance) {
    const now = Date.now();
    if (now - this.sweptAt > SWEEP_MS) this.sweep(now);
    const last = this.open.get(key);
    const window = last && last.endsAt > now ? last : { used: 0, endsAt: now + windowMs };
    this.open.set(key, window);
    return { remaining: limit - ++window.used, resetAfter: (window.endsAt - now) / 1000, reset: window.endsAt / 1000 };
  }

  /** Every interaction has windows of its own, which would otherwise pile up. */
  private sweep(now: number): void {
    this.sweptAt = now;
    for (const [key, { endsAt }] of this.open) if (endsAt <= now) this.open.delete(key);
  }
}

/** Each route is counted for its channel, server or interaction; new threads are counted for the whole server. */
function bucketOf(world: World, method: string, path: string) {
  const owner = /^\/(?:channels|guilds|webhooks\/\d+)\/([^/]+)/.exec(path)?.[1] ?? 'none';
  const name = btoa(`${method} ${path.replace(owner, ':owner').replace(/\d{15,}/g, ':id')}`);
  if (method === 'POST' && path.endsWith('/threads'))
    return { name, owner: world.channels.get(owner)?.guildId, allowance: NEW_THREADS, scope: 'shared' as const };
  const allowance = ROUTES.find(([route]) => route.test(`${method} ${path}`))?.[1] ?? OTHER_ROUTES;
  return { name, owner, allowance, scope: 'user' as const };
}

export function rateLimits(world: World, option: RateLimitOption, faults: { buckets?: Allowance }): MiddlewareHandler {
  const speed = typeof option === 'object' ? option.speed : 1;
  const quickened = ({ limit, windowMs }: Allowance) => ({ limit, windowMs: Math.ceil(windowMs / speed) });
  const windows = new Windows();

  return async (c, next) => {
    const path = pathOf(c);
    if (!(option || faults.buckets) || path.startsWith('/interactions/')) return next();
    const overall = path.startsWith('/webhooks/') ? undefined : windows.spend('global', quickened(GLOBAL));
    if (overall && overall.remaining < 0) return tooManyRequests(c, overall.resetAfter, 'global');

    const bucket = bucketOf(world, c.req.method, path);
    const allowance = faults.buckets ?? quickened(bucket.allowance);
    const key = [bucket.name, bucket.owner, allowance.limit, allowance.windowMs].join(' ');
    const { remaining, resetAfter, reset } = windows.spend(key, allowance);
    const headers = {
      Bucket: bucket.name,
      Limit: allowance.limit,
      Remaining: Math.max(0, remaining),
      Reset: reset,
      'Reset-After': resetAfter,
    };
    for (const [name, value] of Object.entries(headers)) c.header(`X-RateLimit-${name}`, String(value));
    return remaining < 0 ? tooManyRequests(c, resetAfter, bucket.scope) : next();
  };
}
