// Runs the built bot as its own process against a playground, as a host would.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/paths.js';
import { startPlayground } from '../../src/playground/server.js';
import { withFile } from '../../src/store/file.js';
import { playerOf } from './player.js';

export const CLI = packagePath('dist/src/cli/main.js');
export type Stage = Awaited<ReturnType<typeof openStage>>;

export async function openStage({
  shards = 1,
  start = true,
  stateFile = undefined as string | undefined,
  ...options
} = {}) {
  // Whole games are played at a machine's speed, so Discord's limits are kept but their windows are shorter.
  const playground = await startPlayground({ shards, stateFile, rateLimits: { speed: 100 }, ...options });
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-'));
  const database = join(folder, 'test.db');
  const clockFile = join(folder, 'clock');
  const running = new Set<ChildProcess>();
  let offset = 0;
  let output = '';
  writeFileSync(clockFile, '0');
  const env = {
    ...process.env,
    DISCORD_TOKEN: playground.token,
    DISCORD_API_URL: playground.apiUrl,
    DATABASE_URL: `file:${database}`,
    CLOCK_FILE: clockFile,
  };

  /** Starts a bot, and resolves when it prints `until`. */
  function launch(until = /is ready/, extraEnv = {}, cli = CLI): Promise<ChildProcess> {
    const clock = pathToFileURL(packagePath('tests/support/shifted-clock.mjs')).href;
    const child = spawn(process.execPath, ['--import', clock, cli, 'start'], {
      cwd: folder,
      env: { ...env, ...extraEnv },
    });
    running.add(child);
    child.stderr.on('data', (data) => {
      output += data;
    });
    return new Promise((resolve, reject) => {
      child.stdout.on('data', (data) => {
        output += data;
        if (until.test(String(data))) resolve(child);
      });
      child.on('exit', () => {
        running.delete(child);
        reject(new Error(`The bot stopped:\n${output}`));
      });
    });
  }

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    await Promise.all([...running].map((child) => child.kill(signal) && once(child, 'exit')));
  }

  const sql = (query: string, ...args): Promise<any[]> =>
    withFile(database, async (client) => (await client.execute(query, args)).rows.map((row) => ({ ...row })));

  if (start) await launch();
  return {
    playground,
    faults: playground.faults,
    players: Array.from({ length: 8 }, (_, index) => playerOf(playground, index)),
    folder,
    database,
    env,
    running,
    launch,
    stop,
    sql,
    output: () => output,
    /** What the bot has logged as errors. */
    errors: () => output.split('\n').filter((line) => line.includes('"level":50')),
    /** What Discord has refused, other than to make the bot wait. */
    refused: (requests = playground.requests) =>
      requests
        .filter(({ status }) => status >= 400 && status !== 429)
        .map(({ method, path, status }) => `${status} ${method} ${path}`),

    /** Runs a `deadletter` command beside the bot. */
    run: (args: string[], extraEnv = {}) =>
      new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
        execFile(
          process.execPath,
          [CLI, ...args],
          { cwd: folder, env: { ...env, ...extraEnv } },
          (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
        );
      }),
    now: () => Date.now() + offset,
    restart: (signal?: NodeJS.Signals) => stop(signal).then(() => launch()),

    /** Sets the bot's clock forward or back. */
    shiftClock(ms: number) {
      offset += ms;
      writeFileSync(clockFile, String(offset));
    },

    /** A game's stored record. */
    record: async (threadId: string) =>
      JSON.parse((await sql('SELECT record FROM Game WHERE threadId = ? ORDER BY createdAt DESC', threadId))[0].record),

    /** Edits a game's stored record, and has the bot look at it at once. */
    async tamper(threadId: string, path: string, value: unknown) {
      const update = "UPDATE Game SET record = json_set(record, ?, json(?)), wakeAt = '2000-01-01T00:00:00.000+00:00'";
      await sql(`${update} WHERE threadId = ? AND phase != 'over'`, `$.${path}`, JSON.stringify(value), threadId);
    },

    async close() {
      await stop('SIGKILL');
      await playground.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
