import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { openStage } from '../support/bot.js';
import { startGame } from '../support/play.js';
import { attachmentsOf, textOf } from '../support/player.js';

const npm = (args: string[], cwd: string) => promisify(execFile)('npm', args, { cwd, maxBuffer: 1 << 26 });

const SOURCES = {
  async tarball(folder: string) {
    await npm(['pack', '--ignore-scripts', '--pack-destination', folder], '.');
    return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz'))!);
  },
  async 'git URL'(folder: string) {
    execFileSync('git', ['clone', '--quiet', '--bare', '.', join(folder, 'origin.git')]);
    return `git+${pathToFileURL(join(folder, 'origin.git'))}`;
  },
};

// An install script may have to compile `canvas`, which takes a minute.
const QUICK = [['tarball', '--ignore-scripts']];
const SLOW = Object.keys(SOURCES).map((source) => [source, '--no-ignore-scripts']);

test.each(process.env.SOAK ? SLOW : QUICK)(
  'installed from a %s with %s, it runs a game with no development tool',
  { timeout: 1_200_000 },
  async (source, scripts) => {
    const stage = await openStage({ start: false });
    onTestFinished(() => stage.close());
    const host = join(stage.folder, 'host');
    mkdirSync(host);
    writeFileSync(join(host, 'package.json'), '{}');
    await npm(['install', scripts, await SOURCES[source](stage.folder)], host);
    const tools = ['prisma', 'typescript', 'esbuild', 'vitest', 'tsx'];
    expect(tools.filter((tool) => existsSync(join(host, 'node_modules', tool)))).toEqual([]);

    const cli = join(host, 'node_modules/.bin/deadletter');
    await stage.launch(undefined, {}, cli);
    const game = await startGame(stage, 2);
    await game.playTurn();
    expect(attachmentsOf(await game.latest())).toHaveLength(1);
    expect(textOf(await game.command('rules', { search: 'S12' }))).toMatch(/^### S12/);
    await stage.stop();

    await stage.launch(undefined, { DISCORD_TOKEN: '', DATABASE_URL: '', PORT: '0' }, cli);
    const address = /Play at (\S+)/.exec(stage.output())![1];
    expect((await fetch(`${address}/main.js`)).status).toBe(200);
    expect(existsSync(join(stage.folder, 'data/playground.db'))).toBe(true);
    expect(existsSync(join(host, 'node_modules/deadletter/data'))).toBe(false);
    expect(stage.errors()).toEqual([]);
  },
);
