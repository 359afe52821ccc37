// Users' pictures, at the paths where Discord's CDN has them.
import { createHash } from 'node:crypto';
import { Hono } from 'hono';
import sharp from 'sharp';
import type { Avatar } from './model.js';
import type { World } from './world.js';

const COLOURS = ['#5865f2', '#c2410c', '#15803d', '#a21caf', '#0e7490', '#a16207', '#be123c', '#4d7c0f'];
const HATS = ['M11 15a9 9 0 0 1 18 0h5v2H11z', 'M13 6h14v8h5v2H8v-2h5z', 'M10 17 20 3l10 14z'];
const ENVELOPE =
  '<path d="M9 13h22v15H9zl11 9 11-9" fill="none" stroke="#fff" stroke-width="2" stroke-linejoin="round"/>';

const hashOf = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex').slice(0, 32);

const tile = (index: number, drawing: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 40 40"><path d="M0 0h40v40H0z" fill="${COLOURS[index % COLOURS.length] ?? '#8f1d1d'}"/>${drawing}</svg>`;

export const avatarFrom = (png: Uint8Array): Avatar => ({ hash: hashOf(png), png: async () => png });

/** A face in a hat, drawn only when it is asked for. */
export function drawnAvatar(index: number): Avatar {
  const face = '<g fill="#fde8cd"><circle cx="20" cy="20" r="8"/><path d="M6 40a14 11 0 0 1 28 0z"/></g>';
  const eyes = '<circle cx="17" cy="21" r="1.1"/><circle cx="23" cy="21" r="1.1"/>';
  const hat = `<path d="${HATS[Math.floor(index / 2) % HATS.length]}"/>`;
  const svg = tile(index, `${face}<g fill="#1f2430">${eyes}${hat}</g>`);
  return { hash: hashOf(svg), png: () => sharp(Buffer.from(svg)).png().toBuffer() };
}

/** What the page shows for a user without an avatar: a player's number, or the bot's envelope. */
function placeholder(world: World, userId: string): string {
  const index = world.players.findIndex(({ id }) => id === userId);
  const number = `<text x="20" y="27" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size="19" fill="#fff">${index + 1}</text>`;
  return tile(index, index < 0 ? ENVELOPE : number);
}

export function avatarRoutes(world: World): Hono {
  const routes = new Hono();
  routes.get('/:userId', (c) =>
    c.body(placeholder(world, c.req.param('userId')), 200, { 'Content-Type': 'image/svg+xml' }),
  );
  routes.get('/:userId/:file', async (c) => {
    const [user, hash] = [world.findUser(c.req.param('userId')), c.req.param('file').replace(/\.png$/, '')];
    // Any other id is a webhook's.
    const png = user ? user.avatar?.hash === hash && (await user.avatar.png()) : world.storage.readFile(hash);
    if (!png) return c.notFound();
    const headers = { 'Content-Type': 'image/png', 'Cache-Control': 'max-age=86400' };
    return c.body(new Uint8Array(png), 200, headers);
  });
  return routes;
}
