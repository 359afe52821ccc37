import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { type Command, matching, named, textOption, typedIn } from '../src/discord/command.js';
import { sheetMessage } from '../src/discord/layouts/sheet.js';
import { sheetsHere } from '../src/discord/sheets.js';
import { Refusal } from '../src/engine/refusal.js';
import { folded } from '../src/engine/text/typed-text.js';
import { loadPortraits } from '../src/store/profiles.js';

export const sheet: Command = {
  definition: named(
    'sheet',
    'A record sheet: stats, wounds, gear and kills',
  )(new SlashCommandBuilder())
    .setContexts(InteractionContextType.Guild)
    .addStringOption(textOption('name', 'Whose sheet (your own unless you choose)', { suggests: true })),

  async run(context) {
    const name = typedIn(context, 'name');
    const found = (await sheetsHere(context)).find(({ character }) => !name || folded(character.name) === folded(name));
    if (!found)
      throw new Refusal(
        name
          ? `There is nobody called "${name}" here.`
          : 'There are no sheets here yet. They come with a started game or a campaign.',
      );
    const userId = found.userId ?? '';
    return sheetMessage(found, (await loadPortraits(context.db, [userId])).get(userId));
  },

  complete: async (context, _, typed) =>
    matching(
      (await sheetsHere(context)).map(({ character }) => character.name),
      typed,
    ),
};
