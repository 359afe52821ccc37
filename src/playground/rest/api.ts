import { setTimeout as sleep } from 'node:timers/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { DiscordError, refuse } from '../errors.js';
import type { Faults } from '../faults.js';
import type { Gateway } from '../gateway.js';
import type { Interactions } from '../interactions.js';
import { DelayLine } from '../latency.js';
import type { World } from '../world.js';
import { accountRoutes } from './account-routes.js';
import { channelRoutes } from './channel-routes.js';
import { interactionRoutes } from './interaction-routes.js';
import { messageRoutes } from './message-routes.js';
import { type RateLimitOption, rateLimits, tooManyRequests } from './rate-limits.js';
import { type LoggedRequest, pathOf, type RestEnv, readBody } from './request.js';
import { threadMemberRoutes } from './thread-member-routes.js';
import { webhookRoutes, webhookTokenRoutes } from './webhook-routes.js';

const REQUEST_BYTES = 25 * 1024 * 1024;

interface Parts {
  world: World;
  gateway: Gateway;
  interactions: Interactions;
  faults: Faults;
  token: string;
  shards: number;
  rateLimitOption: RateLimitOption;
  log(request: LoggedRequest): void;
}

const logged =
  (log: Parts['log']): MiddlewareHandler<RestEnv> =>
  async (c, next) => {
    await next();
    // A client that died while sending never made its request.
    if (!c.env.incoming.complete && c.env.incoming.socket.destroyed) return;
    log({
      method: c.req.method,
      path: pathOf(c),
      query: c.req.query(),
      body: c.var.body,
      files: [...(c.var.files?.values() ?? [])].map(({ name }) => name),
      status: c.res.status,
      error: c.error instanceof DiscordError ? c.error.body : c.error,
      replyLost: c.env.incoming.socket.destroyed,
    });
  };

const faulty =
  (faults: Faults): MiddlewareHandler<RestEnv> =>
  async (c, next) => {
    const effect = faults.traps.spring({ method: c.req.method, path: pathOf(c) });
    if (effect?.kind === 'rateLimit')
      return tooManyRequests(c, effect.retryAfter, effect.global ? 'global' : 'user', effect.error);
    if (effect?.kind === 'refuse') refuse(effect.error);
    if (effect?.kind === 'fail')
      return c.json({ message: 'Injected fault', code: 0 }, effect.status as ContentfulStatusCode);
    if (effect?.kind === 'delay') await sleep(effect.milliseconds, undefined, { ref: false });
    await next();
    if (effect?.kind === 'loseReply') c.env.incoming.socket.resetAndDestroy();
  };

export function restApi(parts: Parts): Hono<RestEnv> {
  const { world, gateway, interactions, faults, token, shards, rateLimitOption, log } = parts;
  const [inward, outward] = [new DelayLine(world), new DelayLine(world)];
  const api = new Hono<RestEnv>();
  api.onError((error, c) =>
    error instanceof DiscordError ? c.json(error.body, error.status) : c.json({ message: error.message, code: 0 }, 500),
  );
  api.use((_, next) => next().then(() => outward.cross()));
  api.use(logged(log));
  api.use(async (c, next) => {
    await readBody(c);
    await inward.cross();
    if (Number(c.req.header('Content-Length')) > REQUEST_BYTES) refuse('tooLarge');
    await next();
  });
  api.use(faulty(faults), rateLimits(world, rateLimitOption, faults));
  // A webhook's or an interaction's own token is its authority; every route after these needs the bot's.
  api.route('/', webhookTokenRoutes(world));
  api.route('/', interactionRoutes(world, interactions));
  api.use((c, next) => (c.req.header('Authorization') === `Bot ${token}` ? next() : refuse('unauthorized')));
  api.route('/', accountRoutes(world, gateway, shards));
  api.route('/', webhookRoutes(world));
  api.route('/channels/:channelId', messageRoutes(world));
  api.route('/channels/:channelId', channelRoutes(world));
  api.route('/channels/:channelId/thread-members', threadMemberRoutes(world));
  api.all('*', () => refuse('unknownRoute'));
  return api;
}
