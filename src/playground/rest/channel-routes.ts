import { ChannelType } from 'discord.js';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { refuse, validated } from '../errors.js';
import { composeMessage } from '../messages.js';
import type { Channel } from '../model.js';
import { channelPayload, messagePayload, ownChannelPayload } from '../payloads.js';
import { demand } from '../permissions.js';
import { BOT_ID, newThread } from '../seed.js';
import { changeThread, deleteThread, openThread } from '../threads.js';
import type { World } from '../world.js';
import { demandMedia, demandUnlocked, reachChannel, reachMessage } from './access.js';
import { snowflake, text } from './component-schema.js';
import { messageBody } from './message-schema.js';
import type { RestEnv } from './request.js';

const threadBody = z.object({
  name: text(100),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).nullish(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  invitable: z.boolean().nullish(),
});
type ThreadBody = z.output<typeof threadBody>;
const tagged = threadBody.extend({ applied_tags: z.array(snowflake).max(5).nullish() });
const forumPostBody = tagged.extend({ message: messageBody });
const threadPatch = tagged.partial().extend({ archived: z.boolean().nullish(), locked: z.boolean().nullish() });

function demandMayTag(world: World, forum: Channel, before: readonly string[], after: readonly string[]): void {
  if (forum.type !== ChannelType.GuildForum) refuse('wrongChannelType');
  if (forum.requiresTag && after.length === 0) refuse('tagRequired');
  const { tags = [] } = forum;
  if (after.some((id) => !tags.some((tag) => tag.id === id))) refuse('unknownTag');
  if (tags.some(({ id, moderated }) => moderated && before.includes(id) !== after.includes(id)))
    demand(world, forum, 'ManageThreads');
}

/** Where Discord's page on threads and its page on channels ask for different things, both are asked for. */
function demandMayEdit(world: World, channel: Channel, patch: z.output<typeof threadPatch>): void {
  const thread = channel.thread ?? refuse('missingPermissions');
  if (thread.archived && patch.archived !== false) refuse('threadArchived');
  demandUnlocked(world, channel);
  if (thread.archived) demand(world, channel, thread.memberIds.includes(BOT_ID) ? 'SendMessages' : 'ManageThreads');
  if (patch.applied_tags)
    demandMayTag(world, world.channel(channel.parentId ?? ''), thread.tagIds ?? [], patch.applied_tags);
  const isForCreator = patch.name || patch.archived || patch.auto_archive_duration || patch.applied_tags;
  const isForModerator = (['locked', 'invitable'] as const).some((key) => (patch[key] ?? thread[key]) !== thread[key]);
  if (isForModerator || (isForCreator && thread.ownerId !== BOT_ID)) demand(world, channel, 'ManageThreads');
}

export function channelRoutes(world: World): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();

  function open(parent: Channel, id: string, type: ChannelType, body: ThreadBody, tagIds?: string[]) {
    const thread = { ...newThread(BOT_ID), tagIds };
    thread.autoArchiveMinutes = body.auto_archive_duration ?? thread.autoArchiveMinutes;
    thread.invitable = body.invitable ?? thread.invitable;
    return ownChannelPayload(world, openThread(world, parent, { id, type, thread, name: body.name }));
  }

  function createThread(parent: Channel, id: string, body: ThreadBody) {
    if (parent.type !== ChannelType.GuildText) refuse('wrongChannelType');
    const type = body.type ?? ChannelType.PrivateThread;
    demand(world, parent, type === ChannelType.PublicThread ? 'CreatePublicThreads' : 'CreatePrivateThreads');
    return open(parent, id, type, body);
  }

  /** A post shares its id with its first message. */
  function createForumPost(forum: Channel, c: Context<RestEnv>) {
    const body = validated(forumPostBody, c.var.body);
    const draft = { body: body.message, files: c.var.files };
    demand(world, forum, 'SendMessages');
    demandMedia(world, forum, draft);
    demandMayTag(world, forum, [], body.applied_tags ?? []);
    const first = composeMessage(world, forum, draft);
    const post = open(forum, first.id, ChannelType.PublicThread, body, body.applied_tags ?? []);
    return { ...post, message: messagePayload(world, world.saveMessage({ ...first, channelId: post.id })) };
  }

  routes.get('/', (c) => c.json(ownChannelPayload(world, reachChannel(world, c))));
  routes.patch('/', (c) => {
    const channel = reachChannel(world, c);
    const patch = validated(threadPatch, c.var.body);
    demandMayEdit(world, channel, patch);
    channel.name = patch.name ?? channel.name;
    const { archived, locked, invitable, auto_archive_duration: autoArchiveMinutes, applied_tags: tagIds } = patch;
    const given = Object.entries({ archived, locked, invitable, autoArchiveMinutes, tagIds }).filter(
      ([, to]) => to != null,
    );
    changeThread(world, channel, Object.fromEntries(given));
    return c.json(ownChannelPayload(world, channel));
  });
  routes.delete('/', (c) => {
    const channel = reachChannel(world, c);
    demand(world, channel, channel.thread ? 'ManageThreads' : 'ManageChannels');
    deleteThread(world, channel);
    return c.json(channelPayload(world, channel));
  });

  routes.post('/threads', (c) => {
    const parent = reachChannel(world, c);
    if (parent.type === ChannelType.GuildForum) return c.json(createForumPost(parent, c), 201);
    return c.json(createThread(parent, world.nextId(), validated(threadBody, c.var.body)), 201);
  });
  routes.post('/messages/:messageId/threads', (c) => {
    const { channel, message } = reachMessage(world, c);
    if (world.channels.has(message.id)) refuse('alreadyHasThread');
    const body = validated(threadBody, c.var.body);
    return c.json(createThread(channel, message.id, { ...body, type: ChannelType.PublicThread }), 201);
  });
  return routes;
}
