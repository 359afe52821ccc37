import { ChannelType } from 'discord.js';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { refuse, refuseField, validated } from '../errors.js';
import { type Draft, editMessage, postMessage } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { messagePayload } from '../payloads.js';
import { botMay, demand, sendingIn } from '../permissions.js';
import { BOT_ID } from '../seed.js';
import type { World } from '../world.js';
import { demandActive, demandMedia, demandUnlocked, reachChannel, reachMessage } from './access.js';
import { snowflake } from './component-schema.js';
import { draftOf, type RestEnv } from './request.js';

const listQuery = z.object({
  after: snowflake.transform(BigInt).optional(),
  before: snowflake.transform(BigInt).optional(),
  around: z.never('The playground does not support `around`').optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

const isOwn = ({ authorId, webhook }: Message) => authorId === BOT_ID && !webhook;

function demandOpenDms(world: World, userId: string): void {
  if (!world.guildsOf(userId).some(({ memberIds }) => memberIds.has(BOT_ID))) refuse('noSharedGuild');
  if (world.user(userId).dmsClosed) refuse('dmsClosed');
}

function demandMayPost(world: World, channel: Channel, draft: Draft): void {
  if (channel.type === ChannelType.GuildForum) refuse('notTextChannel');
  if (channel.recipientId) demandOpenDms(world, channel.recipientId);
  demand(world, channel, sendingIn(channel));
  demandUnlocked(world, channel);
  demandMedia(world, channel, draft);
  const reference = draft.body.message_reference;
  if (!reference) return;
  demand(world, channel, 'ReadMessageHistory');
  if (reference.fail_if_not_exists !== false && !world.findMessage(channel.id, reference.message_id)) {
    refuseField(['message_reference'], 'Unknown message');
  }
}

export function messageRoutes(world: World): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();
  // Discord does not say that a bot without the Message Content intent may read what its own webhooks have sent.
  const payload = (message: Message) =>
    messagePayload(world, message.webhook ? { ...message, content: '', components: [], attachments: [] } : message);

  function history(c: Context): Message[] {
    const channel = reachChannel(world, c);
    return botMay(world, channel, 'ReadMessageHistory') ? world.messagesIn(channel.id) : [];
  }

  routes.get('/messages/pins', (c) => {
    const items = history(c).flatMap((message) =>
      message.pinnedAt ? { pinned_at: message.pinnedAt, message: payload(message) } : [],
    );
    return c.json({ items: items.sort((a, b) => b.pinned_at.localeCompare(a.pinned_at)), has_more: false });
  });
  routes.on(['PUT', 'DELETE'], '/messages/pins/:messageId', (c) => {
    const { channel, message } = reachMessage(world, c);
    demand(world, channel, 'PinMessages');
    demandActive(world, channel);
    world.saveMessage({ ...message, pinnedAt: c.req.method === 'PUT' ? new Date().toISOString() : undefined });
    return c.body(null, 204);
  });

  routes.get('/messages', (c) => {
    const { after, before, limit } = validated(listQuery, c.req.query());
    const inRange = history(c).filter(
      ({ id }) => BigInt(id) > (after ?? 0n) && (before === undefined || BigInt(id) < before),
    );
    const page = after === undefined ? inRange.slice(-limit) : inRange.slice(0, limit);
    return c.json(page.reverse().map(payload));
  });
  routes.post('/messages', (c) => {
    const channel = reachChannel(world, c);
    const draft = draftOf(c);
    demandMayPost(world, channel, draft);
    const { nonce, enforce_nonce } = draft.body;
    const earlier = nonce && enforce_nonce ? world.recentlySentWith(nonce) : undefined;
    // Only this answer carries the nonce: a message read back later has none.
    return c.json({ ...payload(earlier ?? postMessage(world, channel, draft)), nonce });
  });

  routes.get('/messages/:messageId', (c) => {
    const { channel, message } = reachMessage(world, c);
    return botMay(world, channel, 'ReadMessageHistory') ? c.json(payload(message)) : refuse('missingAccess');
  });
  routes.patch('/messages/:messageId', (c) => {
    const { channel, message } = reachMessage(world, c);
    const draft = draftOf(c);
    if (!isOwn(message)) refuse('notAuthor');
    demandActive(world, channel);
    demandMedia(world, channel, draft);
    return c.json(payload(editMessage(world, message, draft)));
  });
  routes.delete('/messages/:messageId', (c) => {
    const { channel, message } = reachMessage(world, c);
    if (!isOwn(message)) demand(world, channel, 'ManageMessages');
    if (channel.thread?.locked && channel.thread.archived) refuse('threadArchived');
    world.deleteMessage(message);
    return c.body(null, 204);
  });
  return routes;
}
