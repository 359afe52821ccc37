import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { packagePath } from '../src/paths.js';
import { rulesetById } from '../src/rulesets/index.js';
import { playBatch, type Result, type Trial } from '../src/simulation/batch.js';
import { inputsFrom, note, race } from './race.js';
import type { Row } from './row.js';

const RELEASE = '13861b8';
/** For each ruleset, in its scenarios by turns. */
const [WARM_UP_GAMES, GAMES] = [6, 18];

/** Compiles the release from git's history, once. It finds today's libraries from where it lies. */
async function built() {
  const folder = packagePath('node_modules', '.cache', `deadletter-${RELEASE}`);
  if (!existsSync(join(folder, '.built'))) {
    mkdirSync(folder, { recursive: true });
    const archive = ['archive', RELEASE, 'src', 'assets', 'package.json'];
    execFileSync('tar', ['-x'], {
      cwd: folder,
      input: execFileSync('git', archive, { cwd: packagePath(), maxBuffer: 2 ** 28 }),
    });
    const entryPoints = ['src/**/*.ts'];
    await build({
      absWorkingDir: folder,
      entryPoints,
      outdir: 'dist/src',
      format: 'esm',
      target: 'node20',
      tsconfigRaw: {},
    });
    writeFileSync(join(folder, '.built'), '');
  }
  const load = (path: string) => import(pathToFileURL(join(folder, 'dist', 'src', path)).href);
  return {
    ...((await load('rulesets/index.js')) as typeof import('../src/rulesets/index.js')),
    ...((await load('simulation/batch.js')) as typeof import('../src/simulation/batch.js')),
  };
}

const geometricMean = (values: number[]) =>
  values.reduce((product, value) => product * value ** (1 / values.length), 1);

/** Turns a second of whole games at `book`, where both play the same rules. Every ruleset weighs alike. */
export async function run(seed: string): Promise<Row[]> {
  const release = await built();
  const rates: [ours: number, theirs: number][] = [];
  for (const { id, scenarios } of release.rulesets) {
    const players = rulesetById(id).playersSide.usualSeats;
    const trialOf = (own: string, index: number) => {
      const scenario = scenarios[index % scenarios.length]?.id ?? '';
      return { ruleset: id, scenario, players, difficulty: 'book', variants: [], player: 'bot', seed: own } as const;
    };
    const turns = [0, 0];
    const times = await race<Trial, Result | undefined>({
      ...inputsFrom(seed, GAMES, trialOf, WARM_UP_GAMES),
      sides: [playBatch, release.playBatch].map((play) => (trial) => play({ trial, from: 0, to: 1 })[0]),
      check(results, { scenario }, isCounted) {
        for (const [side, result] of results.entries()) {
          assert(result && result.end !== 'unfinished', `A game of ${scenario} did not finish.`);
          if (isCounted) turns[side] = (turns[side] ?? 0) + result.turns;
        }
      },
    });
    const [ours = 0, theirs = 0] = times.map((ms, side) => (1000 * (turns[side] ?? 0)) / (ms * GAMES));
    note(
      'simulate',
      `${id}: ${ours.toFixed(0)} turns a second over ${turns[0]}, beside ${theirs.toFixed(0)} over ${turns[1]}`,
    );
    rates.push([ours, theirs]);
  }
  const [ours, baseline] = [geometricMean(rates.map(([rate]) => rate)), geometricMean(rates.map(([, rate]) => rate))];
  return [{ name: 'simulate', ours, baseline, unit: 'turns/s', ratio: ours / baseline }];
}
