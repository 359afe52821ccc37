// Which games a member can see. The bot must not show them more than Discord would.
import { type APIThreadList, ChannelType, GuildMember, type PermissionsString, Routes } from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import { findRow, type ListRow, liveRows, markThreads, type Place } from '../store/lists.js';
import { NO_SUCH_GAME } from '../table/table.js';
import type { Context } from './context.js';

export function mayIn(member: unknown, channelId: string | null, ...wanted: PermissionsString[]): boolean {
  if (!(member instanceof GuildMember)) return false;
  const channel = member.guild.channels.cache.get(channelId ?? '');
  return channel?.permissionsFor(member).has(['ViewChannel', ...wanted]) ?? false;
}

/**
 * Gives the test for one member, which works out each channel once. The bot cannot tell who is in a private thread,
 * and a thread of unknown kind counts as one.
 */
export function sightOf(member: unknown): (place: Place) => boolean {
  const seen = new Map<string | null, boolean>();
  return ({ parentId, kind }) => {
    if (!seen.has(parentId)) seen.set(parentId, mayIn(member, parentId));
    return kind && kind !== 'private' ? seen.get(parentId) === true : mayIn(member, parentId, 'ManageThreads');
  };
}

export function sightIn({ interaction: { member, channelId } }: Context): (place: Place) => boolean {
  const sees = sightOf(member);
  return (place) => place.threadId === channelId || sees(place);
}

/** Refuses in the words that a game which does not exist would get. */
export async function mustSee(context: Context, about: ListRow['about'], id: string): Promise<Place> {
  const found = await findRow(context.db, context.guildId, about, id);
  if (!found || !sightIn(context)(found)) throw new Refusal(NO_SUCH_GAME);
  return found;
}

/** The open games and campaigns that the asker can see. Discord is asked about threads whose kind was never stored. */
export async function visibleRows(context: Context): Promise<ListRow[]> {
  const { db, guildId, services } = context;
  const rows = await liveRows(db, guildId);
  const unknown = new Set(rows.flatMap(({ kind, threadId }) => (kind ? [] : threadId)));
  if (unknown.size === 0) return rows.filter(sightIn(context));
  const { threads } = (await services.client.rest.get(Routes.guildActiveThreads(guildId))) as APIThreadList;
  const open = threads.flatMap(({ id, type }) => (unknown.has(id) && type === ChannelType.PublicThread ? id : []));
  if (open.length > 0) await services.store.write((within) => markThreads(within, guildId, open, 'public'));
  return (await liveRows(db, guildId)).filter(sightIn(context));
}
