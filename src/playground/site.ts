// What the page and its pictures are served from.
import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { packagePath } from '../paths.js';
import { avatarRoutes } from './avatars.js';
import { DiscordError, refuseUser, UserError } from './errors.js';
import type { Gateway } from './gateway.js';
import type { UserActions } from './users/actions.js';
import { pageAction, perform } from './users/page-actions.js';
import { screenOf, screenQuery } from './users/screen.js';
import type { World } from './world.js';

const ACTION_BYTES = 32 * 1024 * 1024;
const GATHER_MS = 25;

/** Tells a page to look again, once for each burst of changes. */
export function announceChanges(world: World, socket: WebSocket): void {
  let pending = false;
  const announce = () => {
    if (pending) return;
    pending = true;
    setTimeout(() => {
      pending = false;
      socket.send('change');
    }, GATHER_MS);
  };
  world.on('change', announce);
  socket.on('close', () => world.off('change', announce));
}

async function pageFile(name: string): Promise<Response> {
  const text = await readFile(packagePath('dist', 'src', 'playground', 'page', name), 'utf8');
  return new Response(text, { headers: { 'Content-Type': getMimeType(name) ?? 'text/plain' } });
}

export function site(world: World, actions: UserActions, gateway: Gateway): Hono {
  const app = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"], frameAncestors: ["'none'"] } }));
  app.onError((error, c) => {
    if (error instanceof z.ZodError) return c.json({ message: z.prettifyError(error) }, 400);
    const expected = error instanceof UserError || error instanceof DiscordError || error instanceof SyntaxError;
    return c.json({ message: error.message }, expected ? 400 : 500);
  });

  app.get('/', () => pageFile('index.html'));
  for (const name of ['main.js', 'style.css']) app.get(`/${name}`, () => pageFile(name));
  app.route('/avatars', avatarRoutes(world));
  app.get('/attachments/:id/:name', (c) => {
    const data = world.storage.readFile(c.req.param('id'));
    if (!data) return c.notFound();
    const type = getMimeType(c.req.param('name')) ?? 'application/octet-stream';
    // Anything but a plain picture is a download, so that no upload ever runs as a page of this origin.
    const disposition = /^image\/(png|jpeg|gif|webp)$/.test(type) ? 'inline' : 'attachment';
    const headers = { 'Content-Type': type, 'Content-Disposition': disposition, 'Cache-Control': 'max-age=86400' };
    return c.body(new Uint8Array(data), 200, headers);
  });

  app.get('/page/screen', (c) => c.json(screenOf(world, screenQuery.parse(c.req.query()), gateway.connections > 0)));
  app.post(
    '/page/act',
    bodyLimit({ maxSize: ACTION_BYTES, onError: () => refuseUser('That upload is too large.') }),
    async (c) => c.json((await perform(actions, pageAction.parse(await c.req.json()))) ?? {}),
  );
  return app;
}
