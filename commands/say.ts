import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { type Command, matching, named, type Slash, textOption, typedIn } from '../src/discord/command.js';
import { idOf } from '../src/discord/components.js';
import { speechModal } from '../src/discord/layouts/speech.js';
import { companyHere, speak, voiceFor, voicesOf } from '../src/discord/speaking.js';
import { LIMITS } from '../src/table/limits.js';

async function speakerIn(context: Slash) {
  const company = await companyHere(context);
  return { venue: company.venue, voice: await voiceFor(context, company, typedIn(context, 'as')) };
}

async function paragraphForm(context: Slash) {
  const { speaker } = (await speakerIn(context)).voice;
  return speechModal(idOf('say', speaker ?? ''), speaker === null ? 'Narrate' : `Speak as ${speaker}`);
}

export const say: Command = {
  definition: named(
    'say',
    'Speak in character. With no text, opens a form for paragraphs',
  )(new SlashCommandBuilder())
    .setContexts(InteractionContextType.Guild)
    .addStringOption(textOption('text', 'Your words. *Italics* and **bold** are kept', { most: LIMITS.speech }))
    .addStringOption(
      textOption('as', 'Who says it: one of your characters, or for a storyteller anyone', {
        suggests: true,
        most: 48,
      }),
    ),

  form: ({ options }) => (options.getString('text') === null ? paragraphForm : undefined),

  async run(context) {
    const { venue, voice } = await speakerIn(context);
    return speak(context, venue, voice, context.interaction.options.getString('text', true));
  },

  async complete(context, _, typed) {
    const voices = await voicesOf(context, await companyHere(context));
    return matching(
      voices.flatMap(({ speaker }) => speaker ?? []),
      typed,
    );
  },
};
