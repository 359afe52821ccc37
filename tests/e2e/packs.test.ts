import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CLI, openStage, type Stage } from '../support/bot.js';
import { campIn } from '../support/camp.js';
import { CHEMIST, hasChemist, redPicture, YARD, zipOf } from '../support/packs.js';
import { eventually, expectNoMishaps, gameIn, openGame, threadIn } from '../support/play.js';
import { fileOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const use = (name: string, options = {}, player = stage.players[0]) => player.command(player.channelId, name, options);
const suggested = async (name: string, option: string, options = {}) =>
  (await stage.players[2].autocomplete(stage.players[2].channelId, name, { [option]: '', ...options }, option)).map(
    ({ value }) => value,
  );

const story = (words: string) => `
pack: yard
name: "The\\u202e yard"
ruleset: cards
people:
  ann: { name: Ann, portrait: ann.jpg }
missions:
  in: { like: escape, fitted: false, map: yard.txt, events: [{ when: { turn: 2 }, do: [{ win: ${words} }] }] }
  out: { like: escape, fitted: false, name: Out, events: [{ when: { turn: 2 }, if: { flag: never }, do: [{ win: Out. }] }] }
arc:
  goal: Cross the yard.
  begin: [{ join: ann }]
  start: [in]
  places: { in: { mission: in } }
  finale: in
  endings: [{ text: That was all. }]
`;
const zipped = async (words: string) => ({
  name: 'yard.zip',
  data: await zipOf({ 'yard.yaml': story(words), 'yard.txt': YARD, 'ann.jpg': await redPicture() }),
});

async function found(options: object) {
  const [player] = stage.players;
  const threadId = threadIn(await use('campaign new', options));
  const [camp, game] = [campIn(stage, threadId), gameIn(stage, threadId, [player])];
  await player.click(await camp.post(), 'Recruit');
  await player.click(await camp.post(), 'Next mission');
  return { camp, game };
}

/** Answers the camp, and has the bot play the mission that follows. */
async function playMission({ camp, game }: Awaited<ReturnType<typeof found>>) {
  await camp.answerAll(stage.players[0]);
  await eventually(async () => expect((await game.record()).phase).not.toBe('over'));
  if ((await game.record()).phase === 'lobby') await game.command('game start');
  await game.playOut();
}

test('an attached pack picks its own ruleset, and `scenario` one of its missions', async () => {
  const file = await zipped('Across.');
  const reply = await use('game new', { file });
  expect(textOf(reply)).toMatch(/first mission.*\(out\)[\s\S]*Nothing sets the flag/);
  expect(await stage.record(threadIn(reply))).toMatchObject({
    ...{ rulesetId: 'cards', scenario: 'in', boardId: expect.any(String) },
    name: expect.stringMatching(/^The yard with/),
  });
  expect((await stage.record(threadIn(await use('game new', { file, scenario: 'OUT' })))).scenario).toBe('out');
  expect(textOf(await use('game new', { file, ruleset: 'mayhem' }))).toMatch(/for cards, and the game is mayhem/);
});

test('a server keeps a pack, and what was begun with it outlives its change and its removal', async () => {
  const [owner, , member] = stage.players;
  const file = await zipped('The first words.');
  expect(textOf(await use('pack add', { file }, member))).toMatch(/Only someone who manages/);
  expect(textOf(await use('pack add', { file }))).toMatch(/Added \*\*The yard\*\*: cards · 2 missions · a campaign/);
  expect(textOf(await use('pack list', {}, member))).toMatch(/The yard/);
  expect(fileOf(stage.playground, await use('pack get', { pack: 'the Yard' }, member))).toEqual(file.data);
  expect(await suggested('game new', 'scenario')).toEqual(expect.arrayContaining(['yard/in', 'yard/out', 'sweep']));
  expect(await suggested('game new', 'scenario', { ruleset: 'mayhem' })).not.toContain('yard/in');
  expect(await suggested('campaign new', 'arc')).toEqual(expect.arrayContaining(['yard/arc', 'the-last-post']));

  const [lobby, begun] = [await openGame(stage, 1, { scenario: 'yard/in' }), await found({ arc: 'yard/arc' })];
  const other = await openGame(stage, 1, { ruleset: 'cards' });
  await owner.submit(await owner.click(other.lobby, 'Settings'), { mission: 'Out' });
  expect(await other.record()).toMatchObject({ custom: { id: 'out' }, name: expect.stringMatching(/^Out with/) });
  expect(textOf(await use('pack add', { file: await zipped('The second words.') }))).toMatch(/^Replaced/);
  expect(textOf(await use('pack remove', { pack: 'yard' }, member))).toMatch(/Only someone who manages/);
  expect(textOf(await use('pack remove', { pack: 'yard' }))).toMatch(/^Removed/);
  expect(await suggested('game new', 'scenario')).not.toContain('yard/in');
  expect((await lobby.record()).custom.events[0].do).toEqual([{ win: 'The first words.' }]);

  // The copy has the map and the portrait too.
  const data = fileOf(stage.playground, await begun.game.command('campaign export'));
  const copy = gameIn(stage, threadIn(await use('campaign import', { file: { name: 'c.json', data } })), [owner]);
  const kept =
    'SELECT PackFile.name FROM PackFile JOIN Campaign ON Campaign.id = campaignId WHERE threadId = ? ORDER BY 1';
  expect(await stage.sql(kept, copy.threadId)).toEqual([{ name: 'map/in' }, { name: 'portrait/ann' }]);
  const sheet = fileOf(stage.playground, await begun.game.command('sheet', { name: 'Ann' }));
  const { data: pixel } = await sharp(sheet)
    .extract({ left: 100, top: 100, width: 1, height: 1 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(pixel[0] - pixel[1]).toBeGreaterThan(200);

  await playMission(begun);
  expect(await begun.camp.told()).toMatch(/The first words[\s\S]*That was all/);
  expect((await begun.game.record()).boardId).toEqual(expect.any(String));
});

test('the starter plays as it comes, with its horde fitted', async () => {
  const data = fileOf(stage.playground, await use('pack get', { pack: 'starter/commandos' }));
  const game = await openGame(stage, 1, { file: { name: 'my-pack.yaml', data }, bots: 1 });
  expect(textOf(game.lobby)).toMatch(/the bot, with a party of 2, won \d+ of \d+ games/);
  expect((await game.record()).fit.pressure).not.toBe(1);
});

test.skipIf(!hasChemist)('the night chemist plays from founding to an ending', async () => {
  const begun = await found({ file: { name: 'night-chemist.yaml', data: readFileSync(CHEMIST) }, difficulty: 'easy' });
  expect(Object.keys((await begun.camp.record()).story.pressures)).toEqual(['chemist', 'ferry']);
  while (!(await begun.camp.record()).story.ending) await playMission(begun);
  expect(await begun.camp.told()).toMatch(/just crossed the square[\s\S]*(cool at last|waves you off|two more nights)/);
});

test('at the command line, a pack is started, checked and simulated', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-pack-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
  expect(run('pack', 'new', 'Café run', '--ruleset', 'cards').status).toBe(0);
  expect(run('pack', 'new', 'Café run')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  const good = { pack: 'cafe-run', ruleset: 'cards', missions: 1, scenes: 1, arc: false, problems: [] };
  expect(JSON.parse(run('check', 'Café run.yaml', '--json').stdout)).toEqual(good);

  writeFileSync(join(cwd, 'a.yaml'), story('In.').replace(/, portrait: \S+|, map: yard.txt/g, ''));
  const { status, stderr } = run('check', 'a.yaml');
  expect([status, stderr]).toEqual([1, 'a.yaml:9: missions.out.events[0].if.flag: Nothing sets the flag "never".\n']);
  const { games, missions } = JSON.parse(run('simulate', '--file', 'a.yaml', '--games', '2', '--json').stdout);
  expect([games, missions]).toMatchObject([
    4,
    [
      { scenario: 'in', wins: 2 },
      { scenario: 'out', games: 2 },
    ],
  ]);
});
