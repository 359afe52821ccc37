import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Game } from '../../src/store/game-record.js';
import { saveGame } from '../../src/store/games.js';
import { note } from '../race.js';
import { type Row, rowOf } from '../row.js';
import { storeGames } from './games.js';
import { cpuMsOf, openRig, type Rig } from './rig.js';
import { until } from './traffic.js';
import { outboxEmptied } from './visitor.js';

const DUE_AT_ONCE = 1000;
const WARM_UP = 100;
const DISTINCT_GAMES = 50;
const UPLOAD_MS = 500;
/** Discord's global limit, which no bot can post faster than. */
const REQUESTS_A_SECOND = 50;

/** The seconds from the deadline that `due` share until the last of them has its post. */
export async function drain(rig: Rig, due: readonly Game[]): Promise<number> {
  const deadline = Date.now() + 2000;
  await rig.store.write(async (db) => {
    for (const { clock, ...game } of due)
      await saveGame(db, { ...game, clock: clock && { ...clock, deadline } }, false);
  });
  const postsIn = ({ home }: Game) => rig.playground.world.messagesIn(home.threadId).slice(1);
  const isPictured = ({ attachments }: { attachments: unknown[] }) => attachments.length > 0;
  const inTime = until(300);
  while (due.some((game) => !postsIn(game).some(isPictured))) {
    assert(inTime(), 'Some turns were never posted with a picture.');
    await setTimeout(50);
  }
  const seconds = (Date.now() - deadline) / 1000;
  await outboxEmptied(rig);
  assert(
    due.every((game) => postsIn(game).filter(isPictured).length === 1),
    'A turn was posted twice.',
  );
  return seconds;
}

export async function run(seed: string): Promise<Row[]> {
  const rig = await openRig({ players: 300, rateLimits: true });
  const games = await storeGames(rig, seed, WARM_UP + DUE_AT_ONCE, DISTINCT_GAMES);
  rig.playground.world.storage.writeFile = () => {};
  rig.playground.faults.delay({ method: 'POST', path: /^\/channels\/\d+\/messages$/, times: Infinity }, UPLOAD_MS);
  const bot = await rig.launch();
  await drain(rig, games.slice(0, WARM_UP));
  const before = bot.pids().map(cpuMsOf);
  const seconds = await drain(rig, games.slice(WARM_UP));
  const cpu = bot.pids().map((pid, at) => ((cpuMsOf(pid) - (before[at] ?? 0)) / DUE_AT_ONCE).toFixed(1));
  note('drain', `CPU ms a turn, the bot's first: ${cpu.join(', ')}; ${rig.refused.length} requests were refused`);
  await rig.close();
  return [rowOf('drain', seconds, DUE_AT_ONCE / REQUESTS_A_SECOND, 's')];
}
