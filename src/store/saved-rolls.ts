import type { Db } from './store.js';

export interface SavedRoll {
  /** In lower case. */
  readonly name: string;
  readonly dice: string;
}

export const loadRolls = (db: Db, userId: string): Promise<SavedRoll[]> =>
  db.savedRoll.findMany({ where: { userId }, orderBy: { name: 'asc' } });

export async function saveRoll(db: Db, userId: string, { name, dice }: SavedRoll): Promise<void> {
  await db.savedRoll.upsert({
    where: { userId_name: { userId, name } },
    create: { userId, name, dice },
    update: { dice },
  });
}

export async function removeRoll(db: Db, userId: string, name: string): Promise<void> {
  await db.savedRoll.deleteMany({ where: { userId, name } });
}
