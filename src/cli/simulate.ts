import { readFile, writeFile } from 'node:fs/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DIFFICULTIES } from '../engine/contract/rules.js';
import { Refusal } from '../engine/refusal.js';
import type { Trial } from '../simulation/batch.js';
import { boardInFile, type MapOptions, withMapOptions } from './map-file.js';
import type { ArcOptions } from './simulate-arc.js';

interface Options extends MapOptions, ArcOptions {
  scenario?: string;
  variant?: string[];
  player: Trial['player'];
  map?: string;
  html?: string;
}

/** Working out every panel costs more than playing, so it is done in only so many games. */
const WATCHED_GAMES = 50;

function count(text: string): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1 || value > 1_000_000)
    throw new InvalidArgumentError('Give a whole number from 1 to 1000000.');
  return value;
}

async function trialOf(options: Options): Promise<Trial> {
  const { choose, rulesetById, rulesets, scenarioOf } = await import('../rulesets/index.js');
  const { newSeed } = await import('../engine/dice/dice.js');
  const { difficulty, player, map, file } = options;
  const ruleset = rulesetById(options.ruleset ?? rulesets[0].id);
  const { mostSeats, usualSeats } = ruleset.playersSide;
  const players = options.players ?? usualSeats;
  if (players > mostSeats) throw new Refusal(`${ruleset.id} takes at most ${mostSeats} players.`);
  const shipped = scenarioOf(ruleset, options.scenario);
  const custom = file ? ruleset.readScenario(await readFile(file)) : undefined;
  const scenario = (custom ?? shipped).id;
  return {
    ...{ ruleset: ruleset.id, scenario, players, difficulty, player },
    variants: (options.variant ?? []).map((typed) => choose(ruleset.variants, typed, 'variant').id),
    seed: options.seed ?? newSeed().slice(0, 8),
    board: map ? await boardInFile(map, options) : undefined,
    custom,
    watched: WATCHED_GAMES,
    tracksDeaths: options.html !== undefined,
  };
}

/** On a group's own map, the mission and horde that its lobby would get. */
async function fitted(asked: Trial): Promise<{ trial: Trial; notes: string[] }> {
  const { board } = asked;
  if (!board) return { trial: asked, notes: [] };
  const { fitToMap } = await import('../simulation/own-map.js');
  const { notesOn } = await import('../maps/preview.js');
  const { scenario, pressure, swap } = await fitToMap({ ...asked, board });
  const horde =
    pressure === 1 ? [] : [`The horde is fitted to the map: ${pressure.toFixed(2)} times the mission's own.`];
  return { trial: { ...asked, scenario, pressure }, notes: [...notesOn(board), ...(swap ? [swap] : []), ...horde] };
}

async function run(options: Options): Promise<void> {
  if (options.arc) return (await import('./simulate-arc.js')).simulateArc(options);
  const { simulate, summarise } = await import('../simulation/run.js');
  const { percent } = await import('../engine/dice/odds.js');
  const { trial, notes } = await fitted(await trialOf(options));
  const progress = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const results = await simulate(trial, options.games, (done) => progress(`${done} of ${options.games} games`));
  progress('');
  const { ruleset, scenario, players, difficulty, player, seed, pressure } = trial;
  const summary = summarise(results);
  const title = `${ruleset} ${options.file ?? scenario}, party of ${players}, ${difficulty}, played by ${player}, seed ${seed}`;
  const words =
    `${summary.wins} wins, ${summary.losses} losses and ${summary.unfinished} unfinished in ${summary.games} games: ` +
    `${percent(summary.winRate)} won (95% interval ${summary.winRateInterval.map(percent).join(' to ')}). ` +
    `Turns: median ${summary.medianTurns}, mean ${summary.meanTurns.toFixed(1)}. ` +
    `${summary.lostToClock} lost to the clock, and ${percent(summary.deathShare)} of figures died.`;
  if (options.html)
    await writeFile(options.html, (await import('../simulation/report.js')).reportPage(title, words, results));
  console.log(
    options.json
      ? JSON.stringify({
          ruleset,
          scenario,
          players,
          difficulty,
          player,
          seed,
          ...summary,
          ...(trial.board && { pressure, notes }),
        })
      : [title, ...notes, words].join('\n'),
  );
}

export function addSimulate(program: Command): void {
  withMapOptions(program.command('simulate'))
    .description('play whole games with the bot in every seat')
    .option('--ruleset <id>', 'which game')
    .option('--scenario <id>', "which mission (default: the ruleset's first)")
    .option('--players <count>', 'seats on the players’ side (default: a usual party)', count)
    .addOption(new Option('--difficulty <level>', 'how hard').choices(DIFFICULTIES).default('normal'))
    .option('--variant <id...>', 'optional rules')
    .addOption(
      new Option('--player <kind>', 'who plays the players’ side')
        .choices(['bot', 'rush', 'fight', 'careful', 'first', 'random', 'still'])
        .default('bot'),
    )
    .option('--games <count>', 'how many games', count, 200)
    .option('--seed <text>', 'the same seed gives the same games')
    .option('--map <file>', 'your own map')
    .option('--cells <size>', 'for a plain picture, its size in cells, like 30x20')
    .option('--file <file>', 'your own scenario, as a YAML pack or JSON')
    .option('--arc [id]', 'play whole campaigns of this arc; with no id, list the arcs')
    .option('--favourite <id>', 'with --arc, a perk or facility to take whenever it can be had')
    .option('--chronicle <file>', 'with --arc, also write the first campaign’s chronicle')
    .option('--html <file>', 'also write a report with charts')
    .option('--json', 'print the result as JSON')
    .action(run);
}
