import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { groundAt } from '../../src/engine/board/board.js';
import { Store } from '../../src/store/store.js';
import { Position } from '../../src/table/position.js';
import { openStage, type Stage } from '../support/bot.js';
import { expectNoMishaps, gameIn, hasButton, saying, settled, threadIn } from '../support/play.js';
import { attachmentsOf, textOf } from '../support/player.js';
import { cellNamed } from '../support/sketch.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

async function open(name: string, content: object, options = {}) {
  const [master] = stage.players;
  const map = { name, data: Buffer.from(JSON.stringify(content)) };
  const panel = await master.command(master.channelId, 'game new', { map, ...options });
  const game = gameIn(stage, threadIn(panel), [master]);
  return { master, panel, game, lobby: await game.waitFor(hasButton('Change the map')) };
}

test('a beach is shown with its odds, its sea is blocked off and its start moved, and it is played so', async () => {
  const picture = sharp({ create: { width: 300, height: 80, channels: 3, background: '#2a9' } });
  const image = (await picture.extend({ bottom: 80, background: '#db8' }).png().toBuffer()).toString('base64');
  const { master, panel, game, lobby } = await open('beach.dd2vtt', {
    resolution: { map_size: { x: 30, y: 16 } },
    image,
  });
  expect(textOf(lobby)).toMatch(/party of [2-9], won \d+ of 30 games.*\n.*Start [A-Z]+(9|1\d) /);
  expect(attachmentsOf(lobby)).toHaveLength(1);
  expect(textOf(await stage.players[1].click(lobby, 'Change the map'))).toMatch(/Only the game's master/);

  const wet = await master.click(panel, 'Make the blue water');
  const edit = async (values) => textOf(await master.submit(await master.click(wet, /^Move marks/), values));
  expect(await edit({ start: 'C2' })).toMatch(/Nobody can stand at C2/);
  await edit({ start: 'b 14', solid: 'K10–L11' });
  await game.waitFor(saying(/Start B14/));

  expect(textOf(await master.click(lobby, 'Start'))).toMatch(/party of 1, won/);
  await game.latest();
  const record = await game.record();
  const state = Position.stateIn(await Store.peek(stage.database, (db) => Position.load(db, record)));
  const { board } = state;
  expect(['C2', 'L10', 'M10'].map((name) => groundAt(board, cellNamed(board, name)))).toEqual([
    'water',
    'rock',
    'pavement',
  ]);
  expect(state).toMatchObject({ start: cellNamed(board, 'B14') });
  expect(board.origin).toBeUndefined();
  await settled(stage);
  expect(attachmentsOf(await game.waitFor(saying(/dice commitment[^\n]*$/)))).toEqual([]);
});

test('a Tiled map says what it ignored, and a menu gives that layer a role', async () => {
  const data = Array.from({ length: 24 * 10 }, (_, at) => (at % 24 === 12 && at > 72 ? 1 : 0));
  const layers = [{ name: 'Fringe: 1', data }];
  const { master, panel, game } = await open('a.tmj', { width: 24, height: 10, tilewidth: 8, tileheight: 8, layers });
  expect(textOf(panel)).toMatch(/Layers ignored: Fringe: 1/);
  await master.select(await master.select(panel, /layer holds/, 'Fringe: 1'), /It holds/, 'walls');
  await game.waitFor(saying(/Layers used: Fringe: 1 \(walls\)/));
});

test('a map too small to cross gets another mission, and says why', async () => {
  const { game, lobby } = await open('clearing.uvtt', { resolution: { map_size: { x: 8, y: 8 } } });
  const { scenario, name, fit } = await game.record();
  expect(textOf(lobby)).toMatch(/Cross town does not suit clearing\..* The mission is .* instead/);
  expect(scenario).not.toBe('cross-town');
  expect(name).not.toMatch(/Cross town/);
  expect(fit.medianTurns).toBeGreaterThanOrEqual(4);
});
