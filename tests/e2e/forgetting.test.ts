import { copyFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { rulesets } from '../../src/rulesets/index.js';
import { openStage, type Stage } from '../support/bot.js';
import { campIn } from '../support/camp.js';
import { eventually, saying, settled, startGame, threadIn } from '../support/play.js';
import { fileOf, textOf } from '../support/player.js';
import { everythingStored } from '../support/stored.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

async function forget(player) {
  const asked = await player.command(player.channelId, 'me', { forget: true });
  expect(textOf(await player.click(asked, 'Forget me'))).toMatch(/forgotten/);
}

const exported = async (game, command = 'game export', player = game.players[1]): Promise<string[]> => {
  const reply = await game.command(command, {}, player);
  return reply.attachments.map((_, index) =>
    fileOf(stage.playground, reply, index)
      .toString()
      .replace(/base64,[^"]*/g, ''),
  );
};
const storyOf = async (game): Promise<string[]> =>
  JSON.parse((await exported(game))[1]).steps.flatMap(({ lines }) => lines);

test('no byte of a user is left, in any ruleset, under any nickname, however they last took part', async () => {
  const [leaver, stayer] = stage.players;
  const speak = (game, words: string) => game.command('order', { say: `my own words ${words}` });
  stage.faults.rename(leaver.id, 'Quillon');
  await leaver.command(leaver.channelId, 'me', { timezone: 'Reykjavik' });
  const games = [];
  for (const { id } of rulesets) {
    const game = await startGame(stage, 2, { ruleset: id, difficulty: 'easy' });
    await speak(game, id);
    await game.playTurn();
    games.push(game);
  }
  const [left, finished, returned] = [games[0], games[2], await startGame(stage, 2, { name: 'The hunt for Quillon' })];
  await left.command('order', { standing: 'follow Quillon' }, stayer);
  await left.command('gm narrate', { text: 'my own words, told' });
  await left.command('game leave');
  await speak(returned, 'before dying');
  await returned.playTurn();
  await returned.command('gm remove', { figure: 'Quillon' });
  stage.faults.rename(leaver.id, 'Zebedee');
  await returned.command('game join', { name: 'Wren' });
  await finished.command('game end');
  await leaver.click(await finished.latest(), 'Found a campaign');
  await stage.sql('DELETE FROM Infection');
  for (const player of finished.players) await finished.command('campaign rest', { days: 1 }, player);
  // The founder masters the campaign's next game without sitting at it.
  const camp = campIn(stage, finished.threadId);
  await camp.answerAll(stayer);
  await camp.lapse();
  await finished.waitFor(saying(/The vote goes to/));
  // Another has them in its standing post, and in an open vote.
  const waiting = threadIn(await stayer.command(stayer.channelId, 'campaign new', { name: 'Waiting' }));
  for (const player of [stayer, leaver]) await player.command(waiting, 'campaign recruit');
  await leaver.command(waiting, 'campaign next');
  await campIn(stage, waiting).answerAll(leaver);
  await settled(stage);
  const personal = new RegExp(`Quillon|Zebedee|${leaver.id}|my own words|Reykjavik`, 'gi');
  expect(new Set((await everythingStored(stage)).match(personal)).size).toBe(5);

  await forget(leaver);
  await settled(stage);
  await eventually(async () => expect((await everythingStored(stage)).match(personal)).toBeNull());
  await finished.command('game start', {}, stayer);
  for (const game of [...games, returned]) {
    expect((await exported(game)).join().match(personal)).toBeNull();
    expect((await game.record()).masterId).toBe(stayer.id);
    await game.playTurn();
  }
  expect((await exported(finished, 'campaign export')).join().match(personal)).toBeNull();
  expect(await stage.sql("SELECT name, record ->> 'founderId' AS founder FROM Campaign")).toEqual([
    { name: 'Stranger’s campaign', founder: stayer.id },
    { name: 'Waiting', founder: stayer.id },
  ]);
  expect(await returned.record()).toMatchObject({ name: 'The hunt for Stranger', seats: [{ names: ['Wren'] }, {}] });
  expect(stage.errors()).toEqual([]);
});

test('of two players called Sam, only the one who asks is forgotten', async () => {
  const [first, second] = stage.players;
  for (const { id } of [first, second]) stage.faults.rename(id, 'Sam');
  const game = await startGame(stage, 2, { difficulty: 'easy' });
  for (const [index, player] of game.players.entries())
    await game.command('order', { text: 'still', say: `I am number ${index}` }, player);
  const before = await storyOf(game);
  await forget(first);
  expect((await game.record()).seats).toMatchObject([{ names: ['Stranger'] }, { player: 'Sam', names: ['Sam 2'] }]);
  expect(await storyOf(game)).toEqual(before.map((line) => line.replace(/Sam(?! 2)/g, 'Stranger')));
  expect(JSON.parse((await exported(game))[1]).speech).toMatchObject([{ speaker: 'Sam 2', words: 'I am number 1' }]);
});

test.each(['a', 'still'])('forgetting "%s" changes no other word, and nobody’s order', async (name) => {
  const [first, second] = stage.players;
  stage.faults.rename(first.id, name);
  stage.faults.rename(second.id, 'Player 2');
  const game = await startGame(stage, 3, { difficulty: 'easy' });
  // One who panics cannot stand still.
  await game.command('gm edit', { figure: 'Player 2', field: 'morale', value: 30 });
  await game.playTurn();
  await game.command('order', { text: 'still' }, second);
  const others = (lines: string[]) => lines.filter((line) => /^Player [23]/.test(line));
  const before = await storyOf(game);
  await forget(first);
  expect(others(await storyOf(game))).toEqual(others(before));
  expect(others(before).join()).toMatch(/\ba\b/);
  expect(await game.waiting()).toEqual(['still']);
  await game.playTurn();
  expect((await game.record()).turn).toBe(3);
});

test('a user of a format 1 database is forgotten too', async () => {
  const old = await openStage({ start: false });
  onTestFinished(() => old.close());
  copyFileSync('tests/fixtures/format-1.db', old.database);
  await old.launch();
  const [leaver, stayer] = old.players;
  const count = async (name: string) =>
    (await old.sql('SELECT text FROM Chronicle')).filter(({ text }) => text.includes(name)).length;
  const before = await count('Player 2');
  await forget(leaver);
  await eventually(async () =>
    expect((await everythingStored(old)).match(new RegExp(`.{0,40}(Player 1|${leaver.id}).{0,40}`, 'g'))).toBeNull(),
  );
  expect([await count('Player 2'), before > 0]).toEqual([before, true]);
  expect(await old.sql("SELECT DISTINCT record ->> 'masterId' AS id FROM Game")).toEqual([{ id: stayer.id }]);
});
