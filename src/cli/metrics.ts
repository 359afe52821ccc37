import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Events } from 'discord.js';
import { Hono } from 'hono';
import { Counter, collectDefaultMetrics, Gauge, register } from 'prom-client';
import { isReachable } from '../discord/connection.js';
import type { Services } from '../discord/services.js';
import { backlog } from '../store/heartbeat.js';

/** Serves /health and /metrics on loopback, and gives their address. */
export async function serveMetrics(port: number, { client, store }: Services): Promise<string> {
  collectDefaultMetrics();
  const interactions = new Counter({ name: 'deadletter_interactions_total', help: 'Interactions received' });
  const answers = new Counter({
    name: 'deadletter_discord_responses_total',
    help: "Discord's answers",
    labelNames: ['status'],
  });
  const open = new Gauge({ name: 'deadletter_open_games', help: 'Games that are not over' });
  const overdue = new Gauge({
    name: 'deadletter_overdue_games',
    help: 'Games whose deadline or reminder is over 10 seconds late',
  });
  const waiting = new Gauge({ name: 'deadletter_waiting_posts', help: 'Posts in the outbox' });
  client.on(Events.InteractionCreate, () => interactions.inc());
  client.rest.on('response', (_, { status }) => answers.inc({ status }));

  const app = new Hono()
    .get('/health', async (context) => {
      const ok = isReachable(client);
      return context.json({ ok, ...(await backlog(store.db, Date.now())) }, ok ? 200 : 503);
    })
    .get('/metrics', async (context) => {
      const { openGames, overdueGames, waitingPosts } = await backlog(store.db, Date.now());
      open.set(openGames);
      overdue.set(overdueGames);
      waiting.set(waitingPosts);
      return context.text(await register.metrics(), 200, { 'content-type': register.contentType });
    });
  const server = serve({ fetch: app.fetch, port, hostname: '127.0.0.1', overrideGlobalObjects: false });
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
