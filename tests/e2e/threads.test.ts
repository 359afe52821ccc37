import { afterAll, beforeAll, expect, test } from 'vitest';
import { BOT_ID } from '../../src/playground/seed.js';
import { openStage, type Stage } from '../support/bot.js';
import { eventually, hasButton, openGame, saying, settled, startGame, threadIn, titles } from '../support/play.js';
import { textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

const named = (name: string) => startGame(stage, 2, { name, difficulty: 'easy' });
const inChannel = (pattern: RegExp) => stage.players[0].waitFor(stage.players[0].channelId, saying(pattern));
const threadOf = (game) => stage.playground.world.channel(game.threadId).thread!;
/** So that only an event can bring the next try. */
const putOffRetries = async () => {
  await eventually(async () => expect(await stage.sql('SELECT id FROM Post WHERE tries = 0')).toEqual([]));
  await stage.sql('UPDATE Post SET tries = 99');
  await eventually(async () => expect(await stage.sql('SELECT id FROM Post WHERE tries = 99')).toEqual([]));
};
const isRunning = async (game) =>
  expect(await game.record()).toSatisfy(({ trouble, clock }) => !trouble && clock.deadline > Date.now());

test('players are added to the thread of their game or campaign, and have their avatars as portraits', async () => {
  const game = await openGame(stage, 2);
  const [first, second, third] = stage.players;
  const campId = threadIn(await first.command(first.channelId, 'campaign new'));
  await third.command(campId, 'campaign recruit');
  await settled(stage);
  const members = (id: string) => [first, second, third].map((player) => player.inThread(id));
  expect([members(game.threadId), members(campId)]).toEqual([
    [true, true, false],
    [true, false, true],
  ]);
  const portraits = () => stage.sql('SELECT userId FROM Profile WHERE portrait IS NOT NULL ORDER BY userId');
  await eventually(async () => expect(await portraits()).toEqual([{ userId: first.id }, { userId: second.id }]));
});

test('a lock stops the clock at once, and lifting it is noticed even after a restart', async () => {
  const [game, other] = [await named('Bolted'), await named('Open')];
  stage.faults.lockThread(game.threadId);
  await inChannel(/Bolted.*thread is locked/);
  expect((await game.record()).clock.deadline).toBeNull();
  await other.playTurn();
  await stage.restart();
  await putOffRetries();
  stage.faults.lockThread(game.threadId, false);
  await game.waitFor(saying(/getting through again/));
  await eventually(() => isRunning(game));
  await game.playTurn();
});

test('a role that is given to the bot is noticed', async () => {
  const game = await named('Roleless');
  stage.faults.removePermission('SendMessagesInThreads');
  await game.playTurn();
  await inChannel(/Roleless.*Send Messages in Threads/);
  await putOffRetries();
  stage.faults.giveBotRole(['SendMessagesInThreads']);
  await game.latest();
  expect(titles(game)).toEqual(['### The game begins', '### Turn 1']);
  await eventually(() => isRunning(game));
});

test('a channel’s own overwrite is named, and a campaign’s vote waits for it too', async () => {
  const [player] = stage.players;
  const threadId = threadIn(await player.command(player.channelId, 'campaign new', { name: 'Barred' }));
  await settled(stage);
  stage.faults.overwrite(threadId, { deny: ['SendMessagesInThreads'] });
  await player.command(threadId, 'campaign next');
  await inChannel(/Barred.*clock is stopped.*Send Messages in Threads/);
  const update =
    "UPDATE Campaign SET record = json_set(record, '$.deadline', 1), wakeAt = '2000-01-01T00:00:00.000+00:00'";
  await stage.sql(`${update} WHERE threadId = ?`, threadId);
  await eventually(async () => expect(await stage.sql("SELECT id FROM Campaign WHERE wakeAt < '2001'")).toEqual([]));
  stage.faults.overwrite(threadId, {});
  const ballot = await player.waitFor(threadId, saying(/Risk: /));
  await settled(stage);
  const [{ record }] = await stage.sql('SELECT record FROM Campaign WHERE threadId = ?', threadId);
  expect([ballot.id, JSON.parse(record).deadline > Date.now()]).toEqual([player.messages(threadId).at(-1).id, true]);
});

test('in a private thread that it is not in, the bot asks to be added', async () => {
  const [player] = stage.players;
  const threadId = await player.openThread(player.channelId, 'Just us', { private: true });
  expect(textOf(await player.command(threadId, 'game new'))).toMatch(/not in this private thread. Mention me/);
  stage.faults.addToThread(threadId, BOT_ID);
  await player.command(threadId, 'game new');
  await player.waitFor(threadId, hasButton('Start'));
});

test('an archived thread is reopened while a deadline runs, and a paused game can be resumed from outside it', async () => {
  const [running, paused, spare] = [await named('Running'), await named('Dozing'), await named('Spare')];
  for (const game of [paused, spare]) await game.command('game pause');
  await settled(stage);
  await eventually(async () => expect(await stage.sql('SELECT id FROM Game WHERE statusStale')).toEqual([]));
  stage.faults.idleFor(8 * 24 * 60);
  await eventually(() => expect(threadOf(running).archived).toBe(false));
  await running.playTurn();
  const [, player] = paused.players;
  expect(threadOf(paused).archived).toBe(true);
  await player.click(await inChannel(/Dozing.*archived/), 'Resume');
  await paused.waitFor(saying(/resumed the game/));
  await paused.command('game pause');
  await player.select(await player.command(player.channelId, 'game resume'), 0, 'Spare');
  await spare.waitFor(saying(/resumed the game/));
  await spare.playTurn();
});

test('a DM channel is opened once, however many reminders go there', async () => {
  const game = await named('Nagging');
  const [, player] = game.players;
  await game.command('me', { reminders: 'dm' }, player);
  for (const count of [1, 2]) {
    await stage.tamper(game.threadId, 'seats[1].remindAt', 1);
    await eventually(() => expect(player.dms().filter(saying(/Reminder/))).toHaveLength(count));
  }
  expect(stage.playground.requests.filter(({ path }) => path === '/users/@me/channels')).toHaveLength(1);
});
