import {
  type AnySelectMenuInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import { shortened } from '../engine/typed-text.js';
import { newId } from '../store/ids.js';
import { breathe, hasBacklog } from '../table/breath.js';
import type { Ask } from './ask.js';
import { literal, MESSAGE_LENGTH } from './markdown.js';
import { type Message, requestOf } from './message.js';
import { drawn } from './services.js';

export type Answerable =
  ChatInputCommandInteraction | ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction;

/** An answer that takes longer is acknowledged first, far inside Discord's three seconds. */
const PATIENCE = 30;

function failureMessage(ask: Ask, err: unknown): Message {
  if (err instanceof Refusal) return { content: literal(shortened(err.message, 900)) };
  const reference = newId();
  ask.services.log.error({ err, reference }, 'an interaction failed');
  const fate = ask.saved
    ? 'What you did was saved, but I could not show you the result.'
    : 'That was not saved, so nothing has changed. Please try again.';
  return {
    content: `Something went wrong on my side. ${fate} The host can find it in the log under \`${reference}\`.`,
  };
}

/** Runs `work` and delivers its answer: in place where a private panel was pressed, or else as a new message. */
export async function respond(ask: Ask<Answerable>, work: () => Promise<Message>, isPublic = false): Promise<void> {
  const { interaction, services } = ask;
  const isFromMessage =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  const panel = isFromMessage && interaction.message.flags.has(MessageFlags.Ephemeral) ? interaction : undefined;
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
  const message = await breathe()
    .then(work)
    .catch((error) => {
      failed = true;
      return failureMessage(ask, error);
    });
  const mayAttach = !interaction.inGuild() || interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  const hasFiles = message.picture !== undefined || message.files !== undefined;
  if (hasFiles) defer();
  const files = mayAttach ? [...(await drawn(services, message.picture, true)), ...(message.files ?? [])] : [];
  clearTimeout(timer);

  const lack = hasFiles && !mayAttach ? '\n-# I need the Attach Files permission to send pictures and files here.' : '';
  const content = shortened(message.content, MESSAGE_LENGTH - lack.length) + lack;
  // Files always come after a deferral.
  const atOnce = { content, components: message.rows ?? [], allowedMentions: { parse: [] } };
  let delivered = true;
  try {
    if (deferral) {
      await deferral;
      const { applicationId, token } = interaction;
      const request = { ...requestOf({ content, rows: message.rows }, files), auth: false };
      // A refusal leaves the panel as it was, so that the player can try something else.
      if (failed && panel) {
        const body = { ...request.body, flags: MessageFlags.Ephemeral };
        await services.answers.post(Routes.webhook(applicationId, token), { ...request, body });
      } else await services.answers.patch(Routes.webhookMessage(applicationId, token), request);
    } else if (panel && !failed) await panel.update({ ...atOnce, attachments: [] });
    else await interaction.reply({ ...atOnce, flags: isPublic && !failed ? undefined : MessageFlags.Ephemeral });
  } catch (err) {
    delivered = false;
    services.log.warn({ err }, 'could not answer an interaction');
  }
  for (const task of ask.afterwards) await breathe().then(() => task(delivered && !failed));
}
