// What a server's settings ask of a member who would play.
import type { Member } from '../campaign/camp.js';
import { Refusal } from '../engine/refusal.js';
import { counted } from '../engine/text/report.js';
import { campaignsIn } from '../store/campaigns.js';
import { openGamesOf } from '../store/games.js';
import { isBarred, settingsOf } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { findListing } from './listing.js';

export function mustNotBeBarred(guildId: string, { userId, player }: Member): void {
  if (isBarred(guildId, userId)) throw new Refusal(`${player} is barred from playing on this server.`);
}

/** The open games that a member runs or sits in, and the campaigns that they are in. */
export async function tablesOf(db: Db, guildId: string, userId: string) {
  const games = (await openGamesOf(db, userId)).filter(({ home }) => home.guildId === guildId);
  const campaignIds: string[] = [];
  for (const { id } of await campaignsIn(db, guildId, userId)) {
    const listing = await findListing(db, { about: 'campaign', id });
    if (listing?.phase !== 'over' && listing?.players.includes(userId)) campaignIds.push(id);
  }
  return { games, campaignIds };
}

/** For starting something new, or joining the game or campaign `id`. A campaign and its game count as one. */
export async function mustHaveRoom(db: Db, guildId: string, person: Member, id?: string): Promise<void> {
  mustNotBeBarred(guildId, person);
  const { mostOpen } = settingsOf(guildId);
  if (mostOpen === undefined) return;
  const { games, campaignIds } = await tablesOf(db, guildId, person.userId);
  const open = new Set<string | undefined>([...campaignIds, ...games.map((game) => game.campaignId ?? game.id)]);
  if (open.size >= mostOpen && !open.has(id))
    throw new Refusal(
      `This server lets each member have ${counted(mostOpen, 'game')} open, counting campaigns, and ${person.player} has ${open.size}. Finish, end or leave one first.`,
    );
}
