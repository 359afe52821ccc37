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
  'gm spawn at': [{ kind: 'crawler' }, DONE],
  'gm move to': [{ figure: 'Player 2' }, DONE],
  'gm hurt figure': [{}, DONE],
  'gm heal figure': [{}, DONE],
  'say as': [{ text: 'Hello.' }, /Said as/],
  'roll figure': [{ dice: 'skill' }, /skill/],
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

/** The same for a storyteller. */
const TOLD: typeof USES = {
  'story whisper to': [{ text: 'Hush.' }, /Whispered/],
  'story whisper as': [{ to: 'Player 2', text: 'Hush now.' }, /Whispered/],
  'story test to': [{ of: '50%', text: 'Jump.' }, /Asked/],
  'story test of': [{ to: 'Player 2', text: 'Duck.' }, /Asked/],
  'story give item': [{ count: 2 }, /gains/],
  'story give figure': [{ item: 'dressing' }, /gains/],
  'story take item': [{}, /loses/],
  'story take figure': [{ item: 'dressing' }, /loses/],
  'story door at': [{ is: 'open' }, /^Done|no door within/],
  'story terrain at': [{ is: 'rubble' }, /now rubble/],
  'story reveal at': [{}, /learns what lies/],
  'story aim what': [{ to: 'destroy' }, /New aim/],
  'story do what': [{ effect: 'scene' }, /^Done/],
  'story do figure': [{ effect: 'change', what: 'skill' }, /sets the skill/],
};

async function expectLabelsToWork(uses: typeof USES, game, outside = game) {
  for (const [path, [others, success]] of Object.entries(uses)) {
    const [name, option] = [path.replace(/ \w+$/, ''), path.split(' ').at(-1)!];
    const place = name.endsWith(' new') ? outside : game;
    const [{ name: label }] = await labelsOf(place, name, option, '', others);
    expect(textOf(await place.command(name, { ...others, [option]: label })), `${path}: ${label}`).toMatch(success);
  }
}

const suggesting = (path: string, { name, options = [], autocomplete }: any): string[] =>
  autocomplete ? [`${path}${name}`] : options.flatMap((option) => suggesting(`${path}${name} `, option));

test('the first label of every other option works too', async () => {
  expect(commands.flatMap(({ definition }) => suggesting('', definition.toJSON())).sort()).toEqual(
    // The last three need a campaign, an ended story and a saved roll.
    [...Object.keys({ ...USES, ...TOLD }), 'story next mission', 'campaign arc arc', 'roll dice'].sort(),
  );
  const game = await startGame(stage, 2, { bots: 1, difficulty: 'easy' });
  const outside = gameIn(stage, game.players[0].channelId, game.players);
  const data = Buffer.from('pack: ours\nname: Ours\nruleset: survivors\nmissions: { one: { like: sweep } }');
  await outside.command('pack add', { file: { name: 'ours.yaml', data } });
  await expectLabelsToWork(USES, game, outside);
  const told = await openGame(stage, 2, { difficulty: 'easy' });
  await told.command('story begin');
  await told.command('game start');
  await told.command('gm spawn', { kind: 'person', name: 'Dr Voss', at: 'Player 2' });
  await expectLabelsToWork(TOLD, told);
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
