// A playground, a database of real games, and the built bot as a second process.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '../../src/engine/lists.js';
import { packagePath } from '../../src/paths.js';
import type { Message } from '../../src/playground/model.js';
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

/** A process, then those that it started. Linux only. */
const familyOf = (pid: number): number[] => [
  pid,
  ...readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number).flatMap(familyOf),
];

const peakMegabytesOf = (pid: number) =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;

/** User and system time, which the kernel counts in hundredths of a second. */
export function cpuMsOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

export async function openRig({ players = 8, rateLimits = false, latencyMs = 0 } = {}) {
  const playground = await startPlayground({ players, requestLog: 0, rateLimits, latencyMs });
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-bench-'));
  const path = join(folder, 'bench.db');
  const store = await Store.open(path);
  const stops: (() => Promise<unknown>)[] = [];
  // A run that fails must leave neither its bot nor its database behind.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  const refused: number[] = [];
  playground.requests.push = ({ status }) => (status >= 400 ? refused.push(status) : 0);

  /** Emits each message under its id, as it is posted or edited. */
  const messages = new EventEmitter<Record<string, [Message]>>();
  const { world } = playground;
  const saveMessage = world.saveMessage.bind(world);
  world.saveMessage = (message) => {
    messages.emit(message.id, message);
    return saveMessage(message);
  };

  /** Starts a bot, ours unless `args` name another, and waits until it is ready. */
  async function launch(args = [packagePath('dist/src/cli/main.js'), 'start']) {
    const env = {
      ...process.env,
      DISCORD_TOKEN: playground.token,
      DISCORD_API_URL: playground.apiUrl,
      DATABASE_URL: `file:${path}`,
      BACKUPS_KEPT: '0',
    };
    const bot = spawn(process.execPath, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    process.once('exit', () => bot.kill('SIGKILL'));
    const ended = once(bot, 'exit');
    const stop = () => Promise.resolve(bot.kill()).then(() => ended);
    stops.push(stop);
    await Promise.race([once(bot.stdout, 'data'), ended.then(() => assert.fail('The bot did not start.'))]);
    const pids = () => familyOf(bot.pid ?? 0);
    return { stop, pids, peakMegabytes: () => sum(pids().map(peakMegabytesOf)) };
  }

  async function close() {
    for (const stop of stops) await stop();
    await playground.close();
    await store.close();
    rmSync(folder, { recursive: true });
  }
  return { playground, store, folder, refused, messages, launch, close };
}
