// One action, once, for the turn that was meant.
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { expectNoMishaps, hasButton, settled, startGame, threadIn } from '../support/play.js';
import { buttonsOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const twice = (act: () => Promise<any>, gap = 50) => Promise.all([act(), setTimeout(gap).then(act)]);
const slowPosts = (threadId: string, ms: number) =>
  stage.faults.delay({ method: 'POST', path: `/channels/${threadId}/messages` }, ms);

test.each([
  ['order', { text: 'still' }, { turn: 2, orders: {} }],
  ['gm resolve', {}, { turn: 2 }],
  ['gm heal', { figure: 'Player 1' }, { step: 2 }],
])('/%s sent twice acts once, and can be repeated on purpose', async (name, options, after) => {
  const game = await startGame(stage, 1, { difficulty: 'easy' });
  const send = () => game.players[0].command(game.threadId, name, options);
  expect(textOf((await twice(send))[1])).toMatch(/came twice/);
  expect(await game.record()).toMatchObject({ ...after, step: 2 });
  await game.latest();
  await setTimeout(700);
  await send();
  expect((await game.record()).step).toBe(3);
});

test('a rest, or a new game, that is asked for twice happens once', async () => {
  const [player, friend, third] = stage.players.slice(3);
  await twice(() => player.command(player.channelId, 'game new', { name: 'Twin' }));
  expect(player.threads().filter(({ name }) => name === 'Twin')).toHaveLength(1);
  const threadId = threadIn(await player.command(player.channelId, 'campaign new'));
  for (const member of [player, friend, third]) await member.command(threadId, 'campaign recruit');
  await player.command(threadId, 'campaign rest');
  await twice(() => friend.command(threadId, 'campaign rest'));
  await settled(stage);
  expect(await stage.sql('SELECT day FROM Campaign')).toEqual([{ day: 8 }]);
  slowPosts(threadId, 300);
  const rest = (member) => member.command(threadId, 'campaign rest', { days: 1 });
  await rest(player);
  const replies = await Promise.all([friend, third].map(rest));
  expect(replies.map(textOf).join()).toMatch(/had just moved to day 9/);
  expect(await stage.sql('SELECT day FROM Campaign')).toEqual([{ day: 9 }]);
  expect(await stage.sql("SELECT record ->> 'motions' AS open FROM Campaign")).toEqual([{ open: '[]' }]);
});

test('an order typed before the new turn is posted is not taken for it, and one tap gives it', async () => {
  const game = await startGame(stage, 2, { difficulty: 'easy' });
  const [first, second] = game.players;
  await game.takeBest(first);
  slowPosts(game.threadId, 600);
  await game.takeBest(second);
  const late = await first.command(game.threadId, 'order', { text: 'still' });
  expect(textOf(late)).toMatch(/Turn 2 had not been posted/);
  expect(await game.record()).toMatchObject({ turn: 2, orders: {} });
  expect(Object.keys((await game.record()).orders)).toEqual([]);
  expect(textOf(await first.click(late, 'Confirm'))).toMatch(/Order saved .* turn 2/);
});

test('a double tap on the order that completes a turn is never told that nothing was ordered', async () => {
  const game = await startGame(stage, 1, { difficulty: 'easy' });
  const [player] = game.players;
  const panel = await game.panel();
  const tap = () => player.press(panel, buttonsOf(panel)[0].custom_id);
  for (const reply of await twice(tap, 10)) expect(textOf(reply)).toMatch(/Order saved/);
  await stage.restart();
  const again = await player.press(await game.latest(), buttonsOf(panel)[0].custom_id);
  expect([textOf(again), buttonsOf(again)]).toEqual([expect.stringMatching(/already given/), []]);
  expect((await game.record()).turn).toBe(2);
});

test('in cards, a panel outlasts a friend’s order, but not the player’s own', async () => {
  const game = await startGame(stage, 3, { ruleset: 'cards', scenario: 'hold-out', difficulty: 'easy' });
  const [first, second, third] = game.players;
  for (const player of game.players) await game.takeBest(player);
  const [kept, spare] = [await game.panel(second), await game.panel(second)];
  const menu = await game.panel(third);
  await game.command('order', { text: 'wait' }, first);
  const { step } = await game.record();
  expect(textOf(await second.click(kept, /^A: /))).toMatch(/Order saved/);
  expect(textOf(await third.select(menu, 0, /./))).not.toMatch(/moved on/);
  expect(textOf(await second.click(spare, /^B: /))).toMatch(/moved on/);
  expect((await game.record()).step).toBe(step + 1);
});

test('an order that a change has made illegal is refused with the reason', async () => {
  const game = await startGame(stage, 2, { ruleset: 'cards', scenario: 'hold-out', difficulty: 'easy' });
  const [, player] = game.players;
  for (const each of game.players) await game.takeBest(each);
  let panel = await player.select(await game.panel(player), 0, /^Move/);
  while (!hasButton('Confirm')(panel)) panel = await player.select(panel, 0, /./);
  await game.command('gm move', { figure: 'Player 1', to: /to ([A-Z]+\d+)/.exec(textOf(panel))![1] });
  const reply = await player.click(panel, 'Confirm');
  expect(textOf(reply)).toMatch(/Things have changed, so nothing was ordered\. \S/);
  expect(hasButton(/^A: /)(reply)).toBe(true);
});

test('in lab-raid, a panel for an early order outlasts the other side’s move, until the order makes no sense', async () => {
  const game = await startGame(stage, 2, { ruleset: 'lab-raid', secrets: 'panels' });
  const [raider, guard] = game.players;
  await game.command('order', { text: 'a guards' }, guard);
  const early = await game.panel(raider);
  expect(textOf(early)).toMatch(/ordering ahead/);
  await game.command('order', { text: 'hold' }, guard);
  const [tokens, breach] = [await game.panel(guard), await game.panel(raider)];
  const open = await raider.press(early, buttonsOf(early)[0].custom_id.replace(/:[^:]*$/, ':open guards'));
  expect([textOf(breach), textOf(open)]).toEqual([
    expect.not.stringMatching(/ahead/),
    expect.stringMatching(/Order saved/),
  ]);
  expect(textOf(await guard.click(tokens, /^A: /))).toMatch(/nothing was ordered/);
  expect((await game.record()).orders).toEqual({});
});

test('the third missed deadline plays the standing order, like the first two', async () => {
  const game = await startGame(stage, 2, { difficulty: 'easy' });
  await game.command('order', { standing: 'hold' }, game.players[1]);
  await stage.tamper(game.threadId, 'seats[1].missed', 2);
  await game.takeBest();
  expect(textOf(await game.lapse())).toMatch(/Standing orders play for Player 2/);
  expect((await game.record()).seats[1].missed).toBe(3);
  await game.takeBest();
  expect(textOf(await game.latest())).not.toMatch(/Standing orders/);
});
