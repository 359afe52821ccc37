// What a server's administrator changes, and how the bot hears of it.
import { OverwriteType, PermissionsBitField } from 'discord.js';
import type { Channel, Guild, Tag } from './model.js';
import { activeThreads, channelPayload, memberPayload, rolePayload, threadListPayload } from './payloads.js';
import type { Permission } from './permissions.js';
import { roleNamed, rolesOf } from './roles.js';
import { BOT_ID } from './seed.js';
import type { World } from './world.js';

export interface OverwriteChange {
  /** A member or a role; the server's id stands for everyone. The bot unless stated. */
  id?: string;
  allow?: Permission[];
  deny?: Permission[];
}

/** A bot that gains access to a channel is sent its threads. One that loses access is sent nothing about them. */
function changeAccess(world: World, guild: Guild, change: () => void): void {
  const before = new Set(activeThreads(world, guild));
  change();
  world.emit('change');
  const after = activeThreads(world, guild);
  const parentIds = new Set(after.filter((thread) => !before.has(thread)).map(({ parentId }) => parentId));
  if (parentIds.size === 0) return;
  const threads = after.filter(({ parentId }) => parentIds.has(parentId));
  const sync = { guild_id: guild.id, channel_ids: [...parentIds], ...threadListPayload(world, threads) };
  world.emit('dispatch', 'THREAD_LIST_SYNC', sync, guild.id);
}

export function editBotRole(world: World, guild: Guild, edit: (permissions: bigint) => bigint): void {
  changeAccess(world, guild, () => {
    const role = roleNamed(guild.roles, 'Bot');
    role.permissions = edit(role.permissions);
    world.emit('dispatch', 'GUILD_ROLE_UPDATE', { guild_id: guild.id, role: rolePayload(role) }, guild.id);
  });
}

/** Without the privileged intent, the bot hears of no member's roles but its own. */
export function giveRoles(world: World, guild: Guild, userId: string, permissions: Permission[]): void {
  changeAccess(world, guild, () => {
    const given = permissions.map((name) => roleNamed(guild.roles, name));
    guild.heldRoles.set(userId, [...new Set([...rolesOf(guild, userId), ...given])]);
    if (userId !== BOT_ID) return;
    world.emit('dispatch', 'GUILD_MEMBER_UPDATE', { ...memberPayload(guild, world.bot), guild_id: guild.id }, guild.id);
  });
}

export function setOverwrite(world: World, channel: Channel, change: OverwriteChange): void {
  const { id = BOT_ID, allow = [], deny = [] } = change;
  const guild = world.guild(channel.guildId ?? '');
  const type = guild.roles.some((role) => role.id === id) ? OverwriteType.Role : OverwriteType.Member;
  const bits = (names: Permission[]) => String(PermissionsBitField.resolve(names));
  changeAccess(world, guild, () => {
    channel.overwrites = channel.overwrites?.filter((overwrite) => overwrite.id !== id) ?? [];
    if (allow.length + deny.length > 0) channel.overwrites.push({ id, type, allow: bits(allow), deny: bits(deny) });
    world.saveChannel(channel);
    world.emit('dispatch', 'CHANNEL_UPDATE', channelPayload(world, channel), guild.id);
  });
}

/** A tag keeps its id for as long as it keeps its name. */
export function setTags(world: World, forum: Channel, tags: Omit<Tag, 'id'>[], required: boolean): void {
  forum.tags = tags.map((tag) => ({
    ...tag,
    id: forum.tags?.find(({ name }) => name === tag.name)?.id ?? world.nextId(),
  }));
  forum.requiresTag = required;
  world.emit('dispatch', 'CHANNEL_UPDATE', channelPayload(world, world.saveChannel(forum)), forum.guildId);
}
