import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { WebSocketServer } from 'ws';
import { Faults } from './faults.js';
import { Gateway } from './gateway.js';
import { Interactions } from './interactions.js';
import { isOwnRequest } from './loopback.js';
import { restApi } from './rest/api.js';
import type { RateLimitOption } from './rest/rate-limits.js';
import type { LoggedRequest } from './rest/request.js';
import { BOT_ID } from './seed.js';
import { announceChanges, site } from './site.js';
import { diskStorage, memoryStorage } from './storage.js';
import { archiveIdleThreads, MINUTE_MS } from './threads.js';
import { UserActions } from './users/actions.js';
import { World } from './world.js';

interface PlaygroundOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** Keeps channels, messages and files across restarts. */
  stateFile?: string;
  shards?: number;
  players?: number;
  /** How many of the latest requests to keep in `requests`. */
  requestLog?: number;
  /** The delay each way between the bot and the playground. */
  latencyMs?: number;
  rateLimits?: RateLimitOption;
}

export type Playground = Awaited<ReturnType<typeof startPlayground>>;

// No secret, but shaped like a real token, whose first part is the bot's id.
const TOKEN = `${Buffer.from(BOT_ID).toString('base64url')}.playground.not-a-secret`;
const FRAME_BYTES = 4096;

export async function startPlayground(options: PlaygroundOptions = {}) {
  const {
    port = 0,
    stateFile,
    shards = 1,
    players = 8,
    requestLog = 20_000,
    latencyMs = 0,
    rateLimits = true,
  } = options;
  // Listening comes first, so that a second start on a busy port leaves the first one's state file alone.
  const server = createServer({ keepAliveTimeout: 60_000 }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  let world: World;
  try {
    world = new World(players, stateFile ? diskStorage(stateFile) : memoryStorage());
  } catch (error) {
    server.close();
    throw error;
  }
  world.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  world.latencyMs = latencyMs;
  archiveIdleThreads(world);
  const archiver = setInterval(() => archiveIdleThreads(world), MINUTE_MS).unref();

  const gateway = new Gateway(world, TOKEN);
  const interactions = new Interactions(world);
  const faults = new Faults(world, gateway, interactions);
  const actions = new UserActions(world, interactions);
  const requests: LoggedRequest[] = [];
  const log = (request: LoggedRequest) => requests.push(request) > requestLog && requests.shift();

  // discord.js sends the @ of `@me` and `@original` encoded.
  const app = new Hono({ getPath: ({ url }) => new URL(url).pathname.replaceAll('%40', '@') })
    .route(
      '/api/v10',
      restApi({ world, gateway, interactions, faults, token: TOKEN, shards, rateLimitOption: rateLimits, log }),
    )
    .route('/', site(world, actions, gateway));
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  server.on('request', (request, response) => {
    if (isOwnRequest(request)) answer(request, response);
    else response.writeHead(403).end('The playground answers only its own page, on this machine.');
  });

  const sockets = new WebSocketServer({
    server,
    maxPayload: FRAME_BYTES,
    verifyClient: ({ req }, verdict) => verdict(isOwnRequest(req), 403),
  });
  sockets.on('connection', (socket, request) => {
    socket.on('error', () => socket.terminate());
    if (request.url?.startsWith('/gateway')) gateway.accept(socket);
    else announceChanges(world, socket);
  });

  async function close(): Promise<void> {
    clearInterval(archiver);
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    await closed;
  }

  const url = world.origin;
  return { url, apiUrl: `${url}/api`, token: TOKEN, world, gateway, faults, actions, requests, close };
}
