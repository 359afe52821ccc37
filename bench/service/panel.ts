import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { sum } from '../../src/engine/lists.js';
import { staleStatuses } from '../../src/store/games.js';
import { note } from '../race.js';
import { percentile, type Row, rowOf } from '../row.js';
import { storeGames } from './games.js';
import { cpuMsOf, openRig, type Rig } from './rig.js';
import { GIVEN_UP_MS, type Sample, trafficIn, until } from './traffic.js';
import { outboxEmptied } from './visitor.js';

const OPEN_GAMES = 100_000;
const DISTINCT_GAMES = 100;
/** Each way, so a round trip takes 100 ms. */
const LATENCY_MS = 50;
const WARM_UP = { rate: 50, seconds: 15 };
const TIMED = { rate: 200, seconds: 15 };
const MOST_MEGABYTES = 400;
/** A rate is sustained if all is answered, and 99 panels in 100 are whole within `ms`. */
const SUSTAINED = { rates: [25, 50, 75, 100, 150], seconds: 8, ms: 1000 };

function summaryOf(samples: readonly Sample[]) {
  const panels = samples.flatMap(({ isPanel, ms }) => (isPanel ? ms : []));
  const [median, p99] = [percentile(panels, 0.5), percentile(panels, 0.99)];
  const lost = samples.filter(({ ms }) => ms >= GIVEN_UP_MS).length;
  const words = `${panels.length} panels took ${median.toFixed(0)} ms at the median and ${p99.toFixed(0)} ms at p99; ${lost} of ${samples.length} answers were never whole`;
  return { median, p99, lost, words, isSustained: lost === 0 && p99 <= SUSTAINED.ms };
}

async function underLoad(name: string, bot: Awaited<ReturnType<Rig['launch']>>, traffic: ReturnType<typeof trafficIn>) {
  await traffic(WARM_UP.rate, until(WARM_UP.seconds));
  const cpu = () => {
    const [own = 0, ...helpers] = bot.pids().map(cpuMsOf);
    return [own, sum(helpers), cpuMsOf(process.pid)];
  };
  const before = cpu();
  const samples = await traffic(TIMED.rate, until(TIMED.seconds));
  const [own, helpers, playground] = cpu().map((ms, at) => ((ms - (before[at] ?? 0)) / samples.length).toFixed(1));
  const result = { ...summaryOf(samples), megabytes: bot.peakMegabytes() };
  note('panel', `${name} at ${TIMED.rate} a second: ${result.words}; ${result.megabytes.toFixed(0)} MB`);
  note(
    'panel',
    `CPU ms an interaction: ${own} in ${name}, ${helpers} in its other processes, ${playground} in the playground`,
  );
  return result;
}

/** A tap on Orders until the whole panel and its picture have arrived, beside a bot that does no work. */
export async function run(seed: string): Promise<Row[]> {
  const rig = await openRig({ players: 300, rateLimits: true, latencyMs: LATENCY_MS });
  const traffic = trafficIn(rig, await storeGames(rig, seed, OPEN_GAMES, DISTINCT_GAMES), seed);
  const pictures: Uint8Array[] = [];
  // Thousands of pictures would fill memory.
  rig.playground.world.storage.writeFile = (_, data) => pictures.length < 101 && pictures.push(data);

  const bot = await rig.launch();
  const ours = await underLoad('the bot', bot, traffic);
  let sustained = ours.isSustained ? TIMED.rate : 0;
  for (const rate of ours.isSustained ? [] : SUSTAINED.rates) {
    await outboxEmptied(rig);
    while ((await staleStatuses(rig.store.db, 1)).length > 0) await setTimeout(100);
    const { words, isSustained } = summaryOf(await traffic(rate, until(SUSTAINED.seconds)));
    note('panel-rate', `at ${rate} a second: ${words}`);
    if (!isSustained) break;
    sustained = rate;
  }
  await bot.stop();

  const file = join(rig.folder, 'map.png');
  writeFileSync(file, pictures.toSorted((a, b) => a.length - b.length)[pictures.length >> 1] ?? '');
  const script = fileURLToPath(new URL('floor-bot.ts', import.meta.url));
  const floor = await underLoad('the floor', await rig.launch([...process.execArgv, script, file]), traffic);
  await rig.close();

  const tail = rowOf('panel-p99', ours.p99, floor.p99, 'ms');
  return [
    rowOf('panel', ours.median, floor.median, 'ms'),
    ours.lost === 0 && ours.megabytes < MOST_MEGABYTES ? tail : { ...tail, ratio: 0 },
    { name: 'panel-rate', ours: sustained, baseline: TIMED.rate, unit: '/s', ratio: sustained / TIMED.rate },
  ];
}
