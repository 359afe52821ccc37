import { setTimeout } from 'node:timers/promises';
import { seededDice, shuffled } from '../../src/engine/dice/dice.js';
import type { Game } from '../../src/store/game-record.js';
import { saveGame } from '../../src/store/games.js';
import { note } from '../race.js';
import { percentile, type Row, rowOf } from '../row.js';
import { storeGames } from './games.js';
import { openRig } from './rig.js';
import { traffic, until } from './traffic.js';

const OPEN_GAMES = 10_000;
const DISTINCT_GAMES = 500;
const DUE_AT_ONCE = 1000;
const SECONDS = 30;
/** Discord's global limit, which no bot can post faster than. */
const REQUESTS_A_SECOND = 50;

/** In these rows the baseline is the target. */
export async function loadRows(seed: string): Promise<Row[]> {
  const rig = await openRig(300);
  const { store, playground, acknowledgements, refused } = rig;
  const stored = shuffled(seededDice(seed, 'due'), await storeGames(rig, seed, OPEN_GAMES, DISTINCT_GAMES), 'game');
  const [due, games] = [stored.slice(0, DUE_AT_ONCE), stored.slice(DUE_AT_ONCE)];
  playground.faults.buckets = { limit: 5, windowMs: 5000 };
  // Nobody looks at the pictures, and thousands of them would fill memory.
  playground.world.storage.writeFile = () => {};
  const bot = await rig.launch();
  const p99 = () => percentile(acknowledgements.splice(0), 0.99);
  await traffic(rig, games, seed, 20, until(5));
  p99();

  const inSteadyLoad = await traffic(rig, games, seed, 100, until(SECONDS));
  const steady = p99();

  const deadline = Date.now() + 5000;
  await store.write(async (db) => {
    for (const { clock, ...game } of due)
      await saveGame(db, { ...game, clock: clock && { ...clock, deadline } }, false);
  });
  await setTimeout(Math.max(0, deadline - Date.now()));
  const postsIn = ({ home }: Game) => playground.world.messagesIn(home.threadId).length - 1;
  const inTime = until(300);
  let finished = 0;
  const inRush = await traffic(rig, games, seed, 20, () => {
    finished = Date.now();
    return inTime() && due.some((game) => postsIn(game) === 0);
  });
  const rows = [
    rowOf('load-ack-p99', steady, 100, 'ms'),
    rowOf('load-memory', bot.peakMegabytes(), 400, 'MB'),
    rowOf('deadlines-ack-p99', p99(), 250, 'ms'),
    rowOf('deadlines-posted', (finished - deadline) / 1000, DUE_AT_ONCE / REQUESTS_A_SECOND, 's'),
  ];
  const wrong = due.filter((game) => postsIn(game) !== 1).length;
  const lost = [...inSteadyLoad, ...inRush].filter((delay) => delay === Infinity).length;
  await rig.close();
  for (const [name, delays] of Object.entries({ load: inSteadyLoad, deadlines: inRush })) {
    const [median, slow] = [0.5, 0.99].map((share) => percentile(delays, share).toFixed(0));
    note(name, `whole answers, pictures included, took ${median} ms at the median and ${slow} ms at p99`);
  }
  note(
    'load',
    `${lost} interactions unanswered, ${wrong} due games not posted once, ${refused.length} requests refused (${[...new Set(refused)]})`,
  );
  return rows;
}
