import {
  type AnySelectMenuInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import { shortened } from '../engine/text/typed-text.js';
import { newId } from '../store/ids.js';
import { savePhrases } from '../store/phrases.js';
import { hasBacklog, yieldToEvents } from '../table/event-loop.js';
import type { Context } from './context.js';
import { DeferredReply } from './deferred-reply.js';
import { literal } from './markdown.js';
import { bodyOf, type File, type Message, pictureOf, withNote } from './message.js';
import { drawn } from './services.js';
import { MEGABYTE } from './uploads.js';

export type Answerable =
  ChatInputCommandInteraction | ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction;

/** An answer that takes longer is acknowledged first, far inside Discord's three seconds. */
const PATIENCE = 30;

function failureMessage(context: Context, err: unknown): Message {
  if (err instanceof Refusal) return { content: literal(shortened(err.message, 900)) };
  const reference = newId();
  context.services.log.error({ err, reference }, 'an interaction failed');
  const fate = context.saved
    ? 'What you did was saved, but I could not show you the result.'
    : 'That was not saved, so nothing has changed. Please try again.';
  return {
    content: `Something went wrong on my side. ${fate} The host can find it in the log under \`${reference}\`.`,
  };
}

/** The files that can go with an answer, and a note of any that cannot. */
async function attachmentsOf(
  { interaction, services }: Context,
  message: Message,
): Promise<{ files: File[]; note: string }> {
  if (!message.picture && !message.files) return { files: [], note: '' };
  if (interaction.inGuild() && !interaction.appPermissions.has(PermissionFlagsBits.AttachFiles))
    return { files: [], note: '-# I need the Attach Files permission to send pictures and files here.' };
  const owner = interaction.guildId ?? interaction.user.id;
  const all = [...(await drawn(services, pictureOf(message), { urgent: true, owner })), ...(message.files ?? [])];
  const limit = interaction.attachmentSizeLimit;
  const size = (bytes: number) => `${Number((bytes / MEGABYTE).toPrecision(2))} MB`;
  const notes = all
    .filter(({ data }) => data.length > limit)
    .map(
      ({ name, data }) =>
        `I had to leave out ${name}: it is ${size(data.length)}, and Discord's limit here is ${size(limit)}.`,
    );
  return { files: all.filter(({ data }) => data.length <= limit), note: notes.join('\n') };
}

/** Runs `work` and delivers its answer: in place where a private panel was pressed, or else as a new message. */
export async function respond(
  context: Context<Answerable>,
  work: () => Promise<Message>,
  isPublic = false,
): Promise<void> {
  const { interaction, services } = context;
  const isFromMessage =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  const panel = isFromMessage && interaction.message.flags.has(MessageFlags.Ephemeral) ? interaction : undefined;
  const isLaidOut = panel?.message.flags.has(MessageFlags.IsComponentsV2);
  let deferral: Promise<unknown> | undefined;
  const defer = () => {
    deferral ??= panel
      ? panel.deferUpdate()
      : interaction.deferReply(isPublic ? {} : { flags: MessageFlags.Ephemeral });
    // It is awaited below, once the work is done.
    deferral.catch(() => {});
  };

  const timer = setTimeout(defer, PATIENCE);
  if (hasBacklog()) defer();
  let failed = false;
  const message = await yieldToEvents()
    .then(work)
    .then(async (answer) => {
      const { keys } = answer;
      if (keys?.texts.length) await services.store.write((db) => savePhrases(db, keys.gameId, keys.texts));
      return answer;
    })
    .catch((error) => {
      failed = true;
      return failureMessage(context, error);
    });
  // Setting the Components V2 flag on an older panel is documented only for an edit.
  if (message.picture || message.files || (panel && message.blocks && !isLaidOut)) defer();
  const { files, note } = await attachmentsOf(context, message);
  clearTimeout(timer);

  const answer = withNote(isLaidOut && !failed ? { blocks: [], ...message, ping: [] } : { ...message, ping: [] }, note);
  let delivered = true;
  try {
    if (deferral) {
      await deferral;
      const reply = new DeferredReply(services.answers, interaction);
      // A refusal is for the asker alone, and leaves a panel as it was, so that they can try something else.
      if (failed && panel) await reply.whisper(answer.content);
      else if (failed && isPublic) await reply.replaceWithWhisper(answer.content);
      else await reply.fill(answer, files);
    } else {
      // Files always come after a deferral.
      const { content, components, flags = 0 } = bodyOf(answer);
      const atOnce = { content, components, flags, allowedMentions: { parse: [] } };
      if (panel && !failed) await panel.update({ ...atOnce, attachments: [] });
      else await interaction.reply({ ...atOnce, flags: isPublic && !failed ? flags : flags | MessageFlags.Ephemeral });
    }
  } catch (err) {
    delivered = false;
    services.log.warn({ err }, 'could not answer an interaction');
  }
  for (const task of context.afterwards) await yieldToEvents().then(() => task(delivered && !failed));
}
