import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { withFile } from '../../src/store/file.js';
import { lastHeartbeat, saveHeartbeat } from '../../src/store/heartbeat.js';
import { migrate, migrationScripts } from '../../src/store/migrate.js';
import { Store } from '../../src/store/store.js';

let folder: string;
let path: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'dead letter #'));
  path = join(folder, 'games.db');
});
afterEach(() => rmSync(folder, { recursive: true }));

const valueIn = (file: string, sql: string) => withFile(file, async (client) => (await client.execute(sql)).rows[0][0]);

test("the migrations give exactly the schema, as Prisma's own engine judges", () => {
  const missingSql = (schema) =>
    execFileSync(process.execPath, ['scripts/migration.mjs', schema], { encoding: 'utf8' }).trim();
  expect(missingSql('prisma/schema.prisma')).toBe('-- This is an empty migration.');
  const changed = join(folder, 'changed.prisma');
  writeFileSync(changed, readFileSync('prisma/schema.prisma', 'utf8').replace('@@index([lane])', ''));
  expect(missingSql(changed)).toContain('DROP INDEX "Post_lane_idx"');
});

test('WAL, full syncs, foreign keys and the busy timeout hold across commits and rollbacks', async () => {
  const store = await Store.open(path);
  const settings = async (db) => {
    const [row] = await db.$queryRawUnsafe(
      'SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_busy_timeout',
    );
    return Object.values(row).map(String);
  };
  await store.write((db) => saveHeartbeat(db, 1000));
  const failing = store.write((db) => saveHeartbeat(db, 2000).then(() => Promise.reject(new Error('no'))));
  await expect(failing).rejects.toThrow('no');
  expect(await lastHeartbeat(store.db)).toBe(1000);
  expect(await settings(store.db)).toEqual(['wal', '2', '1', '20']);
  expect(await store.write(settings)).toEqual(['wal', '2', '1', '20']);
  await store.close();
});

test('a migration is applied after a backup, and one that fails changes nothing', async () => {
  const scripts = migrationScripts();
  await migrate(path);
  await withFile(path, (client) =>
    client.execute("INSERT INTO Cursor (channelId, messageId, openerId) VALUES ('a', 'b', NULL)"),
  );
  await expect(migrate(path, [...scripts, 'DELETE FROM Cursor; NONSENSE;'])).rejects.toThrow();
  expect(await valueIn(path, 'SELECT count(*) FROM Cursor')).toBe(1);
  await migrate(path, [...scripts, 'DELETE FROM Cursor;']);
  expect(await valueIn(path, 'PRAGMA user_version')).toBe(scripts.length + 1);
  const backup = readdirSync(join(folder, 'backups')).sort().at(-1)!;
  expect(await valueIn(join(folder, 'backups', backup), 'SELECT count(*) FROM Cursor')).toBe(1);
});

test.each([
  ['PRAGMA user_version = 999', /newer release/],
  ['CREATE TABLE recipes (name)', /another program/],
])('a database made by %s is refused untouched', async (sql, reason) => {
  await withFile(path, (client) => client.execute(sql));
  const before = readFileSync(path);
  await expect(Store.open(path)).rejects.toThrow(reason);
  expect(readFileSync(path).equals(before)).toBe(true);
});
