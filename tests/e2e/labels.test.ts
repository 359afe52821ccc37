// Discord sends a suggestion's label, not its value, once the box has been touched.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { rulesets } from '../../src/rulesets/index.js';
import { openStage, type Stage } from '../support/bot.js';
import { expectNoMishaps, gameIn, openGame, startGame, threadIn } from '../support/play.js';
import { textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const labelsOf = async (game, name: string, option: string, typed = '', others = {}) =>
  game.players[0].autocomplete(game.threadId, name, { ...others, [option]: typed }, option);

test.each(rulesets)('in $id, every label of an order reads as that order', async ({ id }) => {
  const game = await startGame(stage, 1, { ruleset: id });
  const choices = await labelsOf(game, 'order', 'text');
  expect(choices.length).toBeGreaterThan(3);
  for (const { name, value } of choices)
    expect(await labelsOf(game, 'order', 'text', name), name).toEqual(await labelsOf(game, 'order', 'text', value));
  expect(textOf(await game.command('order', { text: choices[0].name }))).toMatch(/Order saved/);
});

test('what is typed after a label counts, and so does a label whose end was deleted', async () => {
  const game = await startGame(stage, 2, { difficulty: 'easy' });
  const { name, value } = (await labelsOf(game, 'order', 'text'))[0];
  expect(name).toMatch(/‹.*›$/);
  expect(textOf(await game.command('order', { text: `${name} shoot nobody` }))).not.toMatch(/Order saved/);
  await game.command('order', { text: name.slice(0, -4) });
  expect(await game.waiting()).toEqual([value]);
});

const DONE = /Done, and announced/;
/** For each option that offers suggestions: the other options that it needs, and what success looks like. */
const USES: Record<string, [others: object, success: RegExp]> = {
  'order standing': [{}, /Your standing order/],
  'order figure': [{}, /turn 1/],
  'order text': [{}, /Order saved/],
  'map at': [{}, /waiting for/],
  'sheet name': [{}, /Carries/],
  'rules search': [{}, /^### The basics/],
  'me timezone': [{}, /Time zone: UTC/],
  'gm spawn kind': [{ at: 'A1' }, DONE],
  'gm edit figure': [{ field: 'skill', value: 9 }, DONE],
  'gm edit field': [{ figure: 'Player 1', value: 9 }, DONE],
  'gm move figure': [{ to: 'A2' }, DONE],
  'gm replace seat': [{}, DONE],
  'gm remove figure': [{}, DONE],
  'game join side': [{}, /You are in/],
  'game new scenario': [{}, /The game is open/],
  'game new variants': [{ ruleset: 'cards' }, /The game is open/],
  'game print scenario': [{}, /print/i],
  'campaign new arc': [{}, /campaign lives in/],
  'campaign new variants': [{}, /campaign lives in/],
  'pack get pack': [{}, /as it was added/],
  'pack remove pack': [{}, /^Removed/],
};

const suggesting = (path: string, { name, options = [], autocomplete }: any): string[] =>
  autocomplete ? [`${path}${name}`] : options.flatMap((option) => suggesting(`${path}${name} `, option));

test('the first label of every other option works too', async () => {
  expect(commands.flatMap(({ definition }) => suggesting('', definition.toJSON())).sort()).toEqual(
    // It takes the same option as `campaign new`, and only once a story has ended.
    [...Object.keys(USES), 'campaign arc arc'].sort(),
  );
  const game = await startGame(stage, 2, { bots: 1, difficulty: 'easy' });
  const outside = gameIn(stage, game.players[0].channelId, game.players);
  const data = Buffer.from('pack: ours\nname: Ours\nruleset: survivors\nmissions: { one: { like: sweep } }');
  await outside.command('pack add', { file: { name: 'ours.yaml', data } });
  for (const [path, [others, success]] of Object.entries(USES)) {
    const [name, option] = [path.replace(/ \w+$/, ''), path.split(' ').at(-1)!];
    const place = name.endsWith(' new') ? outside : game;
    const [{ name: label }] = await labelsOf(place, name, option, '', others);
    expect(textOf(await place.command(name, { ...others, [option]: label })), `${path}: ${label}`).toMatch(success);
  }
});

test('the label of each rule opens that rule, and of each scenario that scenario', async () => {
  const game = await openGame(stage, 1);
  for (const { name, value } of await labelsOf(game, 'rules', 'search', 'shot'))
    expect(textOf(await game.command('rules', { search: name }))).toMatch(
      new RegExp(`^### ${value.includes('/') ? /‹(.+),/.exec(name)![1] : `${value} `}`),
    );
  const [player] = game.players;
  for (const { name, value } of await labelsOf(game, 'game new', 'scenario')) {
    const threadId = threadIn(await player.command(player.channelId, 'game new', { scenario: name }));
    expect((await stage.record(threadId)).scenario).toBe(value);
  }
});
