import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'dotenv';
import { z } from 'zod';
import { Refusal } from '../engine/refusal.js';
import { decoded } from '../engine/text/decode.js';
import { plainly } from '../engine/text/fields.js';
import { RETENTION_DAYS } from '../store/erasure.js';

const port = z.coerce.number('must be a number').int().min(0).max(65535);

const schema = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: z.url('must be an address, like https://discord.com/api').optional(),
  DATABASE_URL: z.string().startsWith('file:', 'must start with file:, like file:data/deadletter.db').optional(),
  PORT: port.default(3000),
  METRICS_PORT: port.optional(),
  BACKUPS_KEPT: z.coerce.number('must be a number').int().min(0).max(RETENTION_DAYS).default(7),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Settings = z.infer<typeof schema>;

/** From the environment and `.env`. A setting left blank counts as not set. */
export function readSettings(): Settings {
  const hasFile = statSync('.env', { throwIfNoEntry: false })?.isFile();
  const written = hasFile ? parse(decoded(readFileSync('.env'), '.env')) : {};
  for (const [name, value] of Object.entries(written)) process.env[name] ??= value;
  const given = Object.entries(process.env).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = schema.safeParse(Object.fromEntries(given), { error: plainly });
  if (result.success) return result.data;
  throw new Refusal(result.error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join('; '));
}

/** The playground's games are kept apart by default, since their threads do not exist on Discord. */
export function databasePath(
  { DATABASE_URL: url, DISCORD_TOKEN: token }: Settings,
  isPlayground = token === undefined,
): string {
  if (!url) return resolve('data', isPlayground ? 'playground.db' : 'deadletter.db');
  return url.startsWith('file://') ? fileURLToPath(url) : resolve(url.slice('file:'.length).replace(/\?.*/, ''));
}
