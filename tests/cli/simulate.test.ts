import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { rulesets } from '../../src/rulesets/index.js';
import { summarise } from '../../src/simulation/run.js';
import { CLI } from '../support/bot.js';

const simulate = async (...args: string[]) =>
  JSON.parse((await promisify(execFile)(process.execPath, [CLI, 'simulate', '--json', ...args])).stdout);

// Every scenario at the whole count takes minutes, so that is kept for `npm run soak`.
const GAMES = process.env.SOAK ? 200 : 10;

test.each(
  rulesets.flatMap(({ id, scenarios }) =>
    scenarios.slice(0, process.env.SOAK ? undefined : 1).map((scenario) => [id, scenario.id]),
  ),
)(`%s %s finishes ${GAMES} games`, async (ruleset, scenario) => {
  const result = await simulate('--ruleset', ruleset, '--scenario', scenario, '--games', String(GAMES), '--seed', '1');
  expect(result).toMatchObject({ games: GAMES, unfinished: 0, losses: GAMES - result.wins });
  expect(result.meanTurns).toBeGreaterThan(1);
  expect(result.lostToClock).toBeLessThanOrEqual(result.losses);
  expect(result.medianCalls).toBeGreaterThan(0);
  for (const share of [result.idleShare, result.deathShare, result.tradeOffShare]) expect(share).toBeLessThanOrEqual(1);
});

test('a seed gives the same games, and the report has its three charts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const report = join(folder, 'report.html');
  expect(await simulate('--games', '30', '--seed', 'a', '--html', report)).toEqual(
    await simulate('--games', '30', '--seed', 'a'),
  );
  expect(readFileSync(report, 'utf8').match(/<svg/g)).toHaveLength(3);
  expect(readFileSync(report, 'utf8')).not.toMatch(/NaN|Infinity|undefined/);
});

test('a scenario file is reported under its own id', async () => {
  const file = 'tests/fixtures/scenarios/cards/disarm.json';
  expect(await simulate('--ruleset', 'cards', '--file', file, '--games', '2')).toMatchObject({ scenario: 'disarm' });
  await expect(simulate('--ruleset', 'cards', '--file', file, '--scenario', 'picnic')).rejects.toThrow(
    /called "picnic"/,
  );
});

test('the bot beats random orders and standing still', async () => {
  const wins = async (player: string) => (await simulate('--games', '20', '--seed', '1', '--player', player)).wins;
  expect(await wins('bot')).toBeGreaterThan(Math.max(await wins('random'), await wins('still')) + 4);
});

test('the interval is Wilson’s', () => {
  const results = Array.from({ length: 100 }, (_, game) => ({ end: game < 60 ? 'win' : 'loss', turns: game }) as any);
  expect(summarise(results).winRateInterval).toEqual([expect.closeTo(0.502, 3), expect.closeTo(0.691, 3)]);
});
