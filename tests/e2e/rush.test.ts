// How answers travel: in one round trip as a rule, and a piece at a time when the bot cannot keep up.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { eventually, oneTurn, settled, startGame } from '../support/play.js';
import { attachmentsOf, buttonsOf, textOf } from '../support/player.js';

let stage: Stage;
let game: Awaited<ReturnType<typeof startGame>>;
beforeAll(async () => {
  stage = await openStage();
  game = await startGame(stage, 3);
  await game.panel();
  await settled(stage);
});
afterEach(() => stage.faults.clear());
afterAll(() => stage.close());

test('a panel and its picture take one request', async () => {
  // A busy machine may be slow enough for one of these to be deferred.
  await eventually(async () => {
    const before = stage.playground.requests.length;
    await game.players[0].command(game.threadId, 'order');
    expect(stage.playground.requests.slice(before)).toMatchObject([
      { path: expect.stringMatching(/callback$/), files: ['map.png'] },
    ]);
  });
});

test('a panel whose upload is refused, or would miss the three seconds, still arrives whole', async () => {
  const callback = { method: 'POST', path: '/callback' };
  for (const spoil of [() => stage.faults.refuse(callback, 40005), () => stage.faults.delay(callback, 3100)]) {
    await eventually(async () => {
      const trap = spoil();
      expect(attachmentsOf(await game.players[0].command(game.threadId, 'order'))).toHaveLength(1);
      expect(trap.hits).toBe(1);
    });
  }
});

test.skipIf(process.platform !== 'linux')(
  'behind many pictures the buttons come first, and a late picture never undoes a tap',
  async () => {
    const [hog, waiter, tapper] = game.players;
    const [{ pid }] = stage.running;
    const painter = Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'), 10);
    process.kill(painter, 'SIGSTOP');
    const maps = Array.from({ length: 35 }, () => hog.command(game.threadId, 'map'));
    const [waiting, tapped] = await (async () => {
      await eventually(() => expect(hog.messages(game.threadId).filter(({ flags }) => flags & 128)).toHaveLength(35));
      const panels = [await game.panel(waiter), await game.panel(tapper)];
      expect(panels.map(attachmentsOf)).toEqual([[], []]);
      expect(textOf(await tapper.click(panels[1], oneTurn(panels[1])))).toMatch(/Order saved/);
      return panels;
    })().finally(() => process.kill(painter, 'SIGCONT'));
    await Promise.all(maps);
    const whole = await waiter.waitFor(game.threadId, (one) => one.id === waiting.id && attachmentsOf(one).length > 0);
    expect(buttonsOf(whole)).toEqual(buttonsOf(waiting));
    await hog.command(game.threadId, 'map');
    expect(textOf(tapper.messages(game.threadId).find(({ id }) => id === tapped.id))).toMatch(/Order saved/);
  },
);
