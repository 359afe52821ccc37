// Every game and campaign that a player is in, on every server.
import { awaitedAt } from '../campaign/council.js';
import type { Campaign } from '../store/campaign-record.js';
import { campaignsOf, findCampaignHead } from '../store/campaigns.js';
import type { Game } from '../store/game-record.js';
import { openGamesOf } from '../store/games.js';
import type { Db } from '../store/store.js';
import { advance } from './advance.js';
import { CampUpdate } from './camp-update.js';
import { reviewCamp } from './campaigns.js';
import type { Table } from './table.js';

export interface Engagement {
  readonly record: Game | Campaign;
  readonly isAwaited: boolean;
  readonly deadline: number | undefined;
}

export const isAwaitedIn = ({ seats, clock }: Game, userId: string): boolean =>
  seats.some((seat) => seat.userId === userId && clock?.seats.includes(seat.id));

/** Only a camp with a deadline waits for anyone, so no other's roster is read. */
export async function isAwaitedAtCamp(db: Db, { id, deadline }: Campaign, userId: string): Promise<boolean> {
  return deadline !== undefined && awaitedAt((await CampUpdate.open(db, id)).camp).includes(userId);
}

/** Those that await them first, by deadline, and ended stories last. A campaign whose game they are in is that game. */
export async function engagementsOf(db: Db, userId: string): Promise<Engagement[]> {
  const found: Engagement[] = [];
  for (const game of await openGamesOf(db, userId)) {
    found.push({ record: game, isAwaited: isAwaitedIn(game, userId), deadline: game.clock?.deadline ?? undefined });
  }
  for (const id of await campaignsOf(db, userId)) {
    // One that cannot be read is passed over, so that it hides no other.
    const campaign = await findCampaignHead(db, id).catch(() => undefined);
    const member = campaign?.members[userId];
    if (!member || (member.standing && campaign.founderId !== userId)) continue;
    if (found.some(({ record }) => record.id === campaign.gameId)) continue;
    const isAwaited = await isAwaitedAtCamp(db, campaign, userId).catch(() => false);
    found.push({ record: campaign, isAwaited, deadline: campaign.deadline });
  }
  const rank = ({ record, isAwaited }: Engagement) =>
    isAwaited ? 0 : 'story' in record && record.story.ending ? 2 : 1;
  const due = ({ deadline }: Engagement) => deadline ?? Number.MAX_SAFE_INTEGER;
  return found.sort((a, b) => rank(a) - rank(b) || due(a) - due(b) || a.record.name.localeCompare(b.record.name));
}

export const awaiting = async (db: Db, userId: string): Promise<Engagement[]> =>
  (await engagementsOf(db, userId)).filter(({ isAwaited }) => isAwaited);

/** A player has gone away or come back, so whatever is waiting may now wait for other people. */
export async function reviewWaits(table: Table, userId: string): Promise<void> {
  for (const { record, deadline } of await engagementsOf(table.store.db, userId)) {
    if ('seats' in record && record.phase === 'playing') await table.change(record.id, advance);
    if ('story' in record && deadline !== undefined) await reviewCamp(table, record.id);
  }
}
