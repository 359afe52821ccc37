// Moves the multipliers in the shipped scenario files until the bot wins its target share of games.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { newSeed } from '../../src/engine/dice/dice.js';
import { packagePath } from '../../src/paths.js';
import { rulesets } from '../../src/rulesets/index.js';
import { Simulator, summarise } from '../../src/simulation/run.js';
import { type Sample, shiftFor } from './estimate.js';
import { isContest, isNamed, PARTY_SIZES, setUpsOf, TARGETS } from './settings.js';

type Level = keyof typeof TARGETS;

const ROUND = 40;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '320' } },
});
const seed = newSeed();
const simulator = new Simulator();

/** Every list of numbers that stands under the key `level`, at any depth, has one multiplier for each size of party. */
function scale(part: unknown, level: Level, size: number, factor: number, isWithin = false): void {
  if (isWithin && Array.isArray(part)) part[size] = Number((part[size] * factor).toPrecision(3));
  else if (typeof part === 'object' && part !== null)
    for (const [key, value] of Object.entries(part)) scale(value, level, size, factor, isWithin || key === level);
}

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|(-?[\d.]+)/g;

/** Only numbers change, so the file keeps its layout. */
function withNumbersOf(file: unknown, text: string): string {
  const numbers = [...JSON.stringify(file).matchAll(STRING_OR_NUMBER)].flatMap(([, number]) => number ?? []);
  return text.replace(STRING_OR_NUMBER, (token, number) => (number ? (numbers.shift() ?? token) : token));
}

async function tune(ruleset: string, scenario: string, difficulty: Level, players: number): Promise<void> {
  const path = packagePath('assets/scenarios', ruleset, `${scenario}.json`);
  const shifted = (shift: number) => {
    const file: unknown = JSON.parse(readFileSync(path, 'utf8'));
    scale(file, difficulty, PARTY_SIZES.indexOf(players), Math.exp(shift));
    return file;
  };
  const samples: Sample[] = [];
  const results = [];
  let shift = 0;
  for (let played = 0; played < Number(values.games); played += ROUND) {
    const trial = { ruleset, scenario, difficulty, players, variants: [], seed, custom: shifted(shift) };
    const round = await simulator.play({ ...trial, player: 'bot' }, played, played + ROUND);
    results.push(...round);
    samples.push({ shift, ...summarise(round) });
    shift = shiftFor(TARGETS[difficulty], samples);
  }
  writeFileSync(path, withNumbersOf(shifted(shift), readFileSync(path, 'utf8')));
  const { wins, games, medianTurns } = summarise(results);
  console.error(
    `${ruleset} ${scenario} ${difficulty} ${players}: ×${Math.exp(shift).toFixed(2)}, after ${wins} of ${games}, ${medianTurns} turns`,
  );
}

const setUps = rulesets
  .filter((ruleset) => !isContest(ruleset))
  .flatMap(setUpsOf)
  .filter((setUp) => positionals.some((wanted) => isNamed(wanted, setUp)));
await Promise.all(
  setUps.map(
    ({ ruleset, scenario, difficulty, players }) =>
      difficulty !== 'book' && tune(ruleset, scenario, difficulty, players),
  ),
);
await simulator.close();
