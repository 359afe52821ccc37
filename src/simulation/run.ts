import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { median, sum } from '../engine/lists.js';
import { packagePath } from '../paths.js';
import { playBatch, type Result, type Trial } from './batch.js';
import type { CampaignResult, CampaignTrial } from './campaigns.js';

const BATCH = 20;

/** Plays games on every core. */
export class Simulator {
  private readonly pool = new Piscina<Parameters<typeof playBatch>[0], Result[]>({
    filename: pathToFileURL(packagePath('dist/src/simulation/batch.js')).href,
    name: 'playBatch',
    // A thread that is let go between rounds has to load and compile the rules again.
    minThreads: availableParallelism(),
    maxThreads: availableParallelism(),
    stricterFIFO: true,
  });

  async play(trial: Trial, first: number, games: number, onBatch?: (count: number) => void): Promise<Result[]> {
    const batches = Array.from({ length: Math.ceil((games - first) / BATCH) }, async (_, index) => {
      const from = first + index * BATCH;
      const results = await this.pool.run({ trial, from, to: Math.min(games, from + BATCH) });
      onBatch?.(results.length);
      return results;
    });
    return (await Promise.all(batches)).flat();
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

/** A short run needs no threads, and a long one plays its first game here, where a set-up that is refused can say why. */
export async function simulate(trial: Trial, games: number, onProgress: (done: number) => void): Promise<Result[]> {
  if (games <= BATCH) return playBatch({ trial, from: 0, to: games });
  const first = playBatch({ trial, from: 0, to: 1 });
  const simulator = new Simulator();
  let done = 1;
  const count = (more: number) => {
    done += more;
    onProgress(done);
  };
  return [...first, ...(await simulator.play(trial, 1, games, count).finally(() => simulator.close()))];
}

/** Wilson's 95% interval, which stays sound near 0% and 100%. */
function interval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}

export function summarise(results: readonly Result[]) {
  const games = results.length;
  const count = (end: Result['end']) => results.filter((result) => result.end === end).length;
  const turns = results.map((result) => result.turns);
  const felt = results.flatMap(({ experience }) => experience ?? []);
  const share = <T>(all: readonly T[], part: (one: T) => number, whole: (one: T) => number) =>
    sum(all.map(part)) / (sum(all.map(whole)) || 1);
  const wins = count('win');
  return {
    games,
    wins,
    losses: count('loss'),
    unfinished: count('unfinished'),
    winRate: wins / games,
    winRateInterval: interval(wins, games),
    meanTurns: sum(turns) / games,
    medianTurns: median(turns),
    lostToClock: results.filter(({ isLostToClock }) => isLostToClock).length,
    idleShare: share(
      felt,
      ({ idleTurns }) => idleTurns,
      ({ turns }) => turns,
    ),
    deathShare: share(
      results,
      ({ dead }) => dead,
      ({ figures }) => figures,
    ),
    tradeOffShare: share(
      felt,
      ({ tradeOffs }) => tradeOffs,
      ({ panels }) => panels,
    ),
    medianCalls: median(felt.flatMap(({ calls }) => calls)),
  };
}

const CAMPAIGNS_AT_ONCE = 2;

export async function simulateCampaigns(trial: CampaignTrial, games: number): Promise<CampaignResult[]> {
  const filename = pathToFileURL(packagePath('dist/src/simulation/campaigns.js')).href;
  const pool = new Piscina({ filename, name: 'playCampaigns', minThreads: 0, maxThreads: availableParallelism() });
  const batches = Array.from({ length: Math.ceil(games / CAMPAIGNS_AT_ONCE) }, (_, index) => {
    const from = index * CAMPAIGNS_AT_ONCE;
    return pool.run({ trial, from, to: Math.min(games, from + CAMPAIGNS_AT_ONCE) });
  });
  return (await Promise.all(batches).finally(() => pool.destroy())).flat();
}
