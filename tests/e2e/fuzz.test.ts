import { ApplicationCommandOptionType } from 'discord.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gm } from '../../commands/gm.js';
import { story } from '../../commands/story.js';
import { pick, seededDice } from '../../src/engine/dice/dice.js';
import { rulesets } from '../../src/rulesets/index.js';
import { openStage, type Stage } from '../support/bot.js';
import { campIn } from '../support/camp.js';
import { gameIn, settled, startGame, threadIn } from '../support/play.js';
import { buttonsOf, selectsOf, textOf } from '../support/player.js';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 60);
const JUNK = [
  '',
  '0',
  '-1',
  '1e9',
  'NaN',
  '99999999999999999999',
  'constructor',
  '__proto__',
  'ZZ99',
  'a1',
  'z1',
  '💀',
  '<@1>',
  'x'.repeat(30),
];

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

test.each(rulesets)(
  '$id takes any mixture of taps, forged ids and typed nonsense',
  { timeout: 180_000 + ROUNDS * 1000 },
  async (ruleset) => {
    const dice = seededDice(process.env.FUZZ_SEED ?? 'fuzz', ruleset.id);
    const any = <T>(items: readonly T[]) => pick(dice, items, 'fuzz');
    const open = () =>
      startGame(
        stage,
        2,
        { ruleset: ruleset.id, scenario: any(ruleset.scenarios.filter(({ teaches }) => !teaches)).id },
        `game ${dice.roll(1e6, 'seed')}`,
      );
    let game = await open();

    for (let round = 0; round < ROUNDS; round++) {
      if ((await game.record()).phase === 'over') game = await open();
      const player = any(stage.players.slice(0, 3));
      const run = (name: string, options = {}, who = player) => game.command(name, options, who);
      const [post, panel] = [await game.latest(), await run('order')];
      const ids = [post, panel]
        .flatMap((message) => [...buttonsOf(message), ...selectsOf(message)])
        .map(({ custom_id }) => custom_id);
      const names = (await player.autocomplete(game.threadId, 'map', { at: '' }, 'at')).flatMap(({ name, value }) => [
        value,
        /, ([\w/]+)›/.exec(name)?.[1],
      ]);
      const word = () => any([...JUNK, ...names, ...ids.flatMap((id) => id.split(/[: ]/).slice(4))].filter(Boolean));
      const words = () => Array.from({ length: dice.roll(5, 'words') }, word).join(any([' ', ', ']));
      const gm = (name: string, options = {}) => run(`gm ${name}`, options, game.players[0]);

      const reply = await any([
        () => player.press(post, any(ids)),
        () => game.playTurn(),
        () => {
          const parts = any(ids).split(':');
          parts[dice.roll(parts.length, 'part') - 1] = any(JUNK);
          return player.press(post, parts.join(':').slice(0, 100));
        },
        async () => {
          let message = panel;
          for (let depth = 0; depth < 8 && selectsOf(message).length > 0; depth++) {
            message = await player.select(message, 0, any<any>(selectsOf(message)[0].options).label);
          }
          return buttonsOf(message).length > 0 ? player.press(message, buttonsOf(message)[0].custom_id) : message;
        },
        () => run('order', { text: words() }),
        () => run('say', { text: words(), as: any([undefined, word().slice(0, 40)]) }),
        () => player.press(post, `${any(['speech', 'reword', 'unsay'])}:${any(JUNK)}`),
        () => run('roll', { dice: words(), figure: word().slice(0, 40), save: any(JUNK) }),
        () => player.autocomplete(game.threadId, 'order', { text: words().slice(0, 100) }, 'text').then(() => {}),
        () =>
          run('order', {
            standing: any(['hold', 'objective', 'fall back', `follow ${word()}`, word()]),
            auto: any([true, false]),
          }),
        () =>
          run('map', { at: word().slice(0, 40), overlay: any(['move', 'sight', 'threat']), text: any([true, false]) }),
        () => run(any(['game join', 'game join', 'game status', 'sheet', 'game resume'])),
        () => run(any(['games', 'pack list', 'server fame', 'server games', 'server record'])),
        () => game.joinLate(any(stage.players.slice(2)), { side: any(ruleset.sides).id }),
        () => run(any(['table invite', 'table master', 'table remove']), { player: any(stage.players.slice(3)).id }),
        () => run(any(['game join', 'table show']), {}, any(stage.players.slice(2))),
        () => gm('spawn', { kind: any(ruleset.spawnable), at: word(), count: dice.roll(5, 'count') }),
        () => gm('move', { figure: word(), to: word() }),
        () => gm('edit', { figure: word(), field: any(ruleset.editable), value: any([0, 1, 7, 999]) }),
        () => gm(any(['remove', 'hurt', 'heal']), { figure: word() }),
        () => player.press(post, `${any(['asked', 'release', 'whisper', 'desk', 'hold', 'secrets'])}:${any(JUNK)}`),
        () => gm(any(['resolve', 'rewind'])),
      ])();
      expect(textOf(reply ?? {}), stage.errors().join('\n')).not.toMatch(/went wrong/);
      const { phase, clock, playsOn } = await game.record();
      if (phase === 'playing' && !playsOn) expect(clock.seats, 'a running game waits for somebody').not.toEqual([]);
    }
    await settled(stage);
    expect(stage.errors()).toEqual([]);
    expect(stage.refused()).toEqual([]);
  },
);

