// A game or campaign that cannot go on says so, and offers a way.
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { eventually, gameIn, hasButton, isTurnPost, saying, settled, startGame, threadIn } from '../support/play.js';
import { buttonsOf, pingedBy, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

const pair = () => startGame(stage, 2, { difficulty: 'easy', bots: 1 });
const alertIn = (game) => game.waitFor(hasButton('Try again'));

/** A game in which the first player's stored order is one that the rules cannot play. */
async function jammed() {
  const game = await pair();
  await game.takeBest();
  const [actor] = Object.keys((await game.record()).orders);
  await stage.tamper(game.threadId, `orders.${actor}`, { fly: 'to the moon' });
  return game;
}

test('a step that fails keeps the order that set it off, pauses, and goes on once an order is changed', async () => {
  const game = await jammed();
  const [first, second] = game.players;
  expect(textOf(await game.takeBest(second))).toMatch(/Order saved[\s\S]*Paused/);
  const alert = await alertIn(game);
  expect(pingedBy(stage.playground, alert)).toEqual([first.id, second.id]);
  expect(stage.errors().join()).toContain(/log under (\w+)/.exec(textOf(alert))![1]);
  expect(await stage.sql('SELECT phase FROM Game WHERE threadId = ?', game.threadId)).toEqual([{ phase: 'paused' }]);
  expect(textOf(await second.click(alert, 'Try again'))).toMatch(/failed again/);
  await game.command('order', { text: 'still' }, first);
  await first.click(alert, 'Try again');
  expect(await game.record()).toMatchObject({ phase: 'playing', turn: 2 });
  expect(textOf(await game.latest())).not.toMatch(/Standing orders/);
});

test('a step that fails at the deadline pauses too, and any player can start the turn afresh', async () => {
  const game = await jammed();
  await stage.tamper(game.threadId, 'clock.deadline', 1);
  const alert = await alertIn(game);
  expect(textOf(await stage.players[4].click(alert, 'Start the turn afresh'))).toMatch(/Only a player/);
  await game.players[1].click(alert, 'Start the turn afresh');
  expect(textOf(await game.latest())).toMatch(/rewinds to the start of turn 1/);
  await game.playTurn();
  expect(await game.record()).toMatchObject({ phase: 'playing', turn: 2 });
  for (const label of ['Start the turn afresh', 'End the game'])
    expect(textOf(await game.players[1].click(alert, label))).toMatch(/put right already/);
});

test.each(['record', 'position'])(
  'a game whose %s is damaged holds up no other, says so once, and can be ended',
  async (part) => {
    const [broken, sound] = [await pair(), await pair()];
    await settled(stage);
    if (part === 'record') await stage.tamper(broken.threadId, 'seats', 'nonsense');
    else {
      await stage.sql("UPDATE Step SET state = x'00' WHERE gameId = ?", (await broken.record()).id);
      await stage.restart();
      await stage.tamper(broken.threadId, 'clock.deadline', 1);
    }
    const alert = await alertIn(broken);
    expect(isTurnPost(await sound.lapse())).toBe(true);
    expect(textOf(await stage.players[0].command(stage.players[0].channelId, 'me'))).toMatch(/Waiting for you/);
    expect(await stage.sql('SELECT wakeAt FROM Game WHERE threadId = ?', broken.threadId)).toEqual([{ wakeAt: null }]);
    expect(textOf(await stage.players[4].click(alert, 'End the game'))).toMatch(/Only a player/);
    await broken.players[1].click(alert, 'End the game');
    await broken.waitFor(saying(/ended the game/));
    expect(textOf(await broken.command('game new'))).toMatch(/The game is open/);
  },
);

test('a campaign that cannot open its game says why, and goes on when asked', async () => {
  const players = stage.players.slice(0, 2);
  const camp = gameIn(stage, threadIn(await players[0].command(players[0].channelId, 'campaign new')), players);
  for (const player of players) await camp.command('campaign recruit', {}, player);
  await camp.command('campaign next');
  const ballot = await camp.waitFor(saying(/Risk: /));
  await players[0].click(ballot, buttonsOf(ballot).find(({ custom_id }) => custom_id.startsWith('vote:')).label);
  expect(textOf(await camp.command('game new'))).toMatch(/belongs to a campaign/);
  // An earlier release let a game be opened there.
  const other = threadIn(await players[0].command(players[0].channelId, 'game new'));
  await settled(stage);
  await stage.sql('UPDATE Game SET threadId = ? WHERE threadId = ?', camp.threadId, other);
  await stage.sql(
    "UPDATE Campaign SET record = json_set(record, '$.deadline', 1), wakeAt = '2000-01-01T00:00:00.000+00:00'",
  );
  const alert = await alertIn(camp);
  expect(textOf(alert)).toMatch(/cannot go on, so it is paused\. A game is already open here/);
  expect(await stage.sql('SELECT wakeAt FROM Campaign')).toEqual([{ wakeAt: null }]);
  await camp.command('game end');
  await players[1].click(alert, 'Try again');
  await camp.waitFor(saying(/The vote goes to/));
  expect(textOf(await players[1].click(alert, 'Call off the vote'))).toMatch(/No vote is stuck/);
});

async function allOut() {
  const game = await startGame(stage, 2, { difficulty: 'easy', bots: 3 });
  for (const figure of ['Player 1', 'Player 2']) await game.command('gm remove', { figure });
  const post = await game.latest();
  expect(textOf(post)).toMatch(/Turn 1: waiting for .* to return as someone new.*Deadline/);
  return { game, post };
}

test('a game whose people are all out waits for them, a turn at a time, and goes on with one who returns', async () => {
  const { game } = await allOut();
  await setTimeout(1200);
  expect((await game.record()).turn).toBe(1);
  const post = await game.lapse();
  expect(await game.record()).toMatchObject({ turn: 2, phase: 'playing', seats: [{ missed: 0 }, {}, {}, {}, {}] });
  await game.players[1].click(post, 'Return as someone new');
  expect(await game.awaited()).toEqual([game.players[1]]);
});

test('it plays to its end once they have all let the bot finish', async () => {
  const { game, post } = await allOut();
  await game.players[0].click(post, 'Let the bot finish');
  expect((await game.record()).turn).toBe(1);
  await game.players[1].click(post, 'Let the bot finish');
  await eventually(async () => expect((await game.record()).result?.winner).toEqual(expect.any(String)));
});
