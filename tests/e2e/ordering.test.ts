import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { percent } from '../../src/engine/dice/odds.js';
import { outlookFor } from '../../src/simulation/outlook.js';
import { openStage, type Stage } from '../support/bot.js';
import {
  expectNoMishaps,
  hasButton,
  isLastPost,
  oneTurn,
  openGame,
  saying,
  settled,
  startGame,
} from '../support/play.js';
import { buttonsOf, fileOf, pingedBy, playerOf, selectsOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const ordersIn = (game) => game.waiting();

test('the invite link asks for no more than is needed', () => {
  const permissions = BigInt(/permissions=(\d+)/.exec(stage.output())![1]);
  const bits = Array.from({ length: 64 }, (_, bit) => bit).filter((bit) => permissions & (1n << BigInt(bit)));
  expect(bits).toEqual([10, 11, 15, 16, 29, 35, 36, 38, 51]);
});

test('the lobby follows who joins and leaves, and only its players can start it', async () => {
  const game = await openGame(stage, 2);
  const [, second, third, stranger] = stage.players;
  await game.command('game join', { name: 'Mara, Old Tom' }, third);
  await game.command('game leave', {}, second);
  const lobby = await game.waitFor(
    (message) => /Mara and Old Tom/.test(textOf(message)) && !textOf(message).includes(second.id) && message.pinned,
  );
  expect(lobby.id).toBe(game.lobby.id);
  expect(textOf(await stranger.click(lobby, 'Start'))).toMatch(/Only a player/);
  expect(textOf(await game.command('order', { text: 'still' }))).toMatch(/not started/);
  await game.command('game start', {}, third);

  const panel = await game.panel(third);
  const next = await third.click(panel, oneTurn(panel));
  expect(textOf(next)).toMatch(/Order saved for \*\*Mara\*\*[\s\S]*\*\*Old Tom\*\* · turn 1/);
  expect(textOf(await game.command('order', { text: 'old tom: stay still' }, third))).toMatch(/saved for \*\*Old Tom/);
  expect(textOf(await game.command('order', { text: 'still' }, third))).toMatch(/begin with the name: Mara or Old Tom/);
});

test('the lobby says how long the game should take, and how often it is won', async () => {
  const game = await openGame(stage, 1, { bots: 2, difficulty: 'hard' });
  const { medianTurns, chance } = outlookFor({
    ruleset: 'survivors',
    scenario: 'cross-town',
    difficulty: 'hard',
    players: 3,
  })!;
  expect(textOf(game.lobby)).toContain(
    `about ${medianTurns} turns. Playing with a party of 3, the bot wins about ${percent(chance)}`,
  );
});

test('a game can live in the forum post that it was typed in, one at a time', async () => {
  const [player] = stage.players;
  await player.command(player.postId, 'game new');
  await player.waitFor(player.postId, hasButton('Start'));
  expect(textOf(await player.command(player.postId, 'game new', { name: 'Two' }))).toMatch(/already open here/);
  expect(textOf(await stage.players[1].command(player.postId, 'game end'))).toMatch(/Only the game's master/);
  await player.command(player.postId, 'game end');
  expect(textOf(await player.command(player.postId, 'game new'))).toMatch(/is open in/);
});

test('a mistake in /game new names its cause and makes no thread', async () => {
  const [player] = stage.players;
  const before = player.threads().length;
  const refusal = async (options) => textOf(await player.command(player.channelId, 'game new', options));
  expect(await refusal({ deadline: 'soon' })).toMatch(/not a length of time/);
  expect(await refusal({ scenario: 'picnic' })).toMatch(/no survivors scenario called "picnic". Choose cross-town/);
  expect(await refusal({ file: { name: 'mine.json', data: Buffer.from('{"id": 4}') } })).toMatch(
    /has 7 mistakes\.\n• name: Give text/,
  );
  const file = { name: 'mine.json', data: readFileSync('tests/fixtures/scenarios/survivors/siege.json') };
  expect(await refusal({ scenario: 'picnic', file })).toMatch(/called "picnic"/);
  expect(await refusal({ map: { name: 'town.dd2vtt', data: Buffer.from('{"format":') } })).toMatch(/JSON/);
  expect(player.threads()).toHaveLength(before);
});

test('a group’s own scenario gives the game its name', async () => {
  const mine = {
    ...JSON.parse(readFileSync('tests/fixtures/scenarios/survivors/siege.json', 'utf8')),
    id: 'mill',
    name: 'The mill',
  };
  const game = await startGame(stage, 1, { file: { name: 'mine.json', data: Buffer.from(JSON.stringify(mine)) } });
  expect(await game.record()).toMatchObject({ name: 'The mill with Player 1', scenario: 'mill' });
  await game.playTurn();
  expect(textOf(await game.command('game status'))).toMatch(/^## The mill with Player 1\n.*your own scenario/);
});

test('a lone player with bot companions is the only one awaited', async () => {
  const game = await openGame(stage, 1);
  await game.players[0].click(game.lobby, 'Add bots');
  await game.command('game start');
  await game.takeBest();
  expect((await game.record()).seats).toHaveLength(3);
  expect(textOf(await game.latest())).toMatch(/^### Turn 1\n/);
});

test('a typed order is forgiving, can be changed, and says why it is illegal', async () => {
  const game = await startGame(stage, 2);
  const [player] = game.players;
  const choices = await player.autocomplete(game.threadId, 'order', { text: 'Wal' }, 'text');
  expect(choices.length).toBeGreaterThan(0);
  const cells = await player.autocomplete(game.threadId, 'order', { text: 'jog ' }, 'text');
  const cell = cells.map(({ value }) => /^jog ([a-z]+\d+)/i.exec(value)?.[1]).find(Boolean);
  expect(textOf(await game.command('order', { text: ` ${cell.toLowerCase()} ,JOG ` }))).toMatch(/Order saved/);
  expect(await ordersIn(game)).toEqual([expect.stringMatching(new RegExp(`jog ${cell}`, 'i'))]);
  expect(textOf(await game.command('order', { text: 'jog X24' }))).toMatch(/X24/);
  expect(await ordersIn(game)).toEqual([expect.stringMatching(/jog/)]);
  await game.command('order', { text: 'still' });
  expect(await ordersIn(game)).toEqual([expect.stringMatching(/still/)]);
});

test('words sent with an illegal order, or from a stale form, are still posted', async () => {
  const game = await startGame(stage, 2);
  const [, second] = game.players;
  const refusal = await game.command('order', { text: 'jog X24', say: 'Cover me' });
  expect(textOf(refusal)).toMatch(/X24.*Your words have been posted/);
  expect(await ordersIn(game)).toEqual([]);
  const form = await second.click(await game.panel(second), /^Type/);
  await game.waitFor(saying(/Cover me/));
  await game.playTurn();
  expect(textOf(await second.submit(form, { text: 'still', say: 'Wait for me' }))).toMatch(
    /moved on.*Your words have been posted/s,
  );
  await game.waitFor(saying(/Wait for me/));
});

test('menus build an order, which counts once it is confirmed', async () => {
  const game = await startGame(stage, 2);
  const [player] = game.players;
  let panel = await player.select(await game.panel(), 0, /^jog/i);
  while (!hasButton('Confirm')(panel)) panel = await player.select(panel, 0, selectsOf(panel)[0].options[0].label);
  expect(await ordersIn(game)).toEqual([]);
  await player.click(panel, 'Confirm');
  expect(await ordersIn(game)).toEqual([expect.stringMatching(/^jog /)]);
});

test('double taps, and the last two orders at once, resolve one turn once', async () => {
  const game = await startGame(stage, 2);
  const panels = await Promise.all(game.players.map((player) => game.panel(player)));
  await Promise.all([0, 1, 0, 1].map((index) => game.players[index].click(panels[index], oneTurn(panels[index]))));
  await settled(stage);
  expect(await game.record()).toMatchObject({ turn: 2, step: 2 });
  expect(await ordersIn(game)).toEqual([]);
  expect(game.posts()).toHaveLength(2);
});

test("an old turn's button orders nothing, and offers the current panel", async () => {
  const game = await startGame(stage, 1, { bots: 2 });
  const [player] = game.players;
  const [firstPost, oldPanel] = [await game.latest(), await game.panel()];
  await game.takeBest();
  for (const reply of [await player.click(oldPanel, /^C: /), await player.click(firstPost, 'Orders')]) {
    expect(textOf(reply)).toMatch(/moved on[\s\S]*turn 2/);
    expect(hasButton(/^A: /)(reply)).toBe(true);
  }
  expect((await game.record()).turn).toBe(2);
});

test("someone else's button, and another server's game id, change nothing", async () => {
  const game = await startGame(stage, 2);
  const [post, theirs] = [await game.latest(), buttonsOf(await game.panel())[0].custom_id];
  expect(textOf(await game.players[1].press(post, theirs))).toMatch(/not yours/);
  expect(textOf(await stage.players[5].press(post, theirs))).toMatch(/no seat/);
  const abroad = playerOf(stage.playground, 0, 1);
  const anchor = await abroad.command(abroad.channelId, 'roll', { dice: '1d6' });
  for (const id of [theirs, ...buttonsOf(post).map((button) => button.custom_id)]) {
    expect(textOf(await abroad.press(anchor, id))).toMatch(/not on this server/);
  }
  expect(await ordersIn(game)).toEqual([]);
});

test('names and speech stay text: no pings, no markdown, no script', async () => {
  const game = await openGame(stage, 1, { name: '<script>x</script> **big**' });
  const [first, second] = stage.players;
  await game.command('game join', { name: '@everyone **b** 🧟' });
  await game.command('game join', { name: '\u202eשלום <script>' }, second);
  await game.command('game start');
  await game.command('order', {
    text: 'still',
    say: `# hi @here <@${stage.players[4].id}> ||x|| [a](http://a.example)`,
  });
  const modal = await second.click(await game.panel(second), 'Type or speak');
  await second.submit(modal, { text: 'still', say: '<script>alert(1)</script>' });
  const post = await game.latest();
  expect(textOf(post)).toContain('**@\u200beveryone \\*\\*b\\*\\* 🧟**');
  expect(textOf(await game.waitFor(saying(/# hi/)))).toContain(
    '\\# hi @\u200bhere @someone \\|\\|x\\|\\| \\[a\\](http\\://a.example)',
  );
  expect(textOf(post)).toContain('\u2068שלום\u2069 \\<script>');
  expect(textOf(post)).not.toContain('\u202e');
  expect(pingedBy(stage.playground, post).sort()).toEqual([first.id, second.id].sort());
  const page = fileOf(stage.playground, await game.command('game export')).toString();
  expect(page).toContain('&lt;script&gt;alert(1)');
  expect(page).not.toContain('<script');
});

test('the Dice button shows each die, and leads to its rule', async () => {
  const game = await startGame(stage, 1, { bots: 2 });
  const [player] = game.players;
  await game.command('gm spawn', {
    kind: 'walker',
    at: /, ([A-Z]+\d+)›/.exec((await player.autocomplete(game.threadId, 'map', { at: 'player' }, 'at'))[0].name)![1],
    count: 3,
  });
  await game.command('order', { text: 'still' });
  const dice = await player.click(await game.latest(), 'Dice');
  expect(textOf(dice)).toMatch(/\*\*\d+\*\*, needing \d+ or less.* `S\d+`/);
  expect(textOf(await player.select(dice, /rule/, /^S24/))).toMatch(/^### S24/);
});

test('/rules finds a rule by id, by word and despite a typo', async () => {
  const [player] = stage.players;
  for (const search of ['s 21', 'Shotgun', 'shotgn']) {
    expect(textOf(await player.command(player.channelId, 'rules', { search }))).toMatch(/shotgun/i);
  }
  expect((await player.autocomplete(player.channelId, 'rules', { search: 'S12' }, 'search'))[0].value).toBe('S12');
  expect(textOf(await player.command(player.channelId, 'rules', { search: 'zzzzqq' }))).toMatch(/No rule/);
});

test('/map centres, zooms, overlays and speaks', async () => {
  const game = await startGame(stage, 2);
  const looks = [
    {},
    { at: 'x 24' },
    { zoom: 'whole' },
    ...['move', 'sight', 'threat'].map((overlay) => ({ overlay, at: 'player 2' })),
  ];
  const pictures = new Set();
  for (const look of looks) pictures.add(fileOf(stage.playground, await game.command('map', look)).toString('base64'));
  expect(pictures.size).toBe(looks.length);
  const words = await game.command('map', { text: true });
  expect(words.attachments).toEqual([]);
  expect(textOf(words)).toMatch(/Player 2/);
  expect(textOf(await game.command('map', { floor: 3 }))).toMatch(/no floor 3/);
  expect(textOf(await game.command('map', { at: 'ZZ99' }))).toMatch(/off the map/);
  expect(textOf(await game.command('game replay'))).toMatch(/No turn has been played/);
});

test('/roll shows each die, knows a survivor’s stats, can be private and loses nothing', async () => {
  const game = await startGame(stage, 1);
  const roll = (dice, more = {}) => game.command('roll', { dice, ...more });
  expect((await roll('2d6+3')).flags & 64).toBe(0);
  expect((await roll('2d6+3', { private: true })).flags & 64).toBe(64);
  expect(textOf(await roll('1d20<=SKILL'))).toMatch(/\d+%/);
  expect(textOf(await roll('999999999d6'))).toMatch(/at most|limit/i);
  const long = await roll('1000d1000');
  expect(fileOf(stage.playground, long).toString().match(/\d+/g)!.length).toBeGreaterThan(1000);
});

test('/help, /game status and /game end answer, and the end reveals the seed', async () => {
  const game = await startGame(stage, 2);
  expect(textOf(await game.command('help'))).toMatch(/\/game new/);
  await game.takeBest();
  expect(textOf(await game.command('game status'))).toContain(`waiting for <@${game.players[1].id}>.`);
  expect(JSON.parse(fileOf(stage.playground, await game.command('game export'), 1).toString())).toMatchObject({
    seed: null,
  });
  await game.command('game end');
  expect(textOf(await game.waitFor(isLastPost))).toMatch(/seed was `a fixed seed`/);
  expect(textOf(await game.command('order', { text: 'still' }))).toMatch(/is over/);
});

test('blood stays where a figure fell', async () => {
  const game = await startGame(stage, 2);
  const look = async (at: string) => fileOf(stage.playground, await game.command('map', { at, zoom: 'close' }));
  const at = /, (\w+)›/.exec(
    (await game.players[0].autocomplete(game.threadId, 'map', { at: 'Player 1' }, 'at'))[0].name,
  )![1];
  const before = await look(at);
  await game.command('gm spawn', { kind: 'crawler', at });
  const crawlers = await game.players[0].autocomplete(game.threadId, 'map', { at: 'crawler' }, 'at');
  await game.command('gm remove', { figure: crawlers.at(-1).value });
  expect((await look(at)).equals(before)).toBe(false);
});

test('a group’s own picture becomes the map, and is kept with its game', async () => {
  const data = await sharp({ create: { width: 900, height: 720, channels: 3, background: '#d020d0' } })
    .png()
    .toBuffer();
  const game = await startGame(stage, 1, { map: { name: 'yard.png', data }, cells: '30 x 24', bots: 1 });
  await stage.restart();
  expect(textOf(await game.command('map', { text: true }))).toMatch(/30 by 24 cells/);
  const picture = fileOf(stage.playground, await game.command('map', { at: 'Player 1' }));
  const [red, green] = (await sharp(picture).stats()).channels;
  expect(red.mean).toBeGreaterThan(green.mean * 1.3);
});

test('a portrait from /me is on the record sheet, and a file that is no picture is refused', async () => {
  const game = await startGame(stage, 1);
  const sheet = async () => fileOf(stage.playground, await game.command('sheet'));
  const before = await sheet();
  expect(textOf(await game.command('me', { portrait: { name: 'me.png', data: Buffer.from('words') } }))).toMatch(
    /picture|image/i,
  );
  expect((await sheet()).equals(before)).toBe(true);
  const data = await sharp({ create: { width: 64, height: 64, channels: 3, background: '#20d0d0' } })
    .jpeg()
    .toBuffer();
  await game.command('me', { portrait: { name: 'me.jpg', data } });
  expect((await sheet()).equals(before)).toBe(false);
});

test('/game print posts the PDF', async () => {
  const [player] = stage.players;
  const reply = await player.command(player.channelId, 'game print', { paper: 'letter' });
  expect(reply.attachments[0].filename).toMatch(/letter\.pdf$/);
  expect(fileOf(stage.playground, reply).toString('latin1')).toMatch(/^%PDF[\s\S]*MediaBox \[0 0 612 792\]/);
});

test('/game print in a game’s thread prints that game, or says that it cannot', async () => {
  const game = await startGame(stage, 1, { scenario: 'sweep' });
  const print = (where, options = {}) => where.players[0].command(where.threadId, 'game print', options);
  const whole = await print(game);
  expect([textOf(whole), whole.attachments[0].filename]).toEqual([
    expect.stringMatching(/^Sweep/),
    'survivors-game-a4.pdf',
  ]);
  expect(textOf(await print(game, { what: 'sheets' }))).toMatch(/^Record sheets/);
  expect(textOf(await print(await startGame(stage, 1, { ruleset: 'mayhem' })))).toContain('cannot be printed');
});

test('/help leads to the privacy page', async () => {
  const [player] = stage.players;
  const page = await player.click(await player.command(player.channelId, 'help'), 'Privacy');
  expect(textOf(page)).toMatch(/^## Privacy\n[\s\S]*### What is stored/);
});
