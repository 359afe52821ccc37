import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStage, type Stage } from '../support/bot.js';
import { saying, startGame } from '../support/play.js';
import { fileOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

const inSight = (game, at = '', player = game.players[0]) => player.autocomplete(game.threadId, 'map', { at }, 'at');
const cellOf = async (game, name) => /, (\w+)›/.exec((await inSight(game, name))[0].name)![1];

test('spawn, move, edit, remove, hurt and narrate each take effect and are announced', async () => {
  const game = await startGame(stage, 2);
  const announced = async (name, options) => {
    expect(textOf(await game.command(`gm ${name}`, options))).toMatch(/^Done/);
    return textOf(await game.latest());
  };
  const at = await cellOf(game, 'Player 2');
  expect(await announced('spawn', { kind: 'Runners', at, count: 2 })).toContain(
    `Game master **Player 1** adds 2 × runner at ${at}`,
  );
  const runner = (await inSight(game, 'runner')).at(-1).value;
  const freed = await cellOf(game, runner);
  expect(await announced('remove', { figure: runner.toLowerCase() })).toContain(`removes ${runner}`);
  expect(await announced('move', { figure: 'player 2', to: freed })).toContain(`moves Player 2 to ${freed}`);
  expect(await cellOf(game, 'Player 2')).toBe(freed);
  expect(await announced('edit', { figure: 'Player 2', field: 'SKILL', value: 17 })).toContain(
    'sets the skill of Player 2 to 17',
  );
  expect(textOf(await game.command('sheet', { name: 'Player 2' }))).toContain('skill 17');
  expect(await announced('hurt', { figure: 'Player 2' })).toContain('hurts Player 2');
  await game.command('gm narrate', { text: 'A *bell* rings.' });
  await game.waitFor(saying(/^A \*bell\* rings.\n-# Narrated by/));
  expect(textOf(await game.command('gm edit', { figure: 'Player 2', field: 'luck', value: 1 }))).toMatch(
    /Choose .*skill/,
  );
});

test('only the master or a manager may use /gm, the role can be handed on, and it shows nothing hidden', async () => {
  const game = await startGame(stage, 3);
  const [manager, second, third] = game.players;
  expect(textOf(await game.command('gm resolve', {}, second))).toMatch(/Only the game's master/);
  await game.command('gm handover', { to: second.id });
  await game.waitFor(saying(/makes \*\*Player 2\*\* the game's master/));
  expect(await second.autocomplete(game.threadId, 'gm remove', { figure: '' }, 'figure')).toEqual(
    await inSight(game, '', third),
  );
  await game.command('gm resolve', {}, second);
  await game.command('gm resolve', {}, manager);
  expect(await game.record()).toMatchObject({ turn: 3, phase: 'playing' });
  await game.command('gm replace', { seat: 'player 3', with: stage.players[4].id }, second);
  await game.waitFor(saying(/gives Player 3 to \*\*Player 5/));
  expect(textOf(await game.command('order', { text: 'still' }, third))).toMatch(/no seat/);
  expect(textOf(await game.takeBest(stage.players[4]))).toMatch(/Order saved/);
});

test('a rewind is announced, restores the position, keeps latecomers and takes fresh dice', async () => {
  const game = await startGame(stage, 1, { bots: 2 });
  const before = await inSight(game);
  await game.takeBest();
  await game.command('gm rewind');
  expect(textOf(await game.latest())).toMatch(/rewinds to the start of turn 1/);
  expect(await inSight(game)).toEqual(before);
  await game.takeBest();
  await game.joinLate(stage.players[1]);
  await game.command('gm rewind', { turn: 1 });
  expect(textOf(await game.command('order', { text: 'still' }, stage.players[1]))).toMatch(/Order saved.*turn 1/);
  await game.command('game end');
  const { steps } = JSON.parse(fileOf(stage.playground, await game.command('game export'), 1).toString());
  const [first, again] = steps.filter(({ kind }) => kind === 'orders');
  expect(again.orders).toEqual(first.orders);
  expect(again.dice).not.toEqual(first.dice);
  expect(textOf(await game.command('gm rewind'))).toMatch(/is over/);
});

test('a rewind past a death and a return gives the seat its old figure and name', async () => {
  const game = await startGame(stage, 2, { difficulty: 'easy' });
  await game.playTurn();
  await game.command('gm remove', { figure: 'Player 2' });
  await game.command('game join', { name: 'Wren' }, game.players[1]);
  await game.command('gm rewind', { turn: 2 });
  expect(textOf(await game.command('game status'))).toMatch(/as \*\*Player 2\*\*/);
  await game.command('order', { say: 'Back again.' }, game.players[1]);
  expect((await game.waitFor(saying(/Back again/))).author.username).toBe('Player 2');
});
