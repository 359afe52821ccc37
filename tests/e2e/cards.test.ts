import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ZOMBIE_CARDS } from '../../src/rulesets/cards/zombie-cards.js';
import { openStage, type Stage } from '../support/bot.js';
import {
  eventually,
  expectNoMishaps,
  gameIn,
  isLastPost,
  openGame,
  settled,
  startGame,
  threadIn,
} from '../support/play.js';
import { attachmentsOf, fileOf, pingedBy, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const titlesIn = (text: string) =>
  Object.values(ZOMBIE_CARDS).flatMap(({ title }) => (text.includes(title) ? title : []));
const wholeOf = (message) => JSON.stringify([textOf(message), message.components, attachmentsOf(message)]);

test('the guided game starts from /help, teaches each turn, and is finished by tapping A', async () => {
  const [player] = stage.players;
  const help = await player.command(player.channelId, 'help');
  const game = gameIn(stage, threadIn(await player.click(help, /cards/i)), [player]);
  expect(textOf(await game.latest())).toMatch(/Tap Orders/);
  expect(attachmentsOf(await game.panel())[0].description).toMatch(/Club.*Rifle.*Health pack/s);
  const last = await game.playOut();
  expect(isLastPost(last)).toBe(true);
  expect(new Set(game.posts().map((post) => /^> .*/m.exec(textOf(post))?.[0])).size).toBeGreaterThanOrEqual(3);
});

test('two players finish a game against the bot, each seeing their result at once', async () => {
  const game = await startGame(stage, 2, { ruleset: 'cards', scenario: 'disarm', difficulty: 'easy' });
  await game.command('order', { text: 'discard club take shotgun' }, game.players[1]);
  expect(textOf(await game.latest())).toMatch(/Player 2 .*\*\*shotgun/);
  expect(textOf(await game.playOut())).toMatch(/## (Victory|Defeat)/);
});

test('a person is the game master, and no player can learn the hand or what a cover hides', async () => {
  const game = await openGame(stage, 1, { ruleset: 'cards', scenario: 'hold-out' });
  const [player, master] = stage.players;
  await game.command('game join', { side: 'master' }, master);
  await player.click(game.lobby, 'Start');
  await game.takeBest(player);
  const seen = [await game.panel(player)];
  await game.command('order', { text: 'wait' }, player);

  const panel = await game.panel(master);
  expect(titlesIn(attachmentsOf(panel)[0].description).length).toBeGreaterThanOrEqual(2);
  expect(wholeOf(await game.command('map', { text: true }, master))).toMatch(/covered (loot|health|blank|ammunition)/i);
  for (const name of ['game status', 'map', 'game export']) seen.push(await game.command(name, {}, player));
  seen.push(await game.command('map', { text: true }, player));
  for (const post of game.posts()) seen.push(post, await player.click(post, 'Dice'));
  const exported = seen[3].attachments.map((_, index) => fileOf(stage.playground, seen[3], index).toString());
  const known = [...seen.map(wholeOf), ...exported].join().replace(/base64,[^"]*/g, '');
  expect(titlesIn(known)).toEqual([]);
  expect(known).not.toMatch(/covered (loot|health|blank|ammunition)|Gone north|"(zombie card|counter)"/i);

  await game.command('order', { text: 'Z1 stay, all advance' }, master);
  expect(textOf(await game.latest())).toMatch(/zombies shuffle on/);
  expect(textOf(await game.playOut())).toMatch(/## (Victory|Defeat)/);
  expect(titlesIn(game.posts().map(textOf).join()).length).toBeGreaterThan(0);
});

test('C7 the horde player discards a card at once, in the middle of the players’ turns', async () => {
  const others = Object.keys(ZOMBIE_CARDS).filter((card) => card !== 'fog');
  const mission = `{ like: first-night, leaveOut: [${others}] }`;
  const file = {
    name: 'fog.yaml',
    data: Buffer.from(`{ pack: fog, name: Fog, ruleset: cards, missions: { fog: ${mission} } }`),
  };
  const game = await openGame(stage, 1, { ruleset: 'cards', file });
  const [player, master] = stage.players;
  await game.command('game join', { side: 'horde' }, master);
  await player.click(game.lobby, 'Start');
  await game.command('order', { text: 'wait' }, player);
  await game.command('order', { text: 'fog hold' }, master);
  expect(textOf(await game.command('order', { text: 'advance' }, master))).toMatch(/only discard/);
  await game.takeBest(master);
  expect(textOf(await game.latest())).toMatch(/Fog\W* is discarded/);
  expect(textOf(await game.panel(player))).toMatch(/turn 2/);
});

describe('a round has one post, edited as players act', () => {
  async function inRoundTwo() {
    const game = await startGame(stage, 3, { ruleset: 'cards', scenario: 'first-night', difficulty: 'easy' });
    const wait = async (index: number) => textOf(await game.command('order', { text: 'wait' }, game.players[index]));
    for (const index of [0, 1, 2]) await wait(index);
    await settled(stage);
    const editing = { method: 'PATCH', path: `/messages/${(await game.latest()).id}` };
    return { game, wait, editing, before: game.posts().length };
  }
  const actsIn = (post) => /Turn 2__\n([\s\S]*)Turn 2: waiting/.exec(textOf(post))?.[1].match(/Player \d/g);

  test('and the next round has a new one, which calls everyone', async () => {
    const { game, wait, before } = await inRoundTwo();
    expect(await wait(0)).toMatch(/^Order saved.*\n.*Player 1/);
    await wait(1);
    const post = await game.latest();
    expect([game.posts().length, actsIn(post), attachmentsOf(post).length]).toEqual([
      before,
      ['Player 1', 'Player 2'],
      1,
    ]);
    await wait(2);
    expect([pingedBy(stage.playground, await game.latest()).length, game.posts().length]).toEqual([3, before + 1]);
  });

  test('through a lost reply and a restart, nothing is dropped or told twice', async () => {
    const { game, wait, editing, before } = await inRoundTwo();
    const lost = stage.faults.loseReply(editing);
    await wait(0);
    await settled(stage);
    const slow = stage.faults.delay(editing, 1500);
    await wait(1);
    await eventually(() => expect(slow.hits).toBe(1));
    await stage.restart('SIGKILL');
    await settled(stage);
    expect([lost.hits, game.posts().length, actsIn(await game.latest())]).toEqual([
      1,
      before,
      ['Player 1', 'Player 2'],
    ]);
  });
});

test('C14 the thread is not told what the master puts under a cover', async () => {
  const game = await startGame(stage, 1, { ruleset: 'cards', scenario: 'first-night' });
  await game.command('gm spawn', { kind: 'covered-ammunition', at: 'G18' });
  expect(textOf(await game.latest()).match(/covered\W\w+/g)).toEqual(['covered counter']);
});
