// Moves the multipliers in the shipped packs until the bot wins its target share of games.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isPair, isScalar, parseDocument, type Range, type Scalar, visit } from 'yaml';
import { newSeed } from '../../src/engine/dice/dice.js';
import { packagePath } from '../../src/paths.js';
import { rulesetById, rulesets } from '../../src/rulesets/index.js';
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

/**
 * Every list of numbers that stands under the key `level`, at any depth, has one multiplier for each size of party.
 * Only those numbers change, so the file keeps its layout and comments.
 */
function scaled(text: string, level: Level, size: number, factor: number): string {
  const multipliers: Scalar[] = [];
  visit(parseDocument(text), {
    Seq(_, { items }, path) {
      const isWithin = path.some((node) => isPair(node) && isScalar(node.key) && node.key.value === level);
      if (isWithin && isScalar(items[size])) multipliers.push(items[size]);
    },
  });
  return multipliers.reduceRight((edited, { value, range }) => {
    const [start, end] = range as Range;
    return edited.slice(0, start) + Number((Number(value) * factor).toPrecision(3)) + edited.slice(end);
  }, text);
}

async function tune(ruleset: string, scenario: string, difficulty: Level, players: number): Promise<void> {
  const path = packagePath('assets/packs', ruleset, `${scenario}.yaml`);
  const shifted = (shift: number) =>
    scaled(readFileSync(path, 'utf8'), difficulty, PARTY_SIZES.indexOf(players), Math.exp(shift));
  const samples: Sample[] = [];
  const results = [];
  let shift = 0;
  for (let played = 0; played < Number(values.games); played += ROUND) {
    const custom = rulesetById(ruleset).readScenario(Buffer.from(shifted(shift)));
    const trial = { ruleset, scenario, difficulty, players, variants: [], seed, custom };
    const round = await simulator.play({ ...trial, player: 'bot' }, played, played + ROUND);
    results.push(...round);
    samples.push({ shift, ...summarise(round) });
    shift = shiftFor(TARGETS[difficulty], samples);
  }
  writeFileSync(path, shifted(shift));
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
