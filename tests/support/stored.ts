import { existsSync, readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import type { Stage } from './bot.js';

/** Every row, unpacked, and every byte of the database's files. */
export async function everythingStored(stage: Pick<Stage, 'database' | 'sql'>): Promise<string> {
  const paths = ['', '-wal', '.ledger'].map((suffix) => stage.database + suffix);
  const files = paths.filter(existsSync).map((path) => readFileSync(path, 'utf8'));
  const tables = await stage.sql("SELECT name FROM sqlite_master WHERE type = 'table'");
  const rows = await Promise.all(tables.map(({ name }) => stage.sql(`SELECT * FROM ${name}`)));
  const unpacked = (key: string, value) =>
    value instanceof ArrayBuffer && key !== 'portrait' ? inflateSync(value).toString() : value;
  return [JSON.stringify(rows, unpacked), ...files].join('\n');
}
