// The bot runs in this process, so that a test can finish a delivery at the worst moment.
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { type Bot, prepareBot } from '../../src/discord/bot.js';
import { deliver } from '../../src/discord/outbox/deliver.js';
import { nextPost } from '../../src/store/posts.js';
import { Store } from '../../src/store/store.js';
import { openStage, type Stage } from '../support/bot.js';
import { eventually, gameIn, saying, settled, startGame, threadIn, titles } from '../support/play.js';
import { textOf } from '../support/player.js';

let stage: Stage;
let bot: Bot;
let stopBot: () => Promise<void>;
beforeAll(async () => {
  stage = await openStage({ start: false });
  bot = await prepareBot(stage.playground, commands, await Store.open(stage.database), pino({ enabled: false }));
  stopBot = await bot.start();
});
afterEach(() => stage.faults.clear());
afterAll(async () => {
  await stopBot();
  await bot.services.store.close();
  await stage.close();
});

/** A game whose first turn resolves before the bot has found out that its thread is gone. */
async function stranded() {
  const game = await startGame(stage, 2, { difficulty: 'easy', bots: 1 });
  await game.takeBest();
  await game.command('order', { standing: 'hold' }, game.players[1]);
  await eventually(async () => expect(await stage.sql('SELECT id FROM Game WHERE statusStale')).toEqual([]));
  stage.faults.deleteThread(game.threadId);
  await stage.tamper(game.threadId, 'clock.deadline', 1);
  const [{ id }, player] = [await game.record(), game.players[1]];
  const isOwn = (message) => saying(/thread was deleted/)(message) && JSON.stringify(message).includes(id);
  const notice = await player.waitFor(player.channelId, isOwn, 60_000);
  const resume = async () => gameIn(stage, threadIn(await player.click(notice, 'Resume')), game.players);
  return { oldThreadId: game.threadId, resume };
}

async function expectWhole(moved) {
  expect(textOf(await moved.latest())).toMatch(/Standing orders play for Player 2\./);
  await moved.playTurn();
  await settled(stage);
  expect(titles(moved)).toEqual(['### Turn 1', '### Turn 2']);
  expect(moved.players[0].messages(moved.threadId).filter(({ pinned }) => pinned)).toHaveLength(1);
}

test('a game whose thread was deleted goes on in a new one', async () => {
  await expectWhole(await (await stranded()).resume());
});

test('a post that was in hand as its game moved arrives in the new thread', async () => {
  const { oldThreadId, resume } = await stranded();
  const inHand = await nextPost(bot.services.store.db, `channel:${oldThreadId}`);
  stage.faults.fail({ method: 'POST', path: new RegExp(`/channels/(?!${oldThreadId})\\d+/messages`), times: Infinity });
  const moved = await resume();
  await deliver(bot.services, inHand!);
  stage.faults.clear();
  await expectWhole(moved);
});

test('a late refusal from the old thread does not stop the clock in the new one', async () => {
  const { oldThreadId, resume } = await stranded();
  // A post's second try begins by reading the thread back.
  const slow = stage.faults.delay({ method: 'GET', path: `/channels/${oldThreadId}/messages` }, 3000);
  await eventually(() => expect(slow.hits).toBe(1));
  const moved = await resume();
  await moved.latest();
  await setTimeout(4000);
  const { trouble, clock } = await moved.record();
  expect(trouble).toBeUndefined();
  expect(clock.deadline).toBeGreaterThan(Date.now());
});
