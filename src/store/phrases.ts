import { createHash } from 'node:crypto';
import type { Db } from './store.js';

export const digestOfPhrase = (text: string): string =>
  createHash('sha256').update(text).digest('base64url').slice(0, 16);

export async function savePhrases(db: Db, gameId: string, texts: readonly string[]): Promise<void> {
  const at = new Date(Date.now());
  for (const text of texts) {
    const key = { gameId, digest: digestOfPhrase(text) };
    await db.phrase.upsert({ where: { gameId_digest: key }, create: { ...key, text, at }, update: { at } });
  }
}

export const findPhrase = async (db: Db, gameId: string, digest: string): Promise<string | undefined> =>
  (await db.phrase.findUnique({ where: { gameId_digest: { gameId, digest } } }))?.text;

export async function dropPhrases(db: Db, before: number): Promise<void> {
  await db.phrase.deleteMany({ where: { at: { lt: new Date(before) } } });
}
