// In a forum each game has a post, tagged by its stage where the forum has such tags.
import { type APIThreadChannel, ChannelFlags, ChannelType, type Client, type ForumChannel, Routes } from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import type { Listing } from '../table/listing.js';
import { permissionsIn } from './permissions.js';

const STAGES = ['recruiting', 'playing', 'over'] as const;
type Stage = (typeof STAGES)[number];

const MOST_TAGS = 5;

export function forumOf(client: Client, channelId: string | null): ForumChannel | undefined {
  const channel = client.channels.cache.get(channelId ?? '');
  return channel?.type === ChannelType.GuildForum ? channel : undefined;
}

export const mayManagePosts = ({ client, id }: ForumChannel): boolean =>
  permissionsIn(client, id)?.has('ManageThreads') ?? false;

/** The ids of the stages' tags that the bot may use. Case, emoji and punctuation in a name do not matter. */
export function stageTags(forum: ForumChannel): Map<string, string> {
  const usable = forum.availableTags.filter(({ moderated }) => !moderated || mayManagePosts(forum));
  const idsByName = usable.map(({ name, id }) => [name.toLowerCase().replace(/\P{L}/gu, ''), id] as const);
  return new Map(idsByName.filter(([name]) => STAGES.includes(name as Stage)));
}

const needsTag = (forum: ForumChannel) => forum.flags.has(ChannelFlags.RequireTag);

export function firstTags(forum: ForumChannel): string[] {
  const tags = stageTags(forum);
  const first = tags.get('recruiting') ?? (needsTag(forum) ? tags.get('playing') : undefined);
  if (first === undefined && needsTag(forum))
    throw new Refusal(
      `Every post in the forum ${forum.name} needs a tag. Ask a moderator to add one called Recruiting that anyone may use.`,
    );
  return first === undefined ? [] : [first];
}

/** Leaves other tags alone, and edits nothing that is right already, since Discord allows few edits of a thread. */
export async function retag(client: Client, { home, phase, isRecruiting }: Listing): Promise<void> {
  const forum = forumOf(client, home.parentId);
  const tags = forum && stageTags(forum);
  if (!forum || !tags?.size) return;
  const route = Routes.channel(home.threadId);
  const {
    applied_tags: before = [],
    owner_id,
    thread_metadata: state,
  } = (await client.rest.get(route)) as APIThreadChannel;
  if (state?.locked || (owner_id !== client.user?.id && !mayManagePosts(forum))) return;
  const stage: Stage = phase === 'over' ? 'over' : isRecruiting ? 'recruiting' : 'playing';
  const others = before.filter((id) => ![...tags.values()].includes(id));
  const after = [...others, tags.get(stage) ?? []].flat().slice(0, MOST_TAGS);
  const isSame = after.length === before.length && after.every((id) => before.includes(id));
  if (isSame || (after.length === 0 && needsTag(forum))) return;
  await client.rest.patch(route, { body: { applied_tags: after, ...(state?.archived && { archived: false }) } });
}
