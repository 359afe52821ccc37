// A server's games and campaigns as rows of a list, found from columns so that no record need be parsed.
import { z } from 'zod';
import type { Home } from './game-record.js';
import type { Db } from './store.js';

export const placeSchema = z.object({
  threadId: z.string(),
  parentId: z.string().nullable(),
  kind: z.string().nullish(),
});
export type Place = z.infer<typeof placeSchema>;

const rowSchema = placeSchema.extend({ about: z.enum(['game', 'campaign']), id: z.string() });
export type ListRow = z.infer<typeof rowSchema>;

interface Copies {
  readonly id: string;
  readonly home: Home;
  readonly isRecruiting: boolean;
}

const columnsOf = ({ home, isRecruiting }: Copies) => ({
  parentId: home.parentId,
  isRecruiting,
});

export async function saveGameCopies(
  db: Db,
  listing: Copies & { campaignId?: string; boardId?: string },
  winner?: string | null,
): Promise<void> {
  const { campaignId, boardId } = listing;
  const data = { ...columnsOf(listing), campaignId, boardId: boardId ?? null, winner };
  await db.game.updateMany({ where: { id: listing.id }, data });
}

export async function saveCampaignCopies(db: Db, listing: Copies): Promise<void> {
  await db.campaign.updateMany({ where: { id: listing.id }, data: columnsOf(listing) });
}

/** Those that want players come first, and then the newest. A campaign stands for its game, unless that has a seat to fill. */
export async function liveRows(db: Db, guildId: string): Promise<ListRow[]> {
  const rows = await db.$queryRaw`SELECT about, id, threadId, parentId, kind FROM (
      SELECT 'game' AS about, id, threadId, parentId, threadKind AS kind, isRecruiting FROM Game
      WHERE guildId = ${guildId} AND phase IN ('lobby', 'playing', 'paused') AND (campaignId IS NULL OR isRecruiting)
      UNION ALL
      SELECT 'campaign', id, threadId, parentId, threadKind, isRecruiting FROM Campaign
      WHERE guildId = ${guildId} AND NOT isOver
    ) WHERE kind IS NOT 'deleted' ORDER BY isRecruiting DESC, CAST(threadId AS INTEGER) DESC, id`;
  return rowSchema.array().parse(rows);
}

export async function countRows(db: Db, guildId: string): Promise<number> {
  return (await db.game.count({ where: { guildId } })) + (await db.campaign.count({ where: { guildId } }));
}

/** Everything on a server: what is still open, and then what is over, each with the newest first. */
export async function allRows(db: Db, guildId: string, skip: number, take: number): Promise<ListRow[]> {
  const rows = await db.$queryRaw`SELECT about, id, threadId, parentId FROM (
      SELECT 'game' AS about, id, threadId, parentId, phase = 'over' AS isOver, createdAt FROM Game WHERE guildId = ${guildId}
      UNION ALL
      SELECT 'campaign', id, threadId, parentId, isOver, NULL FROM Campaign WHERE guildId = ${guildId}
    ) ORDER BY isOver, CAST(threadId AS INTEGER) DESC, about, createdAt DESC, id LIMIT ${take} OFFSET ${skip}`;
  return rowSchema.array().parse(rows);
}

export async function campaignIdIn(db: Db, guildId: string, threadId: string): Promise<string | undefined> {
  return (await db.campaign.findFirst({ where: { guildId, threadId }, select: { id: true } }))?.id;
}

export async function findRow(
  db: Db,
  guildId: string,
  about: ListRow['about'],
  id: string,
): Promise<ListRow | undefined> {
  const query = { where: { id, guildId }, select: { threadId: true, parentId: true, threadKind: true } };
  const row = await (about === 'game' ? db.game.findFirst(query) : db.campaign.findFirst(query));
  return row ? { about, id, threadId: row.threadId, parentId: row.parentId, kind: row.threadKind } : undefined;
}

export async function markThreads(
  db: Db,
  guildId: string,
  threadIds: string[],
  threadKind: Home['kind'] | 'deleted',
): Promise<void> {
  const change = { where: { guildId, threadId: { in: threadIds } }, data: { threadKind } };
  await db.game.updateMany(change);
  await db.campaign.updateMany(change);
}
