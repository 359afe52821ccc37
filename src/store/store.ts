import { OneConnection } from './connection.js';
import { makeWritable, urlOf } from './file.js';
import { type Prisma, PrismaClient } from './generated/client.js';
import { migrate } from './migrate.js';
import { forgetProfiles } from './profiles.js';

/** A handle to pass to this folder's functions. Nothing outside it calls Prisma. */
export type Db = Prisma.TransactionClient;

export class Store {
  private constructor(private readonly prisma: PrismaClient) {}

  static async open(path: string): Promise<Store> {
    makeWritable(path);
    await migrate(path);
    forgetProfiles();
    return new Store(new PrismaClient({ adapter: new OneConnection({ url: urlOf(path) }) }));
  }

  /** For reading. It waits while a transaction is open, so inside `write` use the handle given there. */
  get db(): Db {
    return this.prisma;
  }

  /** One transaction, on disk by the time that it returns. */
  write<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.prisma.$transaction(work, { maxWait: 120_000, timeout: 120_000 }).catch((error) => {
      forgetProfiles();
      throw error;
    });
  }

  close(): Promise<void> {
    return this.prisma.$disconnect();
  }
}
