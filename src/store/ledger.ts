import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';

const entrySchema = z.discriminatedUnion('kind', [
  /** A user or a server has been erased. */
  z.object({ kind: z.literal('erased'), id: z.string(), digest: z.string() }),
  /** A user has learnt one side's secrets. */
  z.object({ kind: z.literal('insider'), gameId: z.string(), digest: z.string(), side: z.string(), at: z.number() }),
]);
export type LedgerEntry = z.infer<typeof entrySchema>;

/** Recognises a Discord id when it is met again, without holding it. */
export const digestOf = (id: string, scope = ''): string =>
  createHash('sha256').update(`${scope}:${id}`).digest('base64url');

const linesOf = (entries: readonly LedgerEntry[]) => entries.map((entry) => `\n${JSON.stringify(entry)}`).join('');

/** What a restore must not undo. It is a file beside the database, and so outlasts the database's loss. */
export class Ledger {
  private readonly path: string;

  constructor(database: string) {
    this.path = `${database}.ledger`;
  }

  add(entries: readonly LedgerEntry[]): void {
    if (entries.length > 0) appendFileSync(this.path, linesOf(entries), { flush: true });
  }

  /** A line that a crash cut short is passed over: what it recorded had not begun. */
  read(): LedgerEntry[] {
    const lines = existsSync(this.path) ? readFileSync(this.path, 'utf8').split('\n') : [];
    return lines.filter((line) => line.endsWith('}')).map((line) => entrySchema.parse(JSON.parse(line)));
  }

  /** Erasures stay for good, since a host may restore a backup of any age. */
  dropInsiders(before: number): void {
    const entries = this.read();
    const kept = entries.filter((entry) => entry.kind !== 'insider' || entry.at >= before);
    if (kept.length === entries.length) return;
    writeFileSync(`${this.path}.partial`, linesOf(kept), { flush: true });
    renameSync(`${this.path}.partial`, this.path);
  }
}
