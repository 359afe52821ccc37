// Messages that are kept saying how the game or campaign in a thread stands.
import type { Db } from './store.js';

export interface Notice {
  readonly guildId: string;
  readonly threadId: string;
  readonly channelId: string;
  readonly messageId: string;
  /** A digest of what it says now. */
  readonly shown: string;
}

export const noticesOf = (db: Db, threadId: string): Promise<Notice[]> => db.notice.findMany({ where: { threadId } });

export async function saveNotice(db: Db, notice: Notice): Promise<void> {
  await db.notice.upsert({ where: { messageId: notice.messageId }, create: notice, update: notice });
}

export async function dropNotice(db: Db, { messageId }: Notice): Promise<void> {
  await db.notice.deleteMany({ where: { messageId } });
}

export async function moveNotices(db: Db, from: string, to: string): Promise<void> {
  await db.notice.updateMany({ where: { threadId: from }, data: { threadId: to } });
}
