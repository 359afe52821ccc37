import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { campIn, choose } from '../support/camp.js';
import { expectNoMishaps, gameIn, hasButton, saying, settled, threadIn } from '../support/play.js';
import { fileOf, pingedBy, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

/** A campaign of two players, and the means to export it and set down a copy. */
async function founded(name: string) {
  const players = stage.players.slice(0, 2);
  const [first] = players;
  const open = async (command: string, options: object) =>
    gameIn(stage, threadIn(await first.command(first.channelId, command, options as never)), players);
  const camp = await open('campaign new', { name });
  for (const player of players) await camp.command('campaign recruit', {}, player);
  const exported = async () => fileOf(stage.playground, await camp.command('campaign export'));
  return {
    camp,
    exported,
    copy: (data: Buffer, fileName = 'c.json') => open('campaign import', { file: { name: fileName, data } }),
  };
}

test('a player named in a file is not pinged or waited for until they take their place', async () => {
  const { exported, copy } = await founded('Named');
  const camp = await copy(await exported());
  const [importer, named] = camp.players;
  await camp.command('campaign next');
  const ballot = await camp.waitFor(saying(/Risk: /));
  expect(textOf(ballot)).toMatch(/A place is kept for Player 2/);
  await campIn(stage, camp.threadId).answerAll(importer);
  await camp.waitFor(saying(/The vote goes to/));
  await camp.command('game end');
  const post = await campIn(stage, camp.threadId).post();
  expect(importer.messages(camp.threadId).flatMap((post) => pingedBy(stage.playground, post))).not.toContain(named.id);
  expect(named.inThread(camp.threadId)).toBe(false);

  expect(textOf(await stage.players[2].click(post, 'Take my place'))).toMatch(/No place is kept for you/);
  await named.click(post, 'Take my place');
  await camp.command('campaign next');
  await settled(stage);
  const second = await camp.waitFor(saying(/Risk: /));
  expect([pingedBy(stage.playground, second), hasButton('Take my place')(second)]).toEqual([[named.id], false]);
  expect(textOf(await camp.command('campaign roster')).match(/· Player \d · fit ·/g)).toHaveLength(2);
});

test('a copy is marked, rolls for a bite as the original did, and leaves the original as it was', async () => {
  const { camp, exported, copy } = await founded('Bitten');
  const [player] = camp.players;
  await stage.sql(
    `INSERT INTO Infection (survivorId, bites, rolls, course, feverEndsOn) SELECT Survivor.id, 1, 0, 'unrolled', 9
     FROM Survivor JOIN Campaign ON Campaign.id = campaignId WHERE threadId = ?`,
    camp.threadId,
  );
  const file = await exported();
  const rollsIn = async (one) => {
    const post = await campIn(stage, one.threadId).post();
    const rolls = camp.players.map(async (who) => choose(who, await who.click(post, 'Camp'), /Roll for/));
    return (await Promise.all(rolls)).map((reply) => /infection: \*\*(\d+)/.exec(textOf(reply))![1]);
  };
  const rolled = await rollsIn(camp);
  const original = await exported();
  for (const name of ['a.json', 'b.json', 'c.json']) {
    const other = await copy(file, name);
    expect(await rollsIn(other)).toEqual(rolled);
    for (const page of ['leaderboard', 'chronicle'])
      expect(textOf(await player.command(other.threadId, `campaign ${page}`))).toMatch(/Imported from a file on day 1/);
  }
  expect((await exported()).equals(original)).toBe(true);
  expect(textOf(await camp.command('campaign leaderboard'))).not.toMatch(/Imported/);
});
