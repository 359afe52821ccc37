// The world's records in the shapes that Discord's API gives them.
import { ChannelFlags, ChannelType, MessageType } from 'discord.js';
import { mediaIn } from './component-tree.js';
import { timeOf } from './ids.js';
import type { Attachment, Channel, Guild, Message, Role, User } from './model.js';
import { canSee } from './permissions.js';
import type { Embed } from './rest/message-schema.js';
import { rolesOf } from './roles.js';
import { BOT_ID, HOST_ID } from './seed.js';
import type { World } from './world.js';

const createdAt = (id: string): string => new Date(timeOf(id)).toISOString();

export const userPayload = ({ id, name, bot, avatar }: User) => ({
  id,
  username: bot ? name : `player${id.slice(-6)}`,
  global_name: bot ? null : name,
  discriminator: '0',
  avatar: avatar?.hash ?? null,
  bot,
});

export const rolePayload = (role: Role) => ({
  ...role,
  permissions: String(role.permissions),
  color: 0,
  colors: { primary_color: 0 },
  hoist: false,
  managed: false,
  mentionable: false,
  flags: 0,
});

export const memberPayload = (guild: Guild, user: User) => ({
  user: userPayload(user),
  nick: null,
  roles: rolesOf(guild, user.id).map(({ id }) => id),
  joined_at: createdAt(user.id),
  deaf: false,
  mute: false,
  flags: 0,
});

export const guildPayload = (guild: Guild) => ({
  id: guild.id,
  name: guild.name,
  icon: null,
  owner_id: HOST_ID,
  preferred_locale: 'en-US',
  premium_tier: 0,
  features: [],
  emojis: [],
  stickers: [],
  roles: guild.roles.map(rolePayload),
});

const channelsOf = (world: World, guild: Guild): Channel[] =>
  [...world.channels.values()].filter(({ guildId }) => guildId === guild.id);

/** The only threads that Discord keeps the bot told of. */
export const activeThreads = (world: World, guild: Guild): Channel[] =>
  channelsOf(world, guild).filter((channel) => channel.thread?.archived === false && canSee(world, channel, BOT_ID));

export const channelListPayload = (world: World, guild: Guild) =>
  channelsOf(world, guild)
    .filter(({ thread }) => !thread)
    .map((channel) => channelPayload(world, channel));

export function guildCreatePayload(world: World, guild: Guild) {
  return {
    ...guildPayload(guild),
    unavailable: false,
    joined_at: createdAt(guild.id),
    member_count: guild.memberIds.size,
    // Without the privileged intent a bot is told of no member but itself.
    members: [memberPayload(guild, world.bot)],
    channels: channelListPayload(world, guild),
    threads: activeThreads(world, guild).map((thread) => ownChannelPayload(world, thread)),
  };
}

export function channelPayload(world: World, channel: Channel) {
  const { id, type, name, guildId, parentId, recipientId, overwrites = [], thread } = channel;
  if (recipientId) return { id, type, flags: 0, recipients: [userPayload(world.user(recipientId))] };
  if (!guildId) return { id, type, name, flags: 0 };
  const common = { id, type, name, flags: 0, guild_id: guildId, parent_id: parentId ?? null };
  if (!thread) {
    const available_tags = (channel.tags ?? []).map((tag) => ({ ...tag, emoji_id: null, emoji_name: null }));
    const flags = channel.requiresTag ? ChannelFlags.RequireTag : 0;
    return { ...common, flags, position: 0, permission_overwrites: overwrites, available_tags };
  }
  return {
    ...common,
    applied_tags: thread.tagIds,
    owner_id: thread.ownerId,
    member_count: thread.memberIds.length,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      invitable: type === ChannelType.PrivateThread ? thread.invitable : undefined,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: thread.changedAt,
      create_timestamp: createdAt(id),
    },
  };
}

export const threadMemberPayload = ({ id }: Channel, userId: string) => ({
  id,
  user_id: userId,
  join_timestamp: createdAt(id),
  flags: 0,
});

const botMembership = (channel: Channel) =>
  channel.thread?.memberIds.includes(BOT_ID) ? threadMemberPayload(channel, BOT_ID) : undefined;

/** A channel with the bot's own membership, if it is a thread that the bot is in. */
export const ownChannelPayload = (world: World, channel: Channel) => ({
  ...channelPayload(world, channel),
  member: botMembership(channel),
});

export const threadListPayload = (world: World, threads: Channel[]) => ({
  threads: threads.map((thread) => channelPayload(world, thread)),
  members: threads.flatMap((thread) => botMembership(thread) ?? []),
});

export function attachmentPayload(world: World, attachment: Attachment) {
  const url = `${world.origin}/attachments/${attachment.id}/${encodeURIComponent(attachment.filename)}`;
  return { ...attachment, url, proxy_url: url };
}

function embedPayload(embed: Embed, files: { filename: string; url: string }[]): Embed {
  const resolved = (picture: Embed['image']) =>
    picture && { url: files.find(({ filename }) => picture.url === `attachment://${filename}`)?.url ?? picture.url };
  return { ...embed, image: resolved(embed.image), thumbnail: resolved(embed.thumbnail) };
}

function messageType({ interaction, replyToId }: Message): MessageType {
  if (interaction?.name) return MessageType.ChatInputCommand;
  return replyToId ? MessageType.Reply : MessageType.Default;
}

const webhookAuthor = ({ id, name, avatar }: NonNullable<Message['webhook']>) => ({
  ...userPayload({ id, name, bot: true, dmsClosed: true }),
  discriminator: '0000',
  avatar: avatar ?? null,
});

export function messagePayload(world: World, message: Message) {
  const { id, channelId, interaction, replyToId, webhook } = message;
  const attachments = message.attachments.map((attachment) => attachmentPayload(world, attachment));
  const components = structuredClone(message.components);
  for (const media of mediaIn(components)) {
    const file = attachments.find(({ filename }) => media.url === `attachment://${filename}`);
    if (file) Object.assign(media, { url: file.url, attachment_id: file.id });
  }
  const shown = mediaIn(components).map(({ attachment_id }) => attachment_id);
  const thread = id === channelId ? undefined : world.channels.get(id);
  return {
    id,
    channel_id: channelId,
    type: messageType(message),
    author: webhook ? webhookAuthor(webhook) : userPayload(world.user(message.authorId)),
    content: message.content,
    embeds: message.embeds.map((embed) => embedPayload(embed, attachments)),
    components,
    // Discord leaves out those that a component shows.
    attachments: attachments.filter((file) => !shown.includes(file.id)),
    flags: message.flags,
    timestamp: createdAt(id),
    edited_timestamp: message.editedAt ?? null,
    pinned: message.pinnedAt !== undefined,
    tts: false,
    mention_everyone: false,
    mentions: message.pinged.map((userId) => userPayload(world.user(userId))),
    mention_roles: [],
    ...(thread && { thread: channelPayload(world, thread) }),
    ...(replyToId && { message_reference: { type: 0, channel_id: channelId, message_id: replyToId } }),
    ...(webhook && { application_id: BOT_ID, webhook_id: webhook.id }),
    ...(interaction && {
      application_id: BOT_ID,
      webhook_id: BOT_ID,
      interaction_metadata: {
        id: interaction.id,
        type: interaction.type,
        name: interaction.name,
        user: userPayload(world.user(interaction.userId)),
        authorizing_integration_owners: {},
      },
    }),
  };
}

export type MessagePayload = ReturnType<typeof messagePayload>;
