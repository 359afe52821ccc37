import { afterAll, beforeAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { openStage, type Stage } from '../support/bot.js';
import { expectNoMishaps, gameIn, isTurnPost, settled, startGame, threadIn } from '../support/play.js';
import { attachmentsOf, buttonsOf, selectsOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const guided = () => startGame(stage, 1, { scenario: 'first-steps', difficulty: 'easy' });

test('/help opens a guided game of the default ruleset, whose thread ends with its first turn', async () => {
  const [player] = stage.players;
  const reply = await player.click(await player.command(player.channelId, 'help'), 'Learn Survivors in five turns');
  const game = gameIn(stage, threadIn(reply), [player]);
  await settled(stage);
  expect(await game.record()).toMatchObject({ rulesetId: 'survivors', scenario: 'first-steps', phase: 'playing' });
  expect(isTurnPost(player.messages(game.threadId).at(-1))).toBe(true);
});

test.each(['A', 'B'])('always tapping %s gives every lesson, and a win in five turns', async (letter) => {
  const game = await guided();
  while ((await game.record()).phase === 'playing')
    await game.players[0].click(await game.panel(), new RegExp(`^${letter}: `));
  expect(textOf(await game.latest())).toMatch(/^### Turn 5\n[\s\S]*Victory[\s\S]*\/game new/);
  expect(
    game
      .posts()
      .map(textOf)
      .join('\n')
      .match(/(?<=💡 \*\*)[\w ]+(?=\.\*\*)/g),
  ).toEqual(['Dice', 'Choices', 'Danger', 'Your own plan']);
});

test('one tap spends grit with an order, and shows the better odds first', async () => {
  const game = await guided();
  const [player] = game.players;
  const chanceOf = (panel) => Number(/(\d+)% to kill/.exec(textOf(panel))?.[1]);
  const plain = await game.panel();
  const gritty = await player.click(plain, /^☐ Spend grit/);
  expect(chanceOf(gritty)).toBeGreaterThan(chanceOf(plain));
  expect(buttonsOf(await player.click(gritty, /^☑ Spend grit/))).toEqual(buttonsOf(plain));
  await player.click(gritty, /^.: Fight/);
  expect(textOf(await game.panel())).toMatch(/Has 1 grit/);
});

test('an item that no offer names is used from a menu of its own', async () => {
  const mission = { like: 'first-steps', gear: [{ name: 'radio', count: 1 }] };
  const data = Buffer.from(
    stringify({ pack: 'radio', name: 'Radio', ruleset: 'survivors', missions: { radio: mission } }),
  );
  const game = await startGame(stage, 1, { file: { name: 'radio.yaml', data } });
  const [player] = game.players;
  const chosen = await player.select(await game.panel(), 'Use an item…', 'radio');
  expect(textOf(await player.click(await player.select(chosen, 0, 'Nothing more'), 'Confirm'))).toMatch(
    /Order saved.*radio/,
  );
  expect(selectsOf(await game.panel()).map(({ placeholder }) => placeholder)).not.toContain('Use an item…');
});

test('/rules says how to win the game in hand, and leads to the key', async () => {
  const game = await guided();
  const [player] = game.players;
  const answer = await game.command('rules', { search: 'How do I win?' });
  expect(textOf(answer)).toMatch(/In this game:.*the van/);
  const contents = await player.click(answer, 'Contents');
  expect(textOf(contents)).toMatch(/To \*\*test\*\* a number/);
  const key = await player.click(contents, 'Key to the pictures');
  expect(attachmentsOf(key)).toHaveLength(1);
  expect(textOf(await player.click(key, 'In words'))).toMatch(/\*\*The dead\.\*\*/);
});

test('H14 an errand plays on in one post, until there is something to answer', async () => {
  const game = await guided();
  for (const figure of ['Z1', 'Z2']) await game.command('gm remove', { figure });
  await game.command('order', { text: 'press on' });
  expect(textOf(await game.latest())).toMatch(/^### Turns 1–2\n[\s\S]*medic's bag/);
  expect(textOf(await game.latest())).not.toContain('Standing orders');
  expect(await game.awaited()).toEqual(game.players);
});
