import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { cellName } from '../../src/engine/board/cell-names.js';
import { allCells, cellsOf, rangeToNearest } from '../../src/engine/board/cells.js';
import { seededDice } from '../../src/engine/dice/dice.js';
import { giveRoles } from '../../src/playground/admin.js';
import { gameInThread } from '../../src/store/games.js';
import { Store } from '../../src/store/store.js';
import { Position } from '../../src/table/position.js';
import { openStage, type Stage } from '../support/bot.js';
import { campIn } from '../support/camp.js';
import { hasOpenApi, openApiProblems } from '../support/openapi.js';
import { eventually, gameIn, hasButton, openGame, saying, settled, threadIn } from '../support/play.js';
import { attachmentsOf, fileOf, pingedBy, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
afterEach(async () => {
  await settled(stage);
  stage.faults.clear();
  expect([...stage.errors(), ...(hasOpenApi ? openApiProblems(stage.playground.requests.splice(0)) : [])]).toEqual([]);
});

/** Player 1 tells the story, and the next two play. */
async function toldGame(options = {}) {
  const game = await openGame(stage, 3, { difficulty: 'easy', ...options });
  const [teller, ann, bob] = game.players;
  expect(textOf(await game.command('story begin'))).toMatch(/You are the storyteller/);
  await game.command('game start');
  await game.latest();
  const ask = async (name, given = {}, player = teller) => textOf(await game.command(name, given, player));
  return { ...game, teller, ann, bob, ask };
}

/** A cell far from the party on which the first of the ruleset's zombies can be spawned. */
const farCell = (threadId: string) =>
  Store.peek(stage.database, async (db) => {
    const position = await Position.load(db, (await gameInThread(db, threadId))!);
    const [{ ruleset }, state] = [position, Position.stateIn(position)];
    const { board, tokens } = ruleset.scene(position.view('revealed'));
    const party = cellsOf(tokens.filter(({ role }) => role === 'friend'));
    const spawn = (cell) => ({ kind: 'spawn', what: ruleset.spawnable[0], cell, count: 1 }) as const;
    const cell = allCells(board)
      .sort((a, b) => rangeToNearest(board, party, b) - rangeToNearest(board, party, a))
      .find((at) => ruleset.intervene(state, spawn(at), 'revealed', seededDice('far', 'cell')).ok);
    return { at: cellName(board, cell!), kind: ruleset.spawnable[0] };
  });

/** A message's words, labels, alt texts and the bytes of its files. */
const bytesOf = (message): string[] => [
  textOf(message),
  JSON.stringify(message.components.map((part) => JSON.stringify(part).match(/"(label|placeholder)":"[^"]*"/g))),
  ...attachmentsOf(message).flatMap(({ description }, index) => [
    description ?? '',
    fileOf(stage.playground, message, index).toString('latin1'),
  ]),
];

/** The answer to everything that a player can ask about the game. */
async function allShownTo(game, player, post, isWhole: boolean) {
  const typed = (name, options, focused) => player.autocomplete(game.threadId, name, options, focused);
  const answers = [
    await player.click(post, 'Dice'),
    await player.click(post, 'Catch me up'),
    await player.click(post, 'Orders'),
    await game.command('game status', {}, player),
    await game.command('map', { zoom: 'whole' }, player),
    await game.command('map', { text: true }, player),
    await game.command('story secrets', {}, player),
    await game.command('story desk', {}, player),
    ...(isWhole ? [await game.command('game export', {}, player)] : []),
    ...(isWhole ? [await game.command('game replay', { whole: true }, player)] : []),
  ];
  const suggestions = [
    await typed('map', { at: '' }, 'at'),
    await typed('order', { text: '' }, 'text'),
    await typed('say', { as: '' }, 'as'),
    await typed('gm spawn', { kind: '' }, 'kind'),
    await typed('gm remove', { figure: '' }, 'figure'),
    await typed('story reveal', { at: '' }, 'at'),
  ];
  return [...answers.flatMap(bytesOf), JSON.stringify(suggestions)];
}

const SECRETS = /Butcher|ambush 1|cellar key|the traitor|Unseen/;

test('an ambush, a whisper and a conversation reach nobody that they should not, until the game is over', async () => {
  const game = await toldGame();
  const { teller, ann, bob, ask, threadId } = game;
  // Moderating a server shows nothing more.
  giveRoles(stage.playground.world, stage.playground.world.guilds[0], bob.id, ['ManageGuild']);
  await game.playTurn();
  const post = await game.latest();
  const before = await allShownTo(game, bob, post, true);
  const thread = () =>
    bob
      .messages(threadId)
      .filter(({ interaction_metadata: asked }) => !asked)
      .map(textOf);
  const posted = await settled(stage).then(thread);

  const { at } = await farCell(threadId);
  expect(await ask('gm spawn', { kind: 'runner', count: 6, at })).toMatch(/unannounced[\s\S]*adds 6 × runner/);
  await ask('gm spawn', { kind: 'walker', name: 'the Butcher', toughness: 14, at });
  const [{ value: butcher }] = await teller.autocomplete(threadId, 'gm edit', { figure: 'Butcher' }, 'figure');
  expect(await ask('gm edit', { figure: butcher, field: 'skill', value: 12 })).toMatch(/unannounced/);
  expect(await ask('gm spawn', { kind: 'person', name: 'the traitor', at })).toMatch(/lie in wait as ambush 1/);
  expect(await ask('story whisper', { to: 'player 2', text: 'You have the *cellar key*.' })).toMatch(/to \*\*Player 2/);
  await ask('story note', { text: 'Voss is the traitor.' });
  await settled(stage);

  expect(thread()).toEqual(posted);
  expect(await allShownTo(game, bob, post, true)).toEqual(before);
  expect(textOf(ann.dms().at(-1))).toContain('To Player 2 alone: You have the *cellar key*.');
  const recap = await ann.click(post, 'Catch me up');
  expect(textOf(await ann.click(recap, /For your eyes only/))).toMatch(/^(?![\s\S]*traitor)[\s\S]*cellar key/);
  expect(await ask('story secrets')).toMatch(/cellar key[\s\S]*the traitor/);
  expect(await ask('story desk')).toContain(`ambush 1: 1 × the traitor, at ${at}`);
  expect(await ask('map', { text: true, at })).toMatch(/Butcher/);
  const replay = await game.command('game replay', { whole: true });
  expect(before).toContain(bytesOf(replay).at(-1));

  await ask('say', { as: 'Dr Voss', text: 'Who goes *there*?' });
  await ask('say', { text: 'Friends.' }, ann);
  await ask('say', { as: 'dr voss', text: 'Come in.' });
  expect(await ask('say', { as: 'Player 3', text: 'I confess.' })).toMatch(/a player’s to speak for/);
  const picture = await sharp({ create: { width: 2000, height: 100, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await ask('gm narrate', { text: 'The door **opens**.', picture: { name: 'door.png', data: picture } });
  const narration = await game.waitFor(saying(/The door \*\*opens/));
  expect((await sharp(fileOf(stage.playground, narration)).metadata()).width).toBe(1280);
  expect(
    bob
      .messages(threadId)
      .filter(hasButton('⋯'))
      .map(({ author }) => author.username)
      .slice(0, 3),
  ).toEqual(['Dr Voss (Player 1)', 'Player 2', 'Dr Voss (Player 1)']);

  // Where direct messages are closed, the thread has only a button.
  stage.faults.closeDms(ann.id);
  await ask('story whisper', { to: 'Player 2', as: 'Dr Voss', text: 'Bring the cellar key.' });
  const knock = await game.waitFor(hasButton('Read'));
  expect(textOf(await bob.click(knock, 'Read'))).toBe('That is not for you.');
  expect(textOf(await ann.click(knock, 'Read'))).toContain('**Dr Voss**: Bring the cellar key.');

  // The role is lost with being master. Neither master then sees what was hidden, and the old one gets no seat.
  await ask('gm handover', { to: bob.id }, bob);
  expect(await ask('map', { text: true, at })).not.toMatch(SECRETS);
  expect(await ask('game join')).toMatch(/can have no seat/);
  expect(await ask('gm replace', { seat: 'Player 2', with: teller.id }, bob)).toMatch(/can have no seat/);
  expect(await ask('story begin', {}, bob)).toMatch(/never have one in this game again/);
  expect((await allShownTo(game, bob, post, true)).join()).not.toMatch(SECRETS);
  expect(JSON.stringify([bob.messages(threadId), bob.dms()])).not.toMatch(SECRETS);
  expect(thread().filter((words) => /is now the storyteller/.test(words))).toHaveLength(1);

  await ask('game end', {}, bob);
  const exported = await game.command('game export', {}, ann);
  for (const file of [0, 1].map((index) => fileOf(stage.playground, exported, index).toString()))
    for (const secret of [
      `adds 6 × runner at ${at}`,
      'the Butcher',
      'ambush 1',
      'cellar key',
      'Voss is the traitor',
      'Come in.',
    ])
      expect(file).toContain(secret);
  expect(await ask('gm narrate', { text: 'And so it ended.' }, bob)).toMatch(/Narrated/);
  await teller.click(await game.command('me', { forget: true }), 'Forget me');
  await eventually(async () => expect(await stage.sql('SELECT spans FROM Secret')).toEqual([]));
});

test.each(['cards', 'commandos', 'mayhem', 'lab-raid'])(
  'in %s an ambush waits unseen, and a turn for their word',
  async (ruleset) => {
    const game = await toldGame({ ruleset });
    const { teller, ann, ask, threadId } = game;
    // The bunker is set up first.
    if (ruleset === 'lab-raid') await ask('gm resolve');
    const post = await game.latest();
    const before = await allShownTo(game, ann, post, false);
    const { at, kind } = await farCell(threadId);
    expect(await ask('gm spawn', { kind, at, name: 'the Butcher' })).toMatch(/lie in wait as ambush 1/);
    await ask('story whisper', { to: 'Player 3', text: 'You have the cellar key.' });
    await settled(stage);
    expect(await allShownTo(game, ann, post, false)).toEqual(before);
    for (const { id } of [{ id: threadId }, ...Object.values<any>((await game.record()).threads)])
      expect(JSON.stringify(ann.messages(id))).not.toMatch(SECRETS);
    expect(await ask('story reveal', { at: 'ambush 1' })).toMatch(/The players are told/);
    expect(textOf(await game.latest())).toMatch(/The Butcher appears/);

    await ask('story hold');
    const { turn } = await game.record();
    await ask('gm resolve');
    const waiting = await teller.waitFor(threadId, saying(/waits for the storyteller’s word/));
    expect(await game.record()).toMatchObject({ turn });
    await teller.click(await teller.click(waiting, 'Storyteller’s desk'), 'Post the turn');
    expect((await game.record()).turn).toBeGreaterThan(turn);
  },
);

test('a test, a choice and a held turn are each settled by a button or else at their deadline', async () => {
  const game = await toldGame({ deadline: 'off' });
  const { teller, ann, bob, ask, threadId } = game;
  const overdue = () => stage.tamper(threadId, 'telling.asks[0].deadline', 1);
  const outcomes = { pass: 'The lock gives.', fail: 'The pick snaps.' };
  expect(await ask('story test', { to: 'Player 2', of: 'charm', text: 'Pick it.' })).toMatch(
    /Give skill, health, morale or a chance/,
  );
  await ask('story test', { to: 'Player 2', of: 'Skill', text: 'Pick the lock.', ...outcomes });
  const trial = await game.waitFor(hasButton('Roll'));
  expect(pingedBy(stage.playground, trial)).toEqual([ann.id]);
  expect(textOf(await bob.click(trial, 'Roll'))).toMatch(/is for Player 2/);
  const passed = /a pass/.test(textOf(await ann.click(trial, 'Roll')));
  expect(textOf(await game.waitFor(saying(/The (lock gives|pick snaps)/)))).toContain(
    passed ? outcomes.pass : outcomes.fail,
  );
  expect(JSON.stringify(bob.messages(threadId))).not.toContain(passed ? outcomes.fail : outcomes.pass);
  await ask('story test', { to: 'Player 3', of: '60%', text: 'Jump.' });
  await game.waitFor(saying(/a 60% chance/));
  await overdue();
  await game.waitFor(saying(/Player 3\*\* tests luck, and rolls \d+ on 1d100/));

  await ask('story choice', { text: 'Which way?', first: 'The bridge', second: 'The ford' });
  const choice = await game.waitFor(hasButton('The ford'));
  expect(textOf(await teller.click(choice, 'The ford'))).toMatch(/Only the players/);
  for (const player of [ann, bob]) await player.click(choice, 'The ford');
  await game.waitFor(saying(/by 2 of 2 votes: \*\*The ford/));
  await ask('story choice', { text: 'And then?', first: 'Rest', second: 'Run' });
  await game.waitFor(hasButton('Run'));
  await overdue();
  await game.waitFor(saying(/the first stands: \*\*Rest/));

  await ask('story hold', { turns: 'every' });
  for (const player of [ann, bob]) await game.takeBest(player);
  expect(await ask('game status', {}, bob)).toMatch(
    /Turn 1: the orders are in, and wait for the storyteller’s word. Deadline/,
  );
  const desk = await game.command('story desk');
  await teller.submit(await teller.click(desk, 'Narrate…'), { words: 'A crow lifts off the roof.' });
  await teller.click(await game.command('story desk'), 'Post the turn');
  const foreseen = textOf(desk).split('goes like this:**\n')[1].split('\n');
  for (const line of foreseen.filter((one) => one.startsWith('**Player')))
    expect(textOf(await game.latest())).toContain(line);
  expect(bob.messages(threadId).map(textOf).join()).toMatch(/A crow lifts[\s\S]*### Turn 1/);
  await ask('gm resolve');
  await game.waitFor(saying(/Turn 2 waits for the storyteller/));
  expect((await game.record()).clock.deadline).toBeLessThanOrEqual(Date.now() + 86_400_000);
  await game.lapse();
  await ask('gm resolve');
  expect(await game.record()).toMatchObject({ turn: 4, phase: 'playing' });
});

test('a storyteller’s tools are the pack’s effects, and a pack’s whisper reaches its player alone', async () => {
  const mission = { like: 'salvage', fitted: false, encounters: 0 };
  const events = [{ when: { turn: 2 }, do: [{ whisper: { who: 'party', text: 'The cellar key is yours.' } }] }];
  const pack = {
    pack: 'own',
    name: 'Own',
    ruleset: 'survivors',
    units: { ogre: { name: 'the Ogre', like: 'walker' } },
  };
  const file = {
    name: 'own.yaml',
    data: Buffer.from(stringify({ ...pack, missions: { own: { ...mission, events } } })),
  };
  const game = await toldGame({ file });
  const { ann, bob, ask, threadId } = game;
  const at = 'Player 2';
  expect(await ask('gm spawn', { kind: 'ogre', at, seen: true })).toMatch(/The Ogre appears/);
  expect(await ask('story aim', { to: 'destroy', what: 'the Ogre' })).toMatch(/New aim/);
  expect(await ask('gm hurt', { figure: 'party' })).toMatch(/Player 2 and Player 3 are hurt/);
  expect(await ask('gm heal', { figure: at })).toMatch(/Player 2 is patched up/);
  expect(await ask('story give', { item: 'medicine', count: 2 })).toMatch(/gains 2 × medicine/);
  expect(await ask('story give', { item: 'dressing', figure: at })).toMatch(/Player 2 gains the dressing/);
  expect(await ask('story give', { item: 'piano', figure: at })).toMatch(/cannot change hands/);
  expect(await ask('story terrain', { at, is: 'rubble' })).toMatch(/now rubble/);
  expect(await ask('story alarm', { by: 3 })).toMatch(/noise carries/);
  expect(await ask('story threat', { by: 1 })).toMatch(/only in a campaign/);
  expect(await ask('story alarm', { by: 3 }, ann)).toMatch(/Only the storyteller/);
  await ask('gm resolve');
  await bob.waitFor(bob.dmId, saying(/To Player 3 alone: The cellar key is yours/));
  expect(JSON.stringify(stage.players[3].messages(threadId))).not.toMatch(/cellar key/);

  await ask('story resign');
  expect(await ask('gm spawn', { kind: 'ogre', at })).toBe('Done, and announced.');
  expect(await ask('gm hurt', { figure: at })).toBe('Done, and announced.');
  expect(textOf(await game.latest())).toMatch(/Game master \*\*Player 1\*\* hurts Player 2/);
});

/** 30 cells by 12, with the start at one end and the way out at the other. */
const YARD = Array.from({ length: 12 }, (_, row) => ({ 0: `${'.'.repeat(20)}E`, 6: `S${'.'.repeat(28)}O` })[row] ?? '')
  .map((row) => row.padEnd(30, '.'))
  .join('\n');

test('in a campaign they run the camp, and bring the next mission and its map', async () => {
  const [teller, ann] = stage.players.slice(4);
  const threadId = threadIn(await teller.command(teller.channelId, 'campaign new', { difficulty: 'easy' }));
  const [game, camp] = [gameIn(stage, threadId, [teller, ann]), campIn(stage, threadId)];
  const ask = async (name, given = {}, player = teller) => textOf(await game.command(name, given, player));
  await ask('campaign recruit', { name: 'Hugh' });
  await teller.click(await game.command('story begin'), /Stop playing/);
  await ask('table invite', { player: ann.id });
  await ask('campaign recruit', { name: 'Ann' }, ann);
  expect(await ask('campaign recruit')).toMatch(/A storyteller has no survivor/);

  expect(await ask('gm narrate', { text: 'Rain on the roof.' })).toMatch(/Narrated/);
  expect(await ask('story give', { item: 'medicine', count: 3 })).toMatch(/medicine \+3/);
  expect(await ask('gm hurt', { figure: 'ann' })).toMatch(/Ann\*\* is hurt/);
  expect(await ask('story do', { effect: 'bond', figure: 'Ann', what: 'Hugh', by: 2 })).toMatch(/^Done/);
  expect(await ask('story do', { effect: 'build', what: 'a moat' })).toMatch(/is not a facility/);
  expect(await ask('story door', { at: 'K12', is: 'open' })).toMatch(/only in a mission/);
  await ask('story threat', { by: 2 });
  expect((await camp.record()).story.threat).toBe(2);
  await ask('story whisper', { to: 'Ann', text: 'Hugh has the cellar key.' });
  await ann.waitFor(ann.dmId, saying(/Hugh has the cellar key/));
  await ask('story test', { to: 'Ann', of: 'skill', text: 'Mend the pump.' });
  expect(textOf(await ann.click(await game.waitFor(hasButton('Roll')), 'Roll'))).toMatch(/Ann tests skill/);
  await ask('story choice', { text: 'Who keeps watch?', first: 'Hugh', second: 'Nobody' });
  await game.waitFor(hasButton('Nobody'));
  await stage.sql(
    `UPDATE Campaign SET record = json_set(record, '$.telling.asks[0].deadline', 1), revision = revision + 1,
     wakeAt = '2000-01-01T00:00:00.000+00:00' WHERE threadId = ?`,
    threadId,
  );
  await game.waitFor(saying(/the first stands: \*\*Hugh/));

  await ask('campaign next');
  const missions = { mill: { name: 'The old mill', like: 'cross-town', fitted: false } };
  const file = {
    name: 'mill.yaml',
    data: Buffer.from(stringify({ pack: 'mill', name: 'Mill', ruleset: 'survivors', missions })),
  };
  const map = { name: 'yard.txt', data: Buffer.from(YARD) };
  expect(await ask('story next', { file, map })).toMatch(/The next mission is \*\*The old mill/);
  await camp.answerAll(ann);
  await eventually(async () => expect(await game.record()).toMatchObject({ scenario: 'mill', masterId: teller.id }));
  expect(await ask('game join')).toMatch(/can have no seat/);
  await ask('game start', {}, ann);
  expect(await ask('map', { at: 'ZZ99' })).toMatch(/runs from A1 to AD12/);
  await ask('story note', { text: 'Hugh is the traitor.', lasting: true });
  expect(await ask('story do', { effect: 'win', what: 'The wheel turns again.' })).toMatch(/^Done/);
  expect((await camp.record()).story.chapters).toMatchObject([{ title: 'The old mill', isWon: true }]);
  expect((await camp.record()).council.offers.join()).not.toContain('_');

  const exported = async () => bytesOf(await game.command('campaign export', {}, ann)).join();
  expect([await exported(), bytesOf(await game.command('game export', {}, ann))].join()).not.toMatch(SECRETS);
  await teller.click(await game.command('campaign end'), /End/);
  expect(await exported()).toMatch(/Hugh has the cellar key[\s\S]*Hugh is the traitor/);
});
