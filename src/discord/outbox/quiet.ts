import type { Post } from '../../store/posts.js';
import { loadProfiles } from '../../store/profiles.js';
import type { Db } from '../../store/store.js';
import { isQuietHour } from '../../table/time.js';
import type { Message } from '../message.js';

/**
 * Wakes nobody in their quiet hours. Discord silences a message for everyone or for nobody, so one that is only for
 * sleepers goes silently, and still marks them; one that must also reach others does not ping the sleepers.
 */
export async function hushed(db: Db, { lane }: Post, message: Message): Promise<Message> {
  const readers = lane.startsWith('user:') ? [lane.slice('user:'.length)] : (message.ping ?? []);
  if (readers.length === 0) return message;
  const profileOf = await loadProfiles(db, [...readers]);
  const awake = readers.filter((userId) => !isQuietHour(profileOf(userId), Date.now()));
  if (awake.length === 0) return { ...message, silent: true };
  return { ...message, ping: message.ping?.filter((userId) => awake.includes(userId)) };
}
