// The packs that a server keeps. A game or campaign copies what it needs, so these can change under it.
import { z } from 'zod';
import type { Db } from './store.js';

const recordSchema = z.object({
  name: z.string(),
  rulesetId: z.string(),
  /** Its file's ending, and its size. */
  ending: z.enum(['yaml', 'json', 'zip']),
  bytes: z.int(),
  missions: z.array(z.object({ id: z.string(), name: z.string(), goal: z.string() })),
  /** Its arc's, if it has one. */
  goal: z.string().optional(),
});
export type KeptPack = z.infer<typeof recordSchema> & { readonly id: string };

export async function packsIn(db: Db, guildId: string): Promise<KeptPack[]> {
  const rows = await db.pack.findMany({
    where: { guildId },
    select: { id: true, record: true },
    orderBy: { id: 'asc' },
  });
  return rows.map(({ id, record }) => ({ id, ...recordSchema.parse(JSON.parse(record)) }));
}

export async function packData(db: Db, guildId: string, id: string): Promise<Uint8Array | undefined> {
  return (await db.pack.findFirst({ where: { guildId, id } }))?.data;
}

export async function removePack(db: Db, guildId: string, id: string): Promise<void> {
  await db.pack.deleteMany({ where: { guildId, id } });
}

export async function keepPack(db: Db, guildId: string, kept: KeptPack, data: Uint8Array): Promise<void> {
  await removePack(db, guildId, kept.id);
  const record = JSON.stringify(recordSchema.parse(kept));
  await db.pack.createMany({ data: [{ guildId, id: kept.id, record, data: new Uint8Array(data) }] });
}
