import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { campIn } from '../support/camp.js';
import { gameIn, saying, threadIn } from '../support/play.js';
import { textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

/** One player founds a campaign with no options but its ruleset, and starts its first mission. */
async function setOut(ruleset: string) {
  const [player] = stage.players;
  const threadId = threadIn(await player.command(player.channelId, 'campaign new', { name: 'Ours', ruleset }));
  const [game, camp] = [gameIn(stage, threadId, [player]), campIn(stage, threadId)];
  if (ruleset !== 'lab-raid') await player.click(await camp.post(), 'Recruit');
  await game.command('campaign next');
  await camp.post();
  await camp.answerAll(player);
  await game.waitFor(saying(/vote goes to/));
  await game.command('game start');
  return { game, camp };
}

test('K19 mayhem’s veterans go out under the names that the roster has for them', async () => {
  const { game, camp } = await setOut('mayhem');
  const names = /Posted to .*? squad: (.*)\./.exec((await camp.told()).replaceAll('*', ''))![1].split(/, | and /);
  expect(names).toHaveLength(5);
  await stage.restart();
  expect(textOf(await game.command('sheet', { name: names[0] }))).toContain(names[0]);
  await game.command('gm remove', { figure: names[0] });
  await game.command('game end');
  expect(await camp.told()).toContain(`Lost from the ranks: **${names[0]}**.`);
});

test('K20 a series speaks of no stash, roster or threat', async () => {
  const { camp } = await setOut('lab-raid');
  const told = await camp.told();
  expect(told).toMatch(/Win two games of three.*The gum factory/s);
  expect(told).not.toMatch(/stash|supplies|threat|haven/i);
});
