import { expect, onTestFinished, test } from 'vitest';
import { openStage } from '../support/bot.js';
import { eventually, hasButton, startGame } from '../support/play.js';
import { attachmentsOf, fileOf, textOf } from '../support/player.js';

test('a turn with hundreds of dice fits one post, and every die is behind the Dice button', async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  const game = await startGame(stage, 6, { ruleset: 'mayhem' });
  const [player] = game.players;
  for (const index of game.players.keys()) {
    const [{ name }] = await player.autocomplete(game.threadId, 'map', { at: `Player ${index + 1}` }, 'at');
    await game.command('gm spawn', { kind: 'zombie', at: /, (\w+)›/.exec(name)![1], count: 70 });
  }
  await game.command('gm resolve');
  const post = await game.latest();
  let page = await player.click(post, 'Dice');
  const pages = [textOf(page)];
  while (hasButton('More')(page)) {
    page = await player.click(page, 'More');
    pages.push(textOf(page));
  }
  expect(textOf(post)).toMatch(/^### Turn 1\n/);
  expect(textOf(post)).not.toMatch(/more lines?/);
  await game.command('game end');
  const { steps } = JSON.parse(fileOf(stage.playground, await game.command('game export'), 1).toString());
  const turn = steps.find(({ kind }) => kind === 'orders');
  expect(turn.dice.length).toBeGreaterThan(200);
  const faces = (pages.join('\n').match(/\*\*[\d ]+\*\*/g) ?? []).flatMap((run) => run.split(' '));
  expect(faces.length).toBeGreaterThanOrEqual(turn.dice.length);
  expect(stage.refused()).toEqual([]);
  expect(stage.errors()).toEqual([]);
});

test('a panel arrives while posts wait out a global rate limit', async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  const game = await startGame(stage, 1);
  const [player] = game.players;
  const limit = stage.faults.rateLimit(
    { method: 'POST', path: /^\/channels\/\d+\/messages$/ },
    { retryAfter: 600, global: true },
  );
  await game.command('gm heal', { figure: 'Player 1' });
  await eventually(async () => expect(limit.hits).toBe(1));
  expect(attachmentsOf(await player.command(game.threadId, 'order', {}))).toHaveLength(1);
});
