// What the bot may reach, and the error that Discord gives when it may not.
import type { Context } from 'hono';
import { refuse } from '../errors.js';
import type { Draft } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { botMay, canSee, demand } from '../permissions.js';
import { BOT_ID } from '../seed.js';
import type { World } from '../world.js';

export function reachChannel(world: World, c: Context): Channel {
  const channel = world.channel(c.req.param('channelId') ?? '');
  return canSee(world, channel, BOT_ID) ? channel : refuse('missingAccess');
}

export function reachMessage(world: World, c: Context): { channel: Channel; message: Message } {
  const channel = reachChannel(world, c);
  const message = world.findMessage(channel.id, c.req.param('messageId') ?? '');
  return message && !message.viewerId ? { channel, message } : refuse('unknownMessage');
}

export function demandUnlocked(world: World, channel: Channel): void {
  if (channel.thread?.locked && !botMay(world, channel, 'ManageThreads')) refuse('threadLocked');
}

export function demandActive(world: World, channel: Channel): void {
  if (channel.thread?.archived) refuse('threadArchived');
  demandUnlocked(world, channel);
}

export function demandMedia(world: World, channel: Channel, { body, files }: Draft): void {
  if (files?.size) demand(world, channel, 'AttachFiles');
  if (body.embeds?.length) demand(world, channel, 'EmbedLinks');
}
