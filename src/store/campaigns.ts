import { groupBy } from '../engine/lists.js';
import { inBatches, insertAll } from './batches.js';
import { type Campaign, campaignSchema, type Entry, type Survivor } from './campaign-record.js';
import type { Db } from './store.js';

const inOrder = { orderBy: { id: 'asc' } } as const;

function bySurvivor<Row extends { survivorId: string | null }>(rows: Row[]): (id: string | null) => Row[] {
  const groups = groupBy(rows, ({ survivorId }) => survivorId);
  return (id) => groups.get(id) ?? [];
}

/** Each table is read by campaign: `include` would name every survivor in one query, which Prisma refuses past 999. */
export async function findCampaign(db: Db, id: string): Promise<Campaign | undefined> {
  const row = await db.campaign.findUnique({ where: { id }, select: { record: true } });
  if (!row) return undefined;
  const own = { where: { campaignId: id } };
  const theirs = { where: { survivor: { campaignId: id } } };
  const wounds = bySurvivor(await db.wound.findMany({ ...theirs, ...inOrder }));
  const infections = bySurvivor(await db.infection.findMany(theirs));
  const kills = bySurvivor(await db.kill.findMany({ ...theirs, orderBy: { kind: 'asc' } }));
  const items = bySurvivor(await db.item.findMany({ ...own, ...inOrder }));
  const survivors = (await db.survivor.findMany({ ...own, orderBy: { number: 'asc' } })).map((survivor) => ({
    ...survivor,
    stats: JSON.parse(survivor.stats),
    wounds: wounds(survivor.id),
    infection: infections(survivor.id)[0] ?? null,
    kills: Object.fromEntries(kills(survivor.id).map(({ kind, count }) => [kind, count])),
    gear: items(survivor.id),
  }));
  return campaignSchema.parse({ ...JSON.parse(row.record), survivors, stash: items(null) });
}

export const campaignsIn = (
  db: Db,
  guildId: string,
  memberId = '',
): Promise<{ id: string; threadId: string; name: string }[]> =>
  db.campaign.findMany({
    where: { guildId, record: { contains: memberId } },
    select: { id: true, threadId: true, name: true },
  });

async function saveSurvivors(db: Db, campaignId: string, survivors: readonly Survivor[]): Promise<void> {
  const idOf = (survivor: Survivor) => `${campaignId}-${survivor.number}`;
  const rowsOf = <Row>(parts: (survivor: Survivor) => Row[]) =>
    survivors.flatMap((survivor) => parts(survivor).map((part) => ({ ...part, survivorId: idOf(survivor) })));
  await inBatches(survivors.map(idOf), (ids) => db.survivor.deleteMany({ where: { id: { in: ids } } }));
  const data = survivors.map((survivor) => {
    const { number, userId, name, status, stats, games, diedOn } = survivor;
    return {
      id: idOf(survivor),
      campaignId,
      number,
      userId,
      name,
      status,
      stats: JSON.stringify(stats),
      games,
      diedOn,
    };
  });
  await insertAll(db.survivor, data);
  await insertAll(
    db.wound,
    rowsOf(({ wounds }) => wounds),
  );
  await insertAll(
    db.infection,
    rowsOf(({ infection }) => (infection ? [infection] : [])),
  );
  await insertAll(
    db.kill,
    rowsOf(({ kills }) => Object.entries(kills).map(([kind, count]) => ({ kind, count }))),
  );
  await insertAll(
    db.item,
    rowsOf(({ gear }) => gear.map((item) => ({ ...item, campaignId }))),
  );
}

/** Writes what differs from `before`, the campaign as it was loaded, and adds `entries` to its chronicle. */
export async function saveCampaign(
  db: Db,
  campaign: Campaign,
  before: Campaign | undefined,
  entries: readonly Entry[],
) {
  const { survivors, stash, ...record } = campaignSchema.parse(campaign);
  const { id, name, day, home, deadline } = record;
  const wakeAt = deadline === undefined ? null : new Date(deadline);
  const columns = { guildId: home.guildId, threadId: home.threadId, name, day, wakeAt, record: JSON.stringify(record) };
  await db.campaign.upsert({ where: { id }, create: { id, ...columns }, update: columns });
  const changed = survivors.filter(
    (survivor, index) => JSON.stringify(survivor) !== JSON.stringify(before?.survivors[index]),
  );
  await saveSurvivors(db, id, changed);
  await db.item.deleteMany({ where: { campaignId: id, survivorId: null } });
  await insertAll(
    db.item,
    stash.map((item) => ({ ...item, campaignId: id })),
  );
  // An import may bring 50,000, over which `createMany` takes seconds.
  const addEntries = (batch: Entry[]) => db.$executeRaw`INSERT INTO Chronicle (campaignId, day, text)
    SELECT ${id}, value ->> 'day', value ->> 'text' FROM json_each(${JSON.stringify(batch)}) ORDER BY key`;
  await inBatches(entries, addEntries, 1000);
}

export const loadChronicle = (db: Db, campaignId: string): Promise<Entry[]> =>
  db.chronicle.findMany({ where: { campaignId }, ...inOrder, select: { day: true, text: true } });

export async function campaignsToWake(db: Db, by: number, take?: number): Promise<string[]> {
  const rows = await db.campaign.findMany({ where: { wakeAt: { lte: new Date(by) } }, take, select: { id: true } });
  return rows.map(({ id }) => id);
}

export async function snoozeCampaign(db: Db, id: string, until: number): Promise<void> {
  await db.campaign.updateMany({ where: { id }, data: { wakeAt: new Date(until) } });
}
