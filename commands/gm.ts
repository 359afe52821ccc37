import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { completeFigure } from '../src/discord/choices.js';
import {
  bySubcommand,
  type Command,
  matching,
  named,
  type Slash,
  textOption,
  typedIn,
} from '../src/discord/command.js';
import { chosenPerson } from '../src/discord/context.js';
import { Refusal } from '../src/engine/refusal.js';
import { LIMITS } from '../src/table/limits.js';
import { Master } from '../src/table/master.js';

const DONE = 'Done, and announced.';
const needed = { required: true, suggests: true };
const figure = textOption('figure', 'A figure in sight', needed);

const definition = named(
  'gm',
  'Step in as the game’s master. Every use is announced',
)(new SlashCommandBuilder())
  .setContexts(InteractionContextType.Guild)
  .addSubcommand((command) =>
    named(
      'spawn',
      'Put new figures on the map',
    )(command)
      .addStringOption(textOption('kind', 'What to put there', needed))
      .addStringOption(textOption('at', 'A cell, like K12', { required: true }))
      .addIntegerOption((option) => named('count', 'How many')(option).setMinValue(1).setMaxValue(LIMITS.spawnAtOnce)),
  )
  .addSubcommand((command) =>
    named(
      'move',
      'Move a figure',
    )(command)
      .addStringOption(figure)
      .addStringOption(textOption('to', 'A cell, like K12', { required: true })),
  )
  .addSubcommand((command) =>
    named(
      'edit',
      'Change one of a figure’s numbers',
    )(command)
      .addStringOption(figure)
      .addStringOption(textOption('field', 'What to change', needed))
      .addIntegerOption((option) =>
        named('value', 'Its new value')(option).setRequired(true).setMinValue(0).setMaxValue(999),
      ),
  )
  .addSubcommand((command) => named('remove', 'Take a figure off the map')(command).addStringOption(figure))
  .addSubcommand((command) =>
    named(
      'narrate',
      'Add to the story',
    )(command).addStringOption(textOption('text', 'What happens', { required: true, most: LIMITS.narration })),
  )
  .addSubcommand(named('resolve', 'Resolve the turn now. Standing orders play for whoever is missing'))
  .addSubcommand((command) =>
    named(
      'rewind',
      'Go back to the start of a turn, with fresh dice',
    )(command).addIntegerOption((option) =>
      named('turn', 'Which turn (the last one played unless you choose)')(option).setMinValue(1),
    ),
  )
  .addSubcommand((command) =>
    named(
      'replace',
      'Give a seat to someone else, or to the bot',
    )(command)
      .addStringOption(textOption('seat', 'A player or one of their figures', needed))
      .addUserOption(named('with', 'Who takes it (the bot unless you choose)')),
  )
  .addSubcommand((command) =>
    named(
      'handover',
      'Make someone else the game’s master',
    )(command).addUserOption((option) => named('to', 'The new master')(option).setRequired(true)),
  );

type Options = Slash['interaction']['options'];

const asMaster =
  (act: (master: Master, text: (option: string) => string, options: Options) => Promise<void>) =>
  async (context: Slash) => {
    const text = (option: string) => typedIn(context, option) ?? '';
    await context.change(undefined, (update) =>
      act(Master.at(update, context.person), text, context.interaction.options),
    );
    return { content: DONE };
  };

async function resolve(context: Slash) {
  const { id, home } = await context.game();
  const wasSentUnseen = await context.unseenCheck(home);
  await context.change(id, async (update) => {
    const master = Master.at(update, context.person);
    if (await wasSentUnseen())
      throw new Refusal(`Turn ${update.turn} had not been posted when you sent that, so I have not resolved it.`);
    await master.resolve();
  });
  return { content: DONE };
}

export const gm: Command = {
  definition,
  run: bySubcommand({
    spawn: asMaster((master, text, options) =>
      master.spawn(text('kind'), text('at'), options.getInteger('count') ?? 1),
    ),
    move: asMaster((master, text) => master.move(text('figure'), text('to'))),
    edit: asMaster((master, text, options) =>
      master.edit(text('figure'), text('field'), options.getInteger('value', true)),
    ),
    remove: asMaster((master, text) => master.remove(text('figure'))),
    narrate: asMaster((master, _, options) => master.narrate(options.getString('text', true))),
    resolve,
    rewind: asMaster((master, _, options) => master.rewind(options.getInteger('turn') ?? undefined)),
    replace: asMaster((master, text, options) =>
      master.replace(text('seat'), options.getUser('with') ? chosenPerson(options, 'with') : undefined),
    ),
    handover: asMaster((master, _, options) => master.handOver(chosenPerson(options, 'to'))),
  }),
  async complete(context, option, typed) {
    if (option === 'figure') return completeFigure(context, typed);
    const { game, ruleset } = await context.position();
    const seats = game.seats.map(({ player, names }) => ({
      value: names[0] ?? player,
      hint: `${player}: ${names.join(', ')}`,
    }));
    return matching(option === 'seat' ? seats : option === 'kind' ? ruleset.spawnable : ruleset.editable, typed);
  },
};