const TOLD = [story, gm].flatMap(({ definition }) =>
  (definition.toJSON().options as any[])
    .filter(({ name }) => !['begin', 'resign', 'next', 'desk', 'replace', 'handover'].includes(name))
    .map(({ name, options = [] }) => ({ name: `${definition.name} ${name}`, options })),
);

test.each(rulesets.filter(({ campaign }) => campaign.recruit))(
  '$id takes any of a storyteller’s commands, at camp and in a mission',
  { timeout: 180_000 + ROUNDS * 1000 },
  async ({ id }) => {
    const dice = seededDice(process.env.FUZZ_SEED ?? 'fuzz', `story ${id}`);
    const any = <T>(items: readonly T[]) => pick(dice, items, 'fuzz');
    const [teller, player] = stage.players.slice(5);
    const threadId = threadIn(await teller.command(teller.channelId, 'campaign new', { ruleset: id }));
    const game = gameIn(stage, threadId, [teller, player]);
    await game.command('story begin');
    await game.command('campaign recruit', {}, player);

    async function fillIn(command: string, given: object, option) {
      const { name, type, choices, autocomplete, min_value = 0, max_value = 9, max_length = 30 } = option;
      if (choices) return any<any>(choices).value;
      if (type === ApplicationCommandOptionType.Boolean) return any([true, false]);
      if (type === ApplicationCommandOptionType.Integer) return any([min_value, max_value, Math.max(min_value, 1)]);
      if (type !== ApplicationCommandOptionType.String) return undefined;
      const offered = autocomplete ? await teller.autocomplete(threadId, command, { ...given, [name]: '' }, name) : [];
      return offered.length > 0 && dice.roll(8, 'junk') > 1
        ? any(offered).value
        : any(JUNK.slice(1)).slice(0, max_length);
    }

    let changes = 0;
    async function tryCommands(rounds: number) {
      for (let round = 0; round < rounds; round++) {
        const [{ name, options }, given] = [any(TOLD), {}];
        for (const option of options)
          if (option.required || dice.roll(3, 'given') > 1) given[option.name] = await fillIn(name, given, option);
        const reply = await game.command(name, given);
        expect(textOf(reply), JSON.stringify([name, given, stage.errors()])).not.toMatch(/went wrong/);
        if (textOf(reply).startsWith('Done')) changes++;
      }
    }

    await tryCommands(ROUNDS / 6);
    await game.command('campaign next', {}, player);
    await campIn(stage, threadId).answerAll(player);
    expect(textOf(await game.command('game start'))).toMatch(/has started/);
    await tryCommands(ROUNDS / 4);
    await settled(stage);
    expect([stage.errors(), stage.refused()]).toEqual([[], []]);
    expect(changes).toBeGreaterThan(0);
  },
);
