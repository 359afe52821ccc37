import { ChannelType } from 'discord.js';
import { drawnAvatar } from './avatars.js';
import { stableId } from './ids.js';
import type { Channel, Guild, Tag, Thread, User } from './model.js';
import { roleNamed, seedRoles } from './roles.js';

export const BOT_ID = stableId(1);
export const HOST_ID = stableId(1000);

/** The players' own conversation, which the bot is not in. */
export const GROUP_DM: Channel = { id: stableId(50), type: ChannelType.GroupDM, name: 'Friends' };

export const seedPlayers = (count: number): User[] =>
  Array.from({ length: count }, (_, index) => ({
    id: stableId(1000 + index),
    name: `Player ${index + 1}`,
    bot: false,
    dmsClosed: false,
    hasApp: index > 0,
    // Every third player has none, as many users do not.
    avatar: index % 3 === 2 ? undefined : drawnAvatar(index),
  }));

const rankOf = (userId: string) => (({ [BOT_ID]: 'Bot', [HOST_ID]: 'Host' }) as const)[userId] ?? 'Player';

export const seedGuilds = (players: User[]): Guild[] =>
  ['Playground', 'Second server'].map((name, index) => {
    const id = stableId(10 + index);
    const memberIds = [BOT_ID, ...players.map((player) => player.id)];
    const roles = seedRoles(id);
    return {
      id,
      name,
      generalId: stableId(20 + index),
      forumId: stableId(30 + index),
      postId: stableId(40 + index),
      gamesId: stableId(60 + index),
      memberIds: new Set(memberIds),
      roles,
      heldRoles: new Map(memberIds.map((userId) => [userId, [roleNamed(roles, rankOf(userId))]])),
    };
  });

export const newThread = (ownerId: string): Thread => ({
  ownerId,
  memberIds: [ownerId],
  archived: false,
  locked: false,
  invitable: true,
  autoArchiveMinutes: 4320,
  changedAt: new Date().toISOString(),
  activeAt: Date.now(),
});

const seedTags = (forumId: string): Tag[] =>
  ['Recruiting', 'Playing', 'Over'].map((name, index) => ({
    id: String(BigInt(forumId) + BigInt(index + 1)),
    name,
    moderated: false,
  }));

export const seedChannels = ({ id: guildId, generalId, forumId, postId, gamesId }: Guild): Channel[] => [
  { id: generalId, guildId, type: ChannelType.GuildText, name: 'general' },
  { id: forumId, guildId, type: ChannelType.GuildForum, name: 'forum' },
  {
    id: postId,
    guildId,
    parentId: forumId,
    type: ChannelType.PublicThread,
    name: 'Looking for a game',
    thread: newThread(HOST_ID),
  },
  { id: gamesId, guildId, type: ChannelType.GuildForum, name: 'games', tags: seedTags(gamesId) },
];
