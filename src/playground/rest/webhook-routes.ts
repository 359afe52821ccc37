// A channel's own webhooks. Those of interactions share their paths, under the application's id.
import { randomBytes } from 'node:crypto';
import { ChannelType, WebhookType } from 'discord.js';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { refuse, refuseField, validated } from '../errors.js';
import { type Draft, editMessage, postMessage } from '../messages.js';
import type { Channel, Webhook } from '../model.js';
import { messagePayload } from '../payloads.js';
import { demand } from '../permissions.js';
import { BOT_ID } from '../seed.js';
import type { World } from '../world.js';
import { reachChannel } from './access.js';
import { snowflake, text } from './component-schema.js';
import { draftOf, type RestEnv } from './request.js';

const WEBHOOKS_PER_CHANNEL = 15;

const name = text(80)
  .refine((given) => !/clyde|discord/i.test(given), 'Username cannot contain "clyde" or "discord"')
  .refine((given) => !/^(everyone|here)$/i.test(given.trim()), 'Username cannot be "everyone" or "here"');
const settings = z.object({
  name: name.optional(),
  avatar: z
    .string()
    .regex(/^data:image\/(png|jpeg|gif);base64,/, 'Invalid image data')
    .nullish(),
});
const overrides = z.object({
  username: name.nullish(),
  avatar_url: z.never('The playground fetches no pictures, so it does not support `avatar_url`').optional(),
  thread_name: z.never('The playground does not support `thread_name`').optional(),
});
const flag = z.stringbool().default(false);
const query = z.object({ thread_id: snowflake.optional(), wait: flag, with_components: flag });

const payloadOf = ({ id, guildId }: Channel, webhook: Webhook) => ({
  ...webhook,
  avatar: webhook.avatar ?? null,
  type: WebhookType.Incoming,
  channel_id: id,
  guild_id: guildId,
  application_id: BOT_ID,
});

function find(world: World, c: Context): { channel: Channel; webhook: Webhook } {
  for (const channel of world.channels.values()) {
    const webhook = channel.webhooks?.find(({ id }) => id === c.req.param('webhookId'));
    if (webhook) return { channel, webhook };
  }
  return refuse('unknownWebhook');
}

function changed(world: World, webhook: Webhook, body: unknown): Webhook {
  const { name = webhook.name, avatar } = validated(settings, body);
  const data = Buffer.from(avatar?.split(',')[1] ?? '', 'base64');
  if (avatar !== undefined) webhook.avatar = avatar ? world.saveFile({ name: 'avatar.png', data }).id : undefined;
  return Object.assign(webhook, { name });
}

/** Those that need the bot's token. */
export function webhookRoutes(world: World): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();
  routes.on(['GET', 'POST'], '/channels/:channelId/webhooks', (c) => {
    const channel = reachChannel(world, c);
    if (channel.thread || !channel.guildId) refuse('wrongChannelType');
    demand(world, channel, 'ManageWebhooks');
    const { webhooks = [] } = channel;
    if (c.req.method === 'GET') return c.json(webhooks.map((webhook) => payloadOf(channel, webhook)));
    if (webhooks.length >= WEBHOOKS_PER_CHANNEL) refuse('tooManyWebhooks');
    const blank = { id: world.nextId(), token: randomBytes(48).toString('base64url') };
    const webhook = changed(world, { ...blank, ...validated(z.object({ name }), c.var.body) }, c.var.body);
    world.saveChannel(Object.assign(channel, { webhooks: [...webhooks, webhook] }));
    return c.json(payloadOf(channel, webhook));
  });
  // An application needs no permission to fetch its own.
  routes.get('/webhooks/:webhookId', (c) => {
    const { channel, webhook } = find(world, c);
    return c.json(payloadOf(channel, webhook));
  });
  return routes;
}

/** Those for which the webhook's own token is authority enough. */
export function webhookTokenRoutes(world: World): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();
  const path = `/webhooks/:webhookId{(?!${BOT_ID})\\d+}/:token`;

  function reach(c: Context<RestEnv>) {
    const { channel, webhook } = find(world, c);
    if (webhook.token !== c.req.param('token')) refuse('expiredToken');
    const { thread_id, wait, with_components } = validated(query, c.req.query());
    const target = thread_id ? world.channel(thread_id) : channel;
    if (thread_id && (!target.thread || target.parentId !== channel.id)) refuse('unknownChannel');
    // A webhook takes no nonce, and heeds components only when asked to.
    const draft = (): Draft => {
      const { body, files } = draftOf(c);
      return { files, body: { ...body, nonce: undefined, components: with_components ? body.components : undefined } };
    };
    return { channel, webhook, target, wait, draft };
  }

  routes.patch(path, (c) => {
    const { channel, webhook } = reach(c);
    changed(world, webhook, c.var.body);
    return c.json(payloadOf(world.saveChannel(channel), webhook));
  });
  routes.post(path, (c) => {
    const { webhook, target, wait, draft } = reach(c);
    if (target.type === ChannelType.GuildForum) refuseField(['thread_id'], 'A forum’s webhook needs a thread');
    if (target.thread?.locked) refuse('threadLocked');
    const { username } = validated(overrides, c.var.body);
    const sender = { id: webhook.id, name: username ?? webhook.name, avatar: webhook.avatar };
    const message = postMessage(world, target, draft(), { webhook: sender });
    return wait ? c.json(messagePayload(world, message)) : c.body(null, 204);
  });
  routes.on(['PATCH', 'DELETE'], `${path}/messages/:messageId`, (c) => {
    const { webhook, target, draft } = reach(c);
    const message = world.findMessage(target.id, c.req.param('messageId') ?? '');
    if (message?.webhook?.id !== webhook.id) return refuse('unknownMessage');
    if (target.thread?.archived) refuse('threadArchived');
    if (c.req.method === 'PATCH') return c.json(messagePayload(world, editMessage(world, message, draft())));
    world.deleteMessage(message);
    return c.body(null, 204);
  });
  return routes;
}
