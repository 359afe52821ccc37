import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { campIn } from '../support/camp.js';
import { expectNoMishaps, gameIn, hasButton, saying, settled, threadIn } from '../support/play.js';
import { attachmentsOf, fileOf, textOf } from '../support/player.js';

let stage: Stage;
let game: ReturnType<typeof gameIn>;
beforeAll(async () => {
  stage = await openStage();
  const players = stage.players.slice(1, 3);
  game = gameIn(
    stage,
    threadIn(await players[0].command(players[0].channelId, 'campaign new', { name: 'The Wake' })),
    players,
  );
  for (const [index, name] of ['Ada', 'Bo'].entries()) await game.command('campaign recruit', { name }, players[index]);
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const altOf = (message) => attachmentsOf(message)[0].description;
const square = async (background: string) => ({
  name: 'face.png',
  data: await sharp({ create: { width: 64, height: 64, channels: 3, background } })
    .png()
    .toBuffer(),
});
const [CYAN, MAGENTA] = ['00ffff', 'ff00ff'];

async function has(colour: string, message): Promise<boolean> {
  const pixels = await sharp(fileOf(stage.playground, message)).removeAlpha().raw().toBuffer();
  const wanted = Buffer.from(colour, 'hex');
  for (let at = 0; at < pixels.length; at += 3)
    if (wanted.every((value, channel) => Math.abs(pixels[at + channel] - value) < 24)) return true;
  return false;
}

test('K2, K6 the region heads the camp’s post and is /map, and leads to the haven and the sheets', async () => {
  const [ada] = game.players;
  const post = await campIn(stage, game.threadId).post();
  expect(altOf(post)).toMatch(/a map of the region/);
  expect(altOf(await game.command('map'))).toMatch(/a map of the region/);
  expect(textOf(await game.command('map', { text: true }))).toMatch(/Threat 0 of \d+[\s\S]*Open: /);
  const haven = await ada.click(post, 'Haven');
  expect(altOf(haven)).toMatch(/Nothing is built yet\. The party: Ada, Bo/);
  const sheet = await ada.click(haven, 'Sheets');
  expect(altOf(sheet)).toMatch(/^The record sheet of Ada/);
  expect(altOf(await ada.select(sheet, 0, 'Bo'))).toMatch(/^The record sheet of Bo/);
});

test('K18 a character’s own picture comes before their player’s, and only their player can change it', async () => {
  const [ada, bo] = game.players;
  const sheet = () => game.command('sheet', { name: 'Ada' });
  const generated = fileOf(stage.playground, await sheet());
  expect(fileOf(stage.playground, await ada.click(await sheet(), 'Another face')).equals(generated)).toBe(false);
  await game.command('me', { portrait: await square(`#${CYAN}`) });
  expect(await has(CYAN, await sheet())).toBe(true);
  const face = await square(`#${MAGENTA}`);
  expect(textOf(await game.command('sheet', { name: 'Ada', face }, bo))).toMatch(/Only Ada’s player/);
  expect(textOf(await game.command('sheet', { face: { name: 'a.png', data: Buffer.from('words') } }))).toMatch(
    /could not be read/,
  );
  expect(await stage.sql('SELECT userId FROM Face')).toEqual([]);
  const own = await game.command('sheet', { face });
  expect([await has(MAGENTA, own), await has(CYAN, own)]).toEqual([true, false]);
});

test('K5, K18 the face is on the token, the book quotes the game, and forgetting erases both', async () => {
  const [ada, bo] = game.players;
  const camp = campIn(stage, game.threadId);
  await game.command('campaign next');
  for (const player of game.players) await camp.answerAll(player);
  await game.waitFor(saying(/The vote goes to/));
  await game.command('game start');
  expect(await has(MAGENTA, await game.latest())).toBe(true);
  await game.command('order', { text: 'still', say: 'Mind <the> gap' });
  await game.command('order', { text: 'still' }, bo);
  await game.lapse();
  await game.command('game end');
  const read = async (message, index = 0) => fileOf(stage.playground, await message, index).toString();
  await settled(stage);
  await ada.click(await game.command('campaign end'), /End/);
  await settled(stage);
  const post = await game.waitFor(hasButton('Another story'));
  expect(await read(bo.click(post, 'The book'))).toMatch(
    /id="c1"[\s\S]*<img alt="(Turn|The start)[\s\S]*Mind &lt;the&gt; gap/,
  );
  const outsider = stage.players[3];
  const outside = await read(outsider.command(outsider.channelId, 'campaign export'), 2);
  expect([outside.includes('id="c1"'), outside.includes('Mind')]).toEqual([true, false]);

  await ada.click(await game.command('me', { forget: true }), 'Forget me');
  expect(await stage.sql('SELECT userId FROM Face')).toEqual([]);
  expect(await read(game.command('campaign export', {}, bo), 2)).not.toContain('Mind');
});
