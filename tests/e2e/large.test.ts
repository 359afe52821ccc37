// One game never stops the others. These check the order of events; `npm run bench` has the times.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { toughMayhem } from '../../bench/service/worst-inputs.js';
import { openStage, type Stage } from '../support/bot.js';
import { eventually, expectNoMishaps, gameIn, startGame, threadIn } from '../support/play.js';
import { buttonsOf, playerOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

test('a huge game that needs nobody is played a little at a time, can be paused, and lets another server play', async () => {
  const abroad = playerOf(stage.playground, 1, 1);
  const other = gameIn(stage, threadIn(await abroad.command(abroad.channelId, 'game new', { bots: 2 })), [abroad]);
  await other.command('game start');
  const huge = await startGame(stage, 1, { ruleset: 'mayhem', bots: 5, file: toughMayhem() });
  expect(buttonsOf(await huge.panel())[0].label).toMatch(/^A: /);
  await stage.tamper(huge.threadId, 'seats[0].userId', null);
  await stage.tamper(huge.threadId, 'playsOn', true);
  await eventually(async () => expect((await huge.record()).turn).toBeGreaterThan(1), 90_000);
  await other.playTurn();
  expect(textOf(await huge.command('game pause'))).toMatch(/is paused/);
  const { turn, phase } = await huge.record();
  expect([phase, turn < 20]).toEqual(['paused', true]);
  await eventually(() => expect(textOf(huge.posts()[1])).toMatch(/^### Turn 1\n/));
});

test('one player’s many replays do not come before another’s', async () => {
  const game = await startGame(stage, 2, { difficulty: 'easy' });
  await game.playTurn();
  const [greedy, patient] = game.players;
  const finished: string[] = [];
  const replay = (player) => player.command(game.threadId, 'game replay').then(() => finished.push(player.id));
  await Promise.all([...Array.from({ length: 12 }, () => replay(greedy)), replay(patient)]);
  expect(finished.indexOf(patient.id)).toBeLessThan(9);
});
