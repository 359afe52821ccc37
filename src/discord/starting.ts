// Who may start a game or campaign on a server, and where.
import type { ForumChannel } from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import { eitherOf } from '../engine/text/report.js';
import { settingsOf } from '../store/servers.js';
import { mustHaveRoom } from '../table/house-rules.js';
import { listingIn } from '../table/listing.js';
import type { Context } from './context.js';
import { forumOf, mayManagePosts, stageTags } from './forums.js';
import { mayIn } from './visibility.js';

export async function mustBeFreeToStart(context: Context): Promise<void> {
  const { db, guildId, person, interaction } = context;
  const { starters } = settingsOf(guildId);
  await mustHaveRoom(db, guildId, person);
  if (!starters || context.hasRole(starters) || person.manages) return;
  const role = interaction.guild?.roles.cache.get(starters)?.name ?? 'that has been deleted';
  throw new Refusal(`Starting a game here needs the role ${role}. You can still join one: see /games.`);
}

export const isAllowedIn = (guildId: string, channelId: string | null): boolean => {
  const { channels } = settingsOf(guildId);
  return channels.length === 0 || channels.includes(channelId ?? '');
};

/** It names only the channels that the asker can see. */
export function notHere({ guildId, interaction: { member, guild } }: Context): Refusal {
  const seen = settingsOf(guildId).channels.filter((id) => mayIn(member, id));
  const names = seen.map((id) => `#${guild?.channels.cache.get(id)?.name}`);
  return new Refusal(
    `This server has games only in ${names.length > 0 ? eitherOf(names) : 'channels that you cannot see'}.`,
  );
}

/** The forum in which a new game gets a post of its own, if it does. Throws where the server allows no game. */
export async function forumFor(context: Context): Promise<ForumChannel | undefined> {
  const { db, guildId, userId, interaction } = context;
  const { channel, client, member } = interaction;
  const { channels } = settingsOf(guildId);
  const mayPostIn = (id: string) => forumOf(client, id) !== undefined && mayIn(member, id, 'SendMessages');
  const here = channel?.isThread() ? channel.parentId : interaction.channelId;
  if (!isAllowedIn(guildId, here)) {
    const forum = forumOf(client, channels.find(mayPostIn) ?? null);
    if (!forum) throw notHere(context);
    return forum;
  }
  const forum = forumOf(client, here);
  if (!forum || !channel?.isThread() || !mayPostIn(forum.id)) return undefined;
  const hasTags = stageTags(forum).size > 0;
  if (!hasTags && channels.length === 0) return undefined;
  // Someone who has made a post for their game keeps it, if the bot can tag it.
  const isKept =
    channel.ownerId === userId && (!hasTags || mayManagePosts(forum)) && !(await listingIn(db, guildId, channel.id));
  return isKept ? undefined : forum;
}
