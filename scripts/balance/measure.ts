// Measures the set-ups named (or all of them) into assets/balance.json, and writes docs/balance.md from that.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DIFFICULTIES } from '../../src/engine/contract/rules.js';
import type { Ruleset } from '../../src/engine/contract/ruleset.js';
import { percent } from '../../src/engine/dice/odds.js';
import { packagePath } from '../../src/paths.js';
import { rulesets } from '../../src/rulesets/index.js';
import type { Trial } from '../../src/simulation/batch.js';
import { TARGETS } from '../../src/simulation/fit.js';
import { BALANCE_FILE, type Measurement, measurements } from '../../src/simulation/outlook.js';
import { Simulator, summarise } from '../../src/simulation/run.js';
import { isContest, isNamed, missionsOf, setUpsOf, sizesOf } from './settings.js';

const SEED = 'balance';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '400' }, page: { type: 'boolean' } },
});

function trialsOf(ruleset: Ruleset): Trial[] {
  const common = { ruleset: ruleset.id, variants: [], seed: SEED };
  const usual = {
    scenario: ruleset.scenarios[0].id,
    difficulty: 'normal' as const,
    players: isContest(ruleset) ? 1 : 3,
  };
  return [
    ...setUpsOf(ruleset).map((setUp) => ({ ...common, ...setUp, player: 'bot' as const })),
    ...(['random', 'still'] as const).map((player) => ({ ...common, ...usual, player })),
  ];
}

async function measure(trials: readonly Trial[]): Promise<Measurement[]> {
  const simulator = new Simulator();
  const rows = trials.map(async (trial) => {
    const { ruleset, scenario, difficulty, players, player } = trial;
    const { games, wins, unfinished, medianTurns } = summarise(await simulator.play(trial, 0, Number(values.games)));
    console.error(
      `${ruleset} ${scenario} ${difficulty} ${players} ${player}: ${wins} of ${games}, ${medianTurns} turns`,
    );
    return { ruleset, scenario, difficulty, players, player, games, wins, unfinished, medianTurns };
  });
  return Promise.all(rows).finally(() => simulator.close());
}

function section(ruleset: Ruleset, rows: readonly Measurement[]): string {
  const cell = (row: Measurement | undefined) => {
    if (!row) return '';
    const target =
      row.player === 'bot' && !isContest(ruleset) && row.difficulty !== 'book' ? TARGETS[row.difficulty] : undefined;
    const isOff = target !== undefined && Math.abs(row.wins / row.games - target) > 0.1001;
    return `${percent(row.wins / row.games)}${isOff ? ' †' : ''} (${row.medianTurns})`;
  };
  const find = (scenario: string, players: number, difficulty: string, player = 'bot') =>
    rows.find(
      (row) =>
        row.scenario === scenario && row.players === players && row.difficulty === difficulty && row.player === player,
    );
  const lines = missionsOf(ruleset).flatMap(({ id }) =>
    sizesOf(ruleset).map(
      (size) => `| \`${id}\` | ${size} | ${DIFFICULTIES.map((level) => cell(find(id, size, level))).join(' | ')} |`,
    ),
  );
  const { scenario = '', players = 0, games } = rows.find(({ player }) => player === 'random') ?? {};
  const [bot, random, still] = ['bot', 'random', 'still'].map((player) =>
    cell(find(scenario, players, 'normal', player)),
  );
  const unfinished = rows.reduce((total, row) => total + row.unfinished, 0);
  return [
    `## ${ruleset.id}`,
    `${games} games for each figure${isContest(ruleset) ? `; wins are for ${ruleset.playersSide.name}` : ''}. Unfinished games: ${unfinished}.`,
    [
      `| Scenario | Players | ${DIFFICULTIES.join(' | ')} |`,
      `|---|---|${'---|'.repeat(DIFFICULTIES.length)}`,
      ...lines,
    ].join('\n'),
    `In \`${scenario}\` on normal with a party of ${players}, the bot wins ${bot}, random legal orders ${random}, and standing still ${still}.`,
  ].join('\n\n');
}

const keyOf = ({ ruleset, scenario, difficulty, players, player }: Trial | Measurement) =>
  [ruleset, scenario, difficulty, players, player].join();
const isChosen = (trial: Trial) =>
  !values.page && (positionals.length === 0 || positionals.some((wanted) => isNamed(wanted, trial)));
const trials = rulesets.flatMap(trialsOf);
const latest = new Map(
  [...measurements(), ...(await measure(trials.filter(isChosen)))].map((row) => [keyOf(row), row]),
);
const all = trials.flatMap((trial) => latest.get(keyOf(trial)) ?? []);
writeFileSync(BALANCE_FILE, `[\n${all.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
const introduction = `# Balance

How often the bot player wins, with the median number of turns in brackets. The lobby quotes these figures.
\`npm run balance -- [set-up…] --games N\` measures them again and rewrites this page (\`--page\` only rewrites it). A
set-up is \`ruleset[/scenario][/difficulty][/players]\`. One figure is
\`deadletter simulate --ruleset … --scenario … --players … --difficulty … --games N --seed ${SEED}\`.
No multiplier is fitted to that seed, though a set-up that it shows to be far off is tuned again on another.

The aim is 85% on easy, 60% on normal and 30% on hard, and † marks a figure more than 10 points from it. Chance alone moves a
figure from 400 games by up to 5 points (95% interval). \`book\` is the tabletop game as written, and is not tuned. "Standing
still" is the standing order \`hold\`, which still fights.

After a change to the rules or the bot player, \`npm run tune -- set-up…\` rewrites the
multipliers in \`assets/packs/\`. It plays 320 games of each set-up on a fresh seed (\`--games N\`), and after every 40 it
moves the multiplier to the best fit so far. Tuning everything takes about half an hour on two cores, and measuring it an hour.`;
const sections = rulesets
  .filter(({ id }) => all.some((row) => row.ruleset === id))
  .map((ruleset) =>
    section(
      ruleset,
      all.filter((row) => row.ruleset === ruleset.id),
    ),
  );
writeFileSync(packagePath('docs/balance.md'), `${[introduction, ...sections].join('\n\n')}\n`);
