import { InteractionType, MessageFlags, InteractionResponseType as Reply } from 'discord.js';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { refuse, refuseField, UserError, validated } from '../errors.js';
import { ACKNOWLEDGE_MS, type Interaction, type Interactions } from '../interactions.js';
import { type Draft, editMessage, postMessage } from '../messages.js';
import type { Message, Upload } from '../model.js';
import { messagePayload } from '../payloads.js';
import { hasBot, may } from '../permissions.js';
import { BOT_ID } from '../seed.js';
import type { World } from '../world.js';
import { choices } from './command-schema.js';
import { messageBody } from './message-schema.js';
import { modal } from './modal-schema.js';
import { draftOf, type RestEnv } from './request.js';

// How long a user waits for more: after "thinking…", after a deferred update, and after the reply is deleted.
const PATIENCE_MS = { reply: 120_000, update: 15_000, deleted: 1000 };

const USER_INSTALL_FOLLOW_UPS = 5;

const callback = z.discriminatedUnion('type', [
  z.object({ type: z.literal([Reply.ChannelMessageWithSource, Reply.UpdateMessage]), data: messageBody }),
  z.object({
    type: z.literal(Reply.DeferredChannelMessageWithSource),
    data: messageBody.pick({ flags: true }).nullish(),
  }),
  z.object({ type: z.literal(Reply.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Reply.ApplicationCommandAutocompleteResult), data: z.object({ choices }) }),
  z.object({ type: z.literal(Reply.Modal), data: modal }),
]);
type Callback = z.output<typeof callback>;

function fits({ cause }: Interaction, type: Callback['type']): boolean {
  const isChoices = type === Reply.ApplicationCommandAutocompleteResult;
  if (isChoices !== (cause.type === InteractionType.ApplicationCommandAutocomplete)) return false;
  if (type === Reply.UpdateMessage || type === Reply.DeferredMessageUpdate) return cause.source !== undefined;
  return type !== Reply.Modal || cause.type !== InteractionType.ModalSubmit;
}

export function interactionRoutes(world: World, interactions: Interactions): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();

  function post({ id, cause }: Interaction, draft: Draft, loading = 0): Message {
    const isHushed = !hasBot(world, cause.channel) && !may(world, cause.channel, cause.user.id, 'UseExternalApps');
    const flags = ((draft.body.flags ?? 0) & ~MessageFlags.Loading) | loading | (isHushed ? MessageFlags.Ephemeral : 0);
    return postMessage(world, world.channel(cause.channel.id), draft, {
      flags,
      nonce: undefined,
      viewerId: flags & MessageFlags.Ephemeral ? cause.user.id : undefined,
      interaction: { id, type: cause.type, userId: cause.user.id, name: cause.commandName },
    });
  }

  const messageOf = ({ cause }: Interaction, id = ''): Message =>
    world.findMessage(cause.channel.id, id) ?? refuse('unknownMessage');

  function show(interaction: Interaction, message: Message): Message {
    interaction.settle(messagePayload(world, message));
    return message;
  }

  /** Carries out a first response, and gives the message that is `@original` from then on. */
  function respond(interaction: Interaction, response: Callback, files: Map<string, Upload>): Message | undefined {
    const { channel, source } = interaction.cause;
    switch (response.type) {
      case Reply.ChannelMessageWithSource:
        return show(interaction, post(interaction, { body: response.data, files }));
      case Reply.UpdateMessage:
        return show(
          interaction,
          editMessage(world, messageOf(interaction, source?.id), { body: response.data, files }),
        );
      case Reply.DeferredChannelMessageWithSource: {
        if ((response.data?.flags ?? 0) & MessageFlags.IsComponentsV2)
          refuseField(['data', 'flags'], 'A deferred reply takes only the ephemeral flag');
        const thinking = post(interaction, { body: response.data ?? {} }, MessageFlags.Loading);
        interaction.settleAfter(
          PATIENCE_MS.reply,
          () => new UserError('The application is still thinking after two minutes.'),
        );
        return thinking;
      }
      case Reply.DeferredMessageUpdate: {
        const message = messageOf(interaction, source?.id);
        interaction.settleAfter(PATIENCE_MS.update, () =>
          messagePayload(world, world.findMessage(channel.id, message.id) ?? message),
        );
        return message;
      }
      case Reply.ApplicationCommandAutocompleteResult:
        interaction.settle(response.data);
        return undefined;
      case Reply.Modal:
        interaction.settle({ modal: { ...response.data, channel_id: channel.id, message_id: source?.id } });
        return undefined;
    }
  }

  routes.post('/interactions/:id/:token/callback', (c) => {
    const interaction = interactions.byToken.get(c.req.param('token'));
    if (interaction?.id !== c.req.param('id')) return refuse('unknownInteraction');
    if (interaction.acknowledged) refuse('alreadyAcknowledged');
    if (Date.now() > Math.min(interaction.startedAt + ACKNOWLEDGE_MS, interaction.expiresAt))
      refuse('unknownInteraction');
    const response = validated(callback, c.var.body);
    if (!fits(interaction, response.type)) refuseField(['type'], 'This kind of response does not fit the interaction');
    const message = respond(interaction, response, c.var.files);
    interaction.acknowledged = true;
    interaction.originalId = message?.id;
    if (c.req.query('with_response') !== 'true') return c.body(null, 204);
    return c.json({
      interaction: {
        id: interaction.id,
        type: interaction.cause.type,
        response_message_id: message?.id,
        response_message_loading: message && Boolean(message.flags & MessageFlags.Loading),
        response_message_ephemeral: message && Boolean(message.viewerId),
      },
      resource: { type: response.type, message: message && messagePayload(world, message) },
    });
  });

  function webhookOf(c: Context): Interaction {
    if (c.req.param('applicationId') !== BOT_ID) refuse('unknownWebhook');
    const interaction = interactions.byToken.get(c.req.param('token') ?? '');
    if (!interaction || Date.now() > interaction.expiresAt) refuse('expiredToken');
    return interaction.acknowledged ? interaction : refuse('unknownWebhook');
  }

  routes.post('/webhooks/:applicationId/:token', (c) => {
    const interaction = webhookOf(c);
    if (!hasBot(world, interaction.cause.channel) && interaction.followUpIds.size >= USER_INSTALL_FOLLOW_UPS)
      refuse('tooManyFollowUps');
    const original = world.findMessage(interaction.cause.channel.id, interaction.originalId ?? '');
    // The first follow-up to a deferred reply fills it in, and so keeps its privacy whatever flags it asks for.
    const isThinking = original && original.flags & MessageFlags.Loading;
    const message = isThinking ? editMessage(world, original, draftOf(c)) : post(interaction, draftOf(c));
    interaction.followUpIds.add(message.id);
    return c.json(messagePayload(world, show(interaction, message)));
  });

  routes.on(['GET', 'PATCH', 'DELETE'], '/webhooks/:applicationId/:token/messages/:messageId', (c) => {
    const interaction = webhookOf(c);
    const id = c.req.param('messageId').replace('@original', interaction.originalId ?? '');
    if (id !== interaction.originalId && !interaction.followUpIds.has(id)) refuse('unknownMessage');
    const message = messageOf(interaction, id);
    if (c.req.method === 'GET') return c.json(messagePayload(world, message));
    if (c.req.method === 'PATCH')
      return c.json(messagePayload(world, show(interaction, editMessage(world, message, draftOf(c)))));
    world.deleteMessage(message);
    interaction.settleAfter(PATIENCE_MS.deleted, () => messagePayload(world, message));
    return c.body(null, 204);
  });
  return routes;
}
