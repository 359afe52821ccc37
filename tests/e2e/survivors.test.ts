import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CLI, openStage, type Stage } from '../support/bot.js';
import { eventually, expectNoMishaps, hasButton, isLastPost, oneTurn, startGame } from '../support/play.js';
import { attachmentsOf, buttonsOf, fileOf, pingedBy, textOf } from '../support/player.js';

describe('three players cross town', () => {
  let stage: Stage;
  let game: Awaited<ReturnType<typeof startGame>>;
  let lastPost;
  beforeAll(async () => {
    stage = await openStage();
    game = await startGame(stage, 3);
  });
  afterAll(() => stage.close());
  expectNoMishaps(() => stage);

  test('the first post has a map with alt text, the deadline and the sealed dice, and pings everyone', () => {
    const [post] = game.posts();
    expect(fileOf(stage.playground, post).subarray(1, 4).toString()).toBe('PNG');
    expect(attachmentsOf(post)[0].description).toMatch(/Player 1/);
    expect(textOf(post)).toMatch(/Deadline: <t:\d+:f>/);
    expect(textOf(post)).toContain(createHash('sha256').update('a fixed seed').digest('hex'));
    expect(pingedBy(stage.playground, post).sort()).toEqual(game.players.map(({ id }) => id).sort());
  });

  test('a panel is private, with a close-up and lettered orders', async () => {
    const panel = await game.panel();
    expect(panel.flags & 64).toBe(64);
    expect(attachmentsOf(panel)).toHaveLength(1);
    expect(buttonsOf(panel).filter(({ label }) => /^[A-D]: /.test(label)).length).toBeGreaterThanOrEqual(3);
  });

  test('after a restart in mid-turn, the orders given stand and the old buttons work', async () => {
    const [first, second, third] = game.players;
    await game.takeBest(first);
    const oldPanel = await game.panel(second);
    await stage.restart();
    expect(textOf(await second.click(oldPanel, oneTurn(oldPanel)))).toMatch(/Order saved/);
    expect(await game.awaited()).toEqual([third]);
    await game.takeBest(third);
    expect(textOf(await game.latest())).toMatch(/^### Turn 1\n/);
  });

  test('the game reaches a result, with one post and one map for each turn', async () => {
    lastPost = await game.playOut();
    expect(isLastPost(lastPost)).toBe(true);
    expect(textOf(lastPost)).toMatch(/## (Victory|Defeat)[\s\S]*The seed was `a fixed seed`/);
    const spans = game
      .posts()
      .slice(1)
      .map((post) => /^### Turns? (\d+)(?:–(\d+))?/.exec(textOf(post))!);
    expect(spans.map(([, from]) => Number(from))).toEqual([
      1,
      ...spans.slice(0, -1).map(([, from, to = from]) => Number(to) + 1),
    ]);
    expect(game.posts().every((post) => attachmentsOf(post).length === 1)).toBe(true);
    await eventually(() => expect(game.players[0].messages(game.threadId).filter(hasButton('Join'))).toEqual([]));
  });

  test('kills, wounds and bites are saved for each survivor', async () => {
    const rows = await stage.sql('SELECT name, kills, wounds, bites, fate FROM Tally ORDER BY name');
    expect(rows.map(({ name }) => name)).toEqual(['Player 1', 'Player 2', 'Player 3']);
    expect(rows.some(({ kills }) => kills > 0)).toBe(true);
    for (const { name, kills, wounds, bites } of rows) {
      const sheet = await game.command('sheet', { name });
      expect(textOf(sheet)).toMatch(new RegExp(`${kills} kills? · ${wounds} wounds? · ${bites} bites?`));
      expect(sheet.attachments).toHaveLength(1);
    }
  });

  test('the export holds the story with its pictures, and a log whose every die can be checked', async () => {
    const exported = await game.command('game export');
    const page = fileOf(stage.playground, exported, 0).toString();
    expect(page.match(/<img [^>]*src="data:image\/png/g)!.length).toBeGreaterThanOrEqual(game.posts().length);
    expect(page).not.toMatch(/(src|href)="http|>false<|undefined/);

    const log = JSON.parse(fileOf(stage.playground, exported, 1).toString());
    const file = join(stage.folder, 'log.json');
    const verify = (change) => {
      const copy = structuredClone(log);
      change(copy);
      writeFileSync(file, JSON.stringify(copy));
      return spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' });
    };
    expect(verify(() => {}).status).toBe(0);
    const { dice } = JSON.parse(execFileSync(process.execPath, [CLI, 'verify', file, '--json'], { encoding: 'utf8' }));
    expect(dice).toBe(log.steps.flatMap((step) => step.dice).length);
    expect(verify(({ steps }) => steps[2].dice[0].value++)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/step 3, die 1 .*the seed gives/),
    });
    expect(verify(({ steps }) => steps[2].dice.pop()).status).toBe(1);
    expect(verify((copy) => Object.assign(copy, { seed: 'another' })).stderr).toMatch(/does not match the commitment/);
  });

  test('the replay is an animation', async () => {
    const replay = await game.players[0].click(lastPost, 'Replay');
    expect(fileOf(stage.playground, replay).subarray(0, 6).toString()).toBe('GIF89a');
  });

  test('the same seed and orders give the same game', async () => {
    const again = await startGame(stage, 3);
    await again.playTurn();
    while ((await again.record()).turn < 4) await again.playTurn(() => /^A: |Let the bot finish/);
    await again.latest();
    const story = ({ posts }) =>
      posts()
        .slice(1, 4)
        .map((post) => [textOf(post).replace(/<t:\d+/g, ''), fileOf(stage.playground, post).toString('base64')]);
    expect(story(again)).toEqual(story(game));
  });
});
