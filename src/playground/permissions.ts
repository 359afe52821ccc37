// Who may do what in a channel, worked out in the order that Discord documents.
import { ChannelType, PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { refuse } from './errors.js';
import type { Channel, Guild } from './model.js';
import { rolesOf } from './roles.js';
import { BOT_ID } from './seed.js';
import type { World } from './world.js';

export type Permission = keyof typeof PermissionFlagsBits;

const DM_PERMISSIONS = PermissionsBitField.resolve(['EmbedLinks', 'AttachFiles']);
const PART_OF_SENDING: Permission[] = ['AttachFiles', 'EmbedLinks', 'MentionEveryone'];

const union = (all: (bigint | string)[]): bigint => all.reduce<bigint>((sum, bits) => sum | BigInt(bits), 0n);

export function guildPermissions(guild: Guild, userId: string): bigint {
  const held = union(rolesOf(guild, userId).map(({ permissions }) => permissions));
  return held & PermissionFlagsBits.Administrator ? PermissionsBitField.All : held;
}

/** Anywhere else, the application can be reached only through a user's own installation. */
export const hasBot = (world: World, channel: Channel): boolean =>
  world.guildOf(channel)?.memberIds.has(BOT_ID) ?? channel.type !== ChannelType.GroupDM;

/** A member's roles, then the overwrites for everyone, for those roles and for the member. A thread has its parent's. */
export function permissionsIn(world: World, channel: Channel, userId: string): bigint {
  const guild = world.guildOf(channel);
  if (!guild || (userId === BOT_ID && !hasBot(world, channel))) return DM_PERMISSIONS;
  const base = guildPermissions(guild, userId);
  const { overwrites } = world.channel(channel.parentId ?? channel.id);
  if (!overwrites || base & PermissionFlagsBits.Administrator) return base;
  return [[guild.id], rolesOf(guild, userId).map(({ id }) => id), [userId]].reduce((held, ids) => {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    return (held & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  }, base);
}

export const sendingIn = ({ thread }: Channel): Permission => (thread ? 'SendMessagesInThreads' : 'SendMessages');

/** Nothing counts without View Channel, nor any part of a message without leave to send one. A DM lacks nothing. */
export function may(world: World, channel: Channel, userId: string, permission: Permission): boolean {
  if (!channel.guildId) return true;
  const implied = PART_OF_SENDING.includes(permission) ? [sendingIn(channel)] : [];
  const held = permissionsIn(world, channel, userId);
  return (['ViewChannel', permission, ...implied] as const).every((name) => held & PermissionFlagsBits[name]);
}

export function canSee(world: World, channel: Channel, userId: string): boolean {
  const guild = world.guildOf(channel);
  if (channel.type === ChannelType.GroupDM) return userId !== BOT_ID;
  if (!guild) return userId === BOT_ID || userId === channel.recipientId;
  const isAdmitted = channel.type !== ChannelType.PrivateThread || channel.thread?.memberIds.includes(userId);
  return guild.memberIds.has(userId) && may(world, channel, userId, isAdmitted ? 'ViewChannel' : 'ManageThreads');
}

/** Where a thread is not invitable one of the two must be a moderator. The documentation excepts no creator. */
export function mayInvite(world: World, channel: Channel, inviterId: string, guestId: string): boolean {
  if (!canSee(world, channel, inviterId) || !may(world, channel, guestId, 'ViewChannel')) return false;
  const isOpen = channel.type !== ChannelType.PrivateThread || channel.thread?.invitable;
  return isOpen || inviterId === guestId || [inviterId, guestId].some((id) => may(world, channel, id, 'ManageThreads'));
}

export const botMay = (world: World, channel: Channel, permission: Permission): boolean =>
  may(world, channel, BOT_ID, permission);

export function demand(world: World, channel: Channel, permission: Permission): void {
  if (!botMay(world, channel, permission)) refuse('missingPermissions');
}
