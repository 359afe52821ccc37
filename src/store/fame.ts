// The hall of fame. Only a game that was played to a result counts.
import { z } from 'zod';
import type { Campaign } from './campaign-record.js';
import { placeSchema } from './lists.js';
import type { Db } from './store.js';

const number = z.coerce.number();
const flag = number.transform(Boolean);
/** `total` counts the whole list, of which this row is on one page. */
const entry = z.object({ isAltered: flag, isImported: flag, total: number });
export type Marks = z.infer<typeof entry>;

export type Mark = 'isAltered' | 'isImported';

export interface Window {
  readonly guildId: string;
  readonly skip: number;
  readonly take: number;
}

export async function markGame(db: Db, id: string, mark: Mark): Promise<void> {
  await db.game.updateMany({ where: { id }, data: { [mark]: true } });
}

/** Keeps an arc's ending, which the campaign's own record loses when the next arc begins. */
export async function saveEnding(db: Db, { id: campaignId, story }: Campaign, before?: Campaign): Promise<void> {
  if (!story.ending || story.ending.id === 'abandoned' || before?.story.ending) return;
  const { name, isWon } = story.ending;
  const key = { campaignId, chapters: story.chapters.length };
  await db.ending.upsert({ where: { campaignId_chapters: key }, create: { ...key, name, isWon }, update: {} });
}

const playerSchema = entry.extend({ userId: z.string(), score: number });

/** A player has survived a mission if any of their figures did. */
export async function bestPlayers(db: Db, by: 'kills' | 'survived', { guildId, skip, take }: Window) {
  const rows = await db.$queryRaw`WITH played AS (
      SELECT userId, isAltered, isImported, iif(${by} = 'kills', sum(kills), max(fate IN ('safe', 'playing'))) AS score
      FROM Game JOIN Tally ON gameId = id
      WHERE guildId = ${guildId} AND winner IS NOT NULL AND userId IS NOT NULL GROUP BY id, userId
    )
    SELECT userId, sum(score) AS score, max(isAltered) AS isAltered, max(isImported) AS isImported, count(*) OVER () AS total
    FROM played WHERE score > 0 GROUP BY userId ORDER BY 2 DESC, userId LIMIT ${take} OFFSET ${skip}`;
  return playerSchema.array().parse(rows);
}

const endingSchema = entry.extend({
  ...placeSchema.shape,
  campaign: z.string(),
  name: z.string(),
  isWon: flag,
  chapters: number,
});

/** Victories come first, and then the longest. */
export async function finishedCampaigns(db: Db, { guildId, skip, take }: Window) {
  const rows = await db.$queryRaw`
    SELECT c.name AS campaign, e.name, isWon, chapters, threadId, parentId, threadKind AS kind, count(*) OVER () AS total,
      lineage IS NOT NULL AS isImported, EXISTS (SELECT 1 FROM Game g WHERE g.campaignId = c.id AND isAltered) AS isAltered
    FROM Campaign c JOIN Ending e ON e.campaignId = c.id
    WHERE guildId = ${guildId} ORDER BY isWon DESC, chapters DESC, c.id LIMIT ${take} OFFSET ${skip}`;
  return endingSchema.array().parse(rows);
}

const fallenSchema = entry.extend({ name: z.string(), userId: z.string(), hasTurned: flag, kills: number });

/** Players' own dead, by their kills. A campaign's come from its roster, which has their whole lives and the deaths at camp. */
export async function theFallen(db: Db, { guildId, skip, take }: Window) {
  const rows = await db.$queryRaw`SELECT *, count(*) OVER () AS total FROM (
      SELECT name, userId, fate = 'turned' AS hasTurned, kills, isAltered, isImported, id
      FROM Game g JOIN Tally ON gameId = id
      WHERE guildId = ${guildId} AND winner IS NOT NULL AND userId IS NOT NULL AND fate IN ('dead', 'turned')
        AND NOT EXISTS (SELECT 1 FROM Survivor s WHERE s.campaignId = g.campaignId)
      UNION ALL
      SELECT s.name, userId, status != 'dead', (SELECT total(count) FROM "Kill" WHERE survivorId = s.id),
        EXISTS (SELECT 1 FROM Game g WHERE g.campaignId = c.id AND isAltered), lineage IS NOT NULL, s.id
      FROM Campaign c JOIN Survivor s ON s.campaignId = c.id
      WHERE guildId = ${guildId} AND userId IS NOT NULL AND status IN ('dead', 'turned', 'at-rest')
    ) ORDER BY kills DESC, id, name LIMIT ${take} OFFSET ${skip}`;
  return fallenSchema.array().parse(rows);
}
