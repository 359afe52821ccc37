import { expect, onTestFinished, test } from 'vitest';
import { verifyLog } from '../../src/archive/game-log.js';
import { openStage } from '../support/bot.js';
import { hasOpenApi, openApiProblems } from '../support/openapi.js';
import { eventually, isLastPost, settled, startGame } from '../support/play.js';
import { fileOf, textOf } from '../support/player.js';

test('a whole game is played under full rate limits, with latency, pasted labels and a thread that archives', async () => {
  const stage = await openStage({ rateLimits: true, latencyMs: 20 });
  onTestFinished(() => stage.close());
  const game = await startGame(stage, 2, { scenario: 'tower' });
  const [typist] = game.players;
  for (let now = await game.record(); now.phase === 'playing'; now = await game.record()) {
    await game.latest();
    if (now.turn === 3) {
      stage.faults.idleFor(8 * 24 * 60);
      await eventually(() => expect(stage.playground.world.channel(game.threadId).thread!.archived).toBe(false));
    }
    const [choice] = (await game.awaited()).includes(typist)
      ? await typist.autocomplete(game.threadId, 'order', { text: '' }, 'text')
      : [];
    if (choice) expect(textOf(await game.command('order', { text: choice.name }))).toMatch(/Order saved/);
    if ((await game.record()).turn === now.turn) await game.playTurn();
  }
  expect(isLastPost(await game.latest())).toBe(true);
  await settled(stage);
  const log = fileOf(stage.playground, await game.command('game export'), 1);
  expect(verifyLog(log).dice).toBeGreaterThan(0);
  expect(game.posts().map(textOf).join()).not.toMatch(/Standing orders/);
  expect(stage.refused().filter((request) => !/^400 PATCH .*messages/.test(request))).toEqual([]);
  expect([...stage.errors(), ...(hasOpenApi ? openApiProblems(stage.playground.requests) : [])]).toEqual([]);
});
