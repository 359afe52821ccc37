import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Db } from './store.js';

export const REMINDERS = ['ping', 'dm', 'off'] as const;

export const profileSchema = z.object({
  zone: z.string().default('UTC'),
  /** Minutes after midnight, in `zone`. */
  quiet: z.object({ from: z.int(), until: z.int() }).optional(),
  reminders: z.enum(REMINDERS).default('ping'),
  /** ISO dates in `zone`, both included. */
  away: z.object({ from: z.string(), until: z.string() }).optional(),
  /** `at` is in minutes after midnight. The others are when the next is due, and when the last went. */
  digest: z.object({ at: z.int(), dueAt: z.number(), sentAt: z.number().optional() }).optional(),
  /** Where the portrait came from: `upload`, or the hash of a Discord avatar. With `none`, they want no picture. */
  portraitSource: z.string().optional(),
  /** Kept because Discord limits how often one may be opened. */
  dmChannelId: z.string().optional(),
});
export type Profile = z.infer<typeof profileSchema>;

const USUAL = Object.freeze(profileSchema.parse({}));

/** Every order asks who is away. Only this file writes profiles, and a transaction that fails empties this. */
const recent = new LRUCache<string, Profile>({ max: 5000 });

export const forgetProfiles = (): void => recent.clear();

/** Looks up any of `userIds`. Whoever has set nothing gets the defaults. */
export async function loadProfiles(db: Db, userIds: string[]): Promise<(userId: string) => Profile> {
  const profiles = new Map(userIds.map((userId) => [userId, recent.get(userId)]));
  const unknown = userIds.filter((userId) => !profiles.get(userId));
  if (unknown.length > 0) {
    const rows = await db.profile.findMany({
      where: { userId: { in: unknown } },
      select: { userId: true, record: true },
    });
    for (const { userId, record } of rows) profiles.set(userId, profileSchema.parse(JSON.parse(record)));
    for (const userId of unknown) recent.set(userId, profiles.get(userId) ?? USUAL);
  }
  return (userId) => profiles.get(userId) ?? USUAL;
}

export const loadProfile = async (db: Db, userId: string): Promise<Profile> =>
  (await loadProfiles(db, [userId]))(userId);

/** With a `portrait` of null, the picture is removed. */
export async function updateProfile(
  db: Db,
  userId: string,
  changes: Partial<Profile>,
  portrait?: Uint8Array | null,
): Promise<Profile> {
  const profile = { ...(await loadProfile(db, userId)), ...changes };
  const digestAt = profile.digest ? new Date(profile.digest.dueAt) : null;
  const data = { record: JSON.stringify(profile), digestAt, portrait: portrait && new Uint8Array(portrait) };
  await db.profile.upsert({ where: { userId }, create: { userId, ...data }, update: data });
  recent.delete(userId);
  return profile;
}

export async function digestsDue(db: Db, by: number, take: number): Promise<string[]> {
  const rows = await db.profile.findMany({
    where: { digestAt: { lte: new Date(by) } },
    take,
    select: { userId: true },
  });
  return rows.map(({ userId }) => userId);
}

export async function snoozeDigest(db: Db, userId: string, until: number): Promise<void> {
  await db.profile.updateMany({ where: { userId }, data: { digestAt: new Date(until) } });
}

export async function removeProfile(db: Db, userId: string): Promise<void> {
  const { dmChannelId } = await loadProfile(db, userId);
  if (dmChannelId) await db.cursor.deleteMany({ where: { channelId: dmChannelId } });
  await db.profile.deleteMany({ where: { userId } });
  recent.delete(userId);
}

export async function loadPortraits(db: Db, userIds: string[]): Promise<Map<string, Uint8Array>> {
  const profileOf = await loadProfiles(db, userIds);
  const sitters = userIds.filter((userId) => profileOf(userId).portraitSource !== undefined);
  if (sitters.length === 0) return new Map();
  const rows = await db.profile.findMany({
    where: { userId: { in: sitters } },
    select: { userId: true, portrait: true },
  });
  return new Map(rows.flatMap(({ userId, portrait }) => (portrait ? [[userId, portrait]] : [])));
}
