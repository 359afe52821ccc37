import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { type Command, matching, named, type Slash, textOption, typedIn } from '../src/discord/command.js';
import { mustOwnFace, sheetsHere, showSheet } from '../src/discord/sheets.js';
import { downloadPicture } from '../src/discord/uploads.js';
import { orThrow, Refusal } from '../src/engine/refusal.js';
import { folded } from '../src/engine/text/typed-text.js';
import { saveFace } from '../src/store/faces.js';

async function answer(context: Slash) {
  const { userId, services, interaction } = context;
  const name = typedIn(context, 'name');
  const sheets = await sheetsHere(context);
  const found = sheets.find(({ character }) => !name || folded(character.name) === folded(name));
  if (!found)
    throw new Refusal(
      name
        ? `There is nobody called "${name}" here.`
        : 'There are no sheets here yet. They come with a started game or a campaign.',
    );
  const upload = interaction.options.getAttachment('face');
  if (upload) {
    const { number } = mustOwnFace(context, found.roster?.survivor);
    const face = orThrow(await services.painter.portrait(await downloadPicture(context, upload), userId));
    await services.store.write((db) => saveFace(db, found.roster?.campaign.id ?? '', number, userId, face));
    context.saved = true;
  }
  return showSheet(context, found, sheets);
}

export const sheet: Command = {
  definition: named(
    'sheet',
    'A record sheet: stats, wounds, gear and kills',
  )(new SlashCommandBuilder())
    .setContexts(InteractionContextType.Guild)
    .addStringOption(textOption('name', 'Whose sheet (your own unless you choose)', { suggests: true }))
    .addAttachmentOption(named('face', 'A picture for this character of yours, in a campaign')),

  // An upload takes turns with being forgotten, which would otherwise miss a picture still on its way.
  run: (context) =>
    context.interaction.options.getAttachment('face')
      ? context.services.table.alone(context.userId, () => answer(context))
      : answer(context),

  complete: async (context, _, typed) =>
    matching(
      (await sheetsHere(context)).map(({ character }) => character.name),
      typed,
    ),
};
