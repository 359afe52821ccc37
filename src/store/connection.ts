import { fileURLToPath } from 'node:url';
import { type Client, type Config, Sqlite3Client, type Transaction } from '@libsql/client/sqlite3';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import pRetry from 'p-retry';

/** SQLite waits for a lock on the event loop, so it waits only briefly, and longer waits are retried between tasks. */
export const PRAGMAS =
  'PRAGMA busy_timeout = 20; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;';

export const isBusy = (error: unknown): boolean => String((error as { code?: string }).code).startsWith('SQLITE_BUSY');

/** Uses `exec`, because a prepared BEGIN that finds the database busy stays open and fails every later commit. */
async function begin(database: Database.Database, client: Client): Promise<Transaction> {
  const waits = { forever: true, minTimeout: 20, maxTimeout: 250, maxRetryTime: 30_000 };
  await pRetry(() => database.exec('BEGIN IMMEDIATE'), { shouldRetry: isBusy, ...waits });
  // After some errors, such as a full disk, SQLite has rolled back by itself.
  const rollback = async () => database.inTransaction && database.exec('ROLLBACK');
  const commit = () => (async () => database.exec('COMMIT'))().finally(rollback);
  return { execute: client.execute.bind(client), commit, rollback } as unknown as Transaction;
}

/** The client prepares every query anew, and their native memory waits on the garbage collector. */
class CachingDatabase extends Database {
  readonly #statements = new LRUCache<string, Database.Statement>({
    max: 200,
    memoMethod: (sql) => super.prepare(sql),
  });

  override prepare<Parameters extends unknown[] | object>(sql: string): Database.Statement<Parameters> {
    return this.#statements.memo(sql) as Database.Statement<Parameters>;
  }
}

/**
 * The stock client gives its connection away to each transaction and opens another, which forgets the pragmas.
 * Its constructor is not a public interface, so package.json pins the versions of these three libraries.
 */
class KeepingClient extends Sqlite3Client {
  constructor(
    path: string,
    private readonly database: Database.Database,
  ) {
    super(path, {}, database, 'number');
  }

  override transaction(): Promise<Transaction> {
    return begin(this.database, this);
  }
}

/** The adapter already runs one transaction at a time, so it needs only one connection. */
export class OneConnection extends PrismaLibSql {
  override createClient({ url }: Config): Client {
    const path = fileURLToPath(url);
    const database = new CachingDatabase(path);
    database.exec(PRAGMAS);
    return new KeepingClient(path, database);
  }
}
