import {
  SlashCommandBuilder,
  type SlashCommandIntegerOption,
  type SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { bySubcommand, type Command, named, numberOption, type Slash, textOption } from '../src/discord/command.js';
import { ownCompany } from '../src/discord/storyteller/access.js';
import {
  askForChoice,
  askForTest,
  completeTest,
  OPTION_LENGTH,
  OPTIONS,
  QUESTION_LENGTH,
} from '../src/discord/storyteller/asking.js';
import { change } from '../src/discord/storyteller/changes.js';
import { completeChange, completePlayer } from '../src/discord/storyteller/completions.js';
import { deskMessage } from '../src/discord/storyteller/desk.js';
import { chooseNext, completeNext } from '../src/discord/storyteller/next-mission.js';
import { begin, HOLDS, resign, setHolds } from '../src/discord/storyteller/role.js';
import { AIMS, OTHER_EFFECTS } from '../src/discord/storyteller/tools.js';
import { secretsMessage, takeNote, whisperTo } from '../src/discord/storyteller/words.js';
import { DOOR_STATES } from '../src/engine/contract/intervention.js';
import { TERRAINS } from '../src/kit/effects/vocabulary.js';
import { MOST_TURNS } from '../src/kit/missions/aims.js';
import { SECRET_LENGTH } from '../src/table/storyteller/secrets.js';

type Sub = SlashCommandSubcommandBuilder;

const needed = { required: true, suggests: true };
const player = textOption('to', 'A player, or one of their figures', needed);
const at = textOption('at', 'A cell like K12, a building or a figure', needed);
const secret = (about: string) => textOption('text', about, { required: true, most: SECRET_LENGTH });
const question = (about: string) => textOption('text', about, { required: true, most: QUESTION_LENGTH });
const within = (most: number) => numberOption('within', 'How many cells around it', 0, most);
const by = (most: number) => (option: SlashCommandIntegerOption) =>
  numberOption('by', 'How much. Below 0 it falls', -most, most)(option).setRequired(true);

const goods = (name: string, about: string) => (command: Sub) =>
  named(
    name,
    about,
  )(command)
    .addStringOption(textOption('item', 'Gear, or stores for the stash', { ...needed, most: 100 }))
    .addIntegerOption(numberOption('count', 'How many', 1, 99))
    .addStringOption(textOption('figure', 'Whose hands, in a mission', { suggests: true }));

const effects = Object.entries(OTHER_EFFECTS).map(([value, { about }]) => ({ name: `${value}: ${about}`, value }));

const definition = named(
  'story',
  'Run the game as its storyteller, unseen',
)(new SlashCommandBuilder())
  .setContexts(InteractionContextType.Guild)
  .addSubcommand(named('begin', 'As master, become the storyteller: you see everything, and take no seat'))
  .addSubcommand(named('desk', 'The whole map, and all that you have in hand'))
  .addSubcommand((command) =>
    named(
      'whisper',
      'Tell one player something in private',
    )(command)
      .addStringOption(player)
      .addStringOption(secret('What only they learn'))
      .addStringOption(textOption('as', 'Who says it', { suggests: true })),
  )
  .addSubcommand((command) =>
    named(
      'note',
      'Keep a private note',
    )(command)
      .addStringOption(secret('What to remember'))
      .addBooleanOption(named('lasting', 'In a campaign, keep it hidden past this mission')),
  )
  .addSubcommand(named('secrets', 'Read your whispers and notes again. Players can use this too'))
  .addSubcommand((command) =>
    named(
      'test',
      'Ask one player for a roll',
    )(command)
      .addStringOption(player)
      .addStringOption(textOption('of', 'What is tested, or a chance like 60%', needed))
      .addStringOption(question('What they are trying to do'))
      .addStringOption(textOption('pass', 'What is told if they pass', { most: QUESTION_LENGTH }))
      .addStringOption(textOption('fail', 'What is told if they fail', { most: QUESTION_LENGTH })),
  )
  .addSubcommand((command) => {
    named('choice', 'Put a choice to the party')(command).addStringOption(question('What there is to decide'));
    for (const [place, name] of OPTIONS.entries()) {
      const about = place === 0 ? 'An option, which stands if nobody chooses' : 'Another option';
      command.addStringOption(textOption(name, about, { required: place < 2, most: OPTION_LENGTH }));
    }
    return command;
  })
  .addSubcommand((command) =>
    named(
      'hold',
      'See how a turn will go, and have your say before it is posted',
    )(command).addStringOption(textOption('turns', 'Which turns (the next unless you choose)', { choices: HOLDS })),
  )
  .addSubcommand(goods('give', 'Give gear or stores'))
  .addSubcommand(goods('take', 'Take gear or stores away'))
  .addSubcommand((command) =>
    named(
      'door',
      'Open, shut or lock the nearest door, or all of a building’s',
    )(command)
      .addStringOption(at)
      .addStringOption(textOption('is', 'How it is left', { required: true, choices: DOOR_STATES })),
  )
  .addSubcommand((command) =>
    named(
      'terrain',
      'Change the ground',
    )(command)
      .addStringOption(at)
      .addStringOption(textOption('is', 'What it becomes', { required: true, choices: TERRAINS }))
      .addIntegerOption(within(6)),
  )
  .addSubcommand((command) =>
    named(
      'reveal',
      'Show the party what is hidden somewhere, and spring any ambush there',
    )(command)
      .addStringOption(at)
      .addIntegerOption(within(30)),
  )
  .addSubcommand((command) =>
    named(
      'aim',
      'Give the party a new aim',
    )(command)
      .addStringOption(textOption('to', 'What they must do', { required: true, choices: AIMS }))
      .addStringOption(textOption('what', 'The place, or the kind of zombie', { suggests: true }))
      .addIntegerOption(numberOption('by', 'The last turn for it', 1, MOST_TURNS))
      .addBooleanOption(named('needed', 'The mission is lost without it')),
  )
  .addSubcommand((command) => named('alarm', 'Raise or lower the alarm')(command).addIntegerOption(by(20)))
  .addSubcommand((command) => named('threat', 'Raise or lower a campaign’s threat')(command).addIntegerOption(by(9)))
  .addSubcommand((command) =>
    named(
      'do',
      'Any other effect that a pack can have',
    )(command)
      .addStringOption((option) => named('effect', 'What happens')(option).setRequired(true).addChoices(effects))
      .addStringOption(textOption('what', 'What it names, or its words', { suggests: true, most: QUESTION_LENGTH }))
      .addStringOption(textOption('figure', 'Whom it touches', { suggests: true }))
      .addIntegerOption(numberOption('by', 'How much, or after how many missions', -99, 99)),
  )
  .addSubcommand((command) =>
    named(
      'next',
      'Choose a campaign’s next mission, or bring your own',
    )(command)
      .addStringOption(textOption('mission', 'A place of the arc, a scenario, or "none"', { suggests: true }))
      .addAttachmentOption(named('file', 'A pack with a mission of your own'))
      .addAttachmentOption(named('map', 'A map to play it on'))
      .addStringOption(textOption('cells', 'For a plain picture: how many cells wide it is')),
  )
  .addSubcommand(named('resign', 'Stop being the storyteller'));

async function hold(context: Slash) {
  const holds = await setHolds(context, context.interaction.options.getString('turns') ?? 'next');
  const which = holds === 'next' ? 'The next turn' : 'Every turn';
  return {
    content: holds
      ? `${which} will wait for your word once its orders are in, for one deadline and a day at most.`
      : 'No further turn will wait for you.',
  };
}

const CHANGES = ['give', 'take', 'door', 'terrain', 'reveal', 'aim', 'alarm', 'threat', 'do'] as const;

export const story: Command = {
  definition,
  run: bySubcommand({
    ...Object.fromEntries(CHANGES.map((word) => [word, (context: Slash) => change(context, word)])),
    ...{ begin: (context) => begin(context, false), resign, desk: deskMessage, hold },
    ...{ whisper: whisperTo, note: takeNote, secrets: (context) => secretsMessage(context, -1) },
    ...{ test: askForTest, choice: askForChoice, next: chooseNext },
  }),
  async complete(context, option, typed) {
    const company = await ownCompany(context);
    if (option === 'to') return completePlayer(company, typed);
    if (option === 'mission') return completeNext(context, company, typed);
    return option === 'of' ? completeTest(context, typed) : completeChange(context, option, typed);
  },
};
