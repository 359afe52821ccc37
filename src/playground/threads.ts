// A thread's life, and the events about it that reach the bot.
import { refuse } from './errors.js';
import type { Channel, Thread } from './model.js';
import { channelPayload, ownChannelPayload, threadMemberPayload } from './payloads.js';
import { canSee } from './permissions.js';
import { BOT_ID } from './seed.js';
import type { World } from './world.js';

export const MINUTE_MS = 60_000;

type Settings = Partial<Pick<Thread, 'archived' | 'locked' | 'invitable' | 'autoArchiveMinutes' | 'tagIds'>>;

export const threadOf = (channel: Channel): Thread => channel.thread ?? refuse('wrongChannelType');

function tellBot(world: World, channel: Channel, event: string, data: object): void {
  if (canSee(world, channel, BOT_ID)) world.emit('dispatch', event, data, channel.guildId);
}

/** The bot always hears of its own joining and leaving. Anyone else's would need a privileged intent. */
function tellOfMembership(world: World, channel: Channel): void {
  const { id, guildId } = channel;
  const { memberIds } = threadOf(channel);
  const change = memberIds.includes(BOT_ID)
    ? { added_members: [threadMemberPayload(channel, BOT_ID)] }
    : { removed_member_ids: [BOT_ID] };
  const data = { id, guild_id: guildId, member_count: memberIds.length, ...change };
  world.emit('dispatch', 'THREAD_MEMBERS_UPDATE', data, guildId);
}

export function openThread(world: World, parent: Channel, fields: Pick<Channel, 'id' | 'type' | 'name' | 'thread'>) {
  const channel = world.saveChannel({ ...fields, guildId: parent.guildId, parentId: parent.id });
  tellBot(world, channel, 'THREAD_CREATE', { ...channelPayload(world, channel), newly_created: true });
  if (threadOf(channel).ownerId === BOT_ID) tellOfMembership(world, channel);
  return channel;
}

export function changeThread(world: World, channel: Channel, change: Settings): void {
  const thread = threadOf(channel);
  const before = { ...thread };
  Object.assign(thread, change);
  if (thread.archived !== before.archived || thread.autoArchiveMinutes !== before.autoArchiveMinutes) {
    thread.changedAt = new Date().toISOString();
    thread.activeAt = Date.now();
  }
  world.saveChannel(channel);
  tellBot(world, channel, 'THREAD_UPDATE', channelPayload(world, channel));
  if (before.archived && !thread.archived && thread.memberIds.includes(BOT_ID)) {
    const member = { ...threadMemberPayload(channel, BOT_ID), guild_id: channel.guildId };
    tellBot(world, channel, 'THREAD_MEMBER_UPDATE', member);
  }
}

/** A message reopens a thread, and starts its idle time afresh. */
export function noteActivity(world: World, channel: Channel): void {
  const thread = threadOf(channel);
  thread.activeAt = Date.now();
  if (thread.archived) changeThread(world, channel, { archived: false });
  else world.saveChannel(channel);
}

export function archiveIdleThreads(world: World): void {
  for (const channel of world.channels.values()) {
    const { thread } = channel;
    if (thread && !thread.archived && Date.now() - thread.activeAt >= thread.autoArchiveMinutes * MINUTE_MS)
      changeThread(world, channel, { archived: true });
  }
}

export function deleteThread(world: World, channel: Channel): void {
  threadOf(channel);
  const { id, type, guildId, parentId } = channel;
  world.deleteChannel(id);
  tellBot(world, channel, 'THREAD_DELETE', { id, type, guild_id: guildId, parent_id: parentId });
}

export function addToThread(world: World, channel: Channel, userId: string): void {
  const { memberIds } = threadOf(channel);
  if (memberIds.includes(userId)) return;
  memberIds.push(userId);
  world.saveChannel(channel);
  if (userId !== BOT_ID || !canSee(world, channel, BOT_ID)) return;
  tellBot(world, channel, 'THREAD_CREATE', ownChannelPayload(world, channel));
  tellOfMembership(world, channel);
}

export function removeFromThread(world: World, channel: Channel, userId: string): void {
  const thread = threadOf(channel);
  if (!thread.memberIds.includes(userId)) return;
  thread.memberIds = thread.memberIds.filter((id) => id !== userId);
  world.saveChannel(channel);
  if (userId === BOT_ID) tellOfMembership(world, channel);
}
