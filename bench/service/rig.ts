// A playground, a database of real games, and the built bot as a second process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/paths.js';
import type { MessagePayload } from '../../src/playground/payloads.js';
import { startPlayground } from '../../src/playground/server.js';
import { Store } from '../../src/store/store.js';

export type Rig = Awaited<ReturnType<typeof openRig>>;
export type Place = { userId: string; channelId: string };

export function idsOn(message: unknown): string[] {
  return [...JSON.stringify((message as MessagePayload).components ?? []).matchAll(/"custom_id":"(.*?)"/g)].map(
    ([, id = '']) => id,
  );
}

/** Resident megabytes at their peak, of a process and those that it started. Linux only. */
function peakMegabytes(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const own = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
  return children.reduce((total, child) => total + peakMegabytes(Number(child)), own);
}

export async function openRig(players = 8) {
  const playground = await startPlayground({ players, requestLog: 0, rateLimits: false });
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-bench-'));
  const path = join(folder, 'bench.db');
  const store = await Store.open(path);
  const stops: (() => Promise<unknown>)[] = [];

  // Acknowledgement runs from the playground's dispatch of an interaction to its receipt of the callback.
  const dispatched = new Map<string, number>();
  const acknowledgements: number[] = [];
  const refused: number[] = [];
  playground.world.on(
    'dispatch',
    (name, data) => name === 'INTERACTION_CREATE' && dispatched.set((data as { id: string }).id, performance.now()),
  );
  playground.requests.push = (request) => {
    const started = dispatched.get(/^\/interactions\/(\d+)/.exec(request.path)?.[1] ?? '');
    if (started) acknowledgements.push(performance.now() - started);
    if (request.status >= 400) refused.push(request.status);
    return 0;
  };

  async function launch() {
    const env = {
      ...process.env,
      DISCORD_TOKEN: playground.token,
      DISCORD_API_URL: playground.apiUrl,
      DATABASE_URL: `file:${path}`,
      BACKUPS_KEPT: '0',
    };
    const bot = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'start'], {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    // A run that fails must not leave its bot behind.
    process.once('exit', () => bot.kill('SIGKILL'));
    stops.push(() => (bot.kill() ? once(bot, 'exit') : Promise.resolve()));
    await once(bot.stdout, 'data');
    return { peakMegabytes: () => peakMegabytes(bot.pid ?? 0) };
  }

  async function close() {
    for (const stop of stops) await stop();
    await playground.close();
    await store.close();
    rmSync(folder, { recursive: true });
  }
  return { playground, store, acknowledgements, refused, stops, launch, close };
}
