import { LRUCache } from 'lru-cache';
import { Refusal } from '../engine/refusal.js';

/** For each user in a minute. `heavy` is uploads, exports and replays. */
const EACH_MINUTE = { any: 1200, heavy: 20, speech: 20 };

const counts = new LRUCache<string, number>({ max: 50_000, ttl: 60_000, noUpdateTTL: true });

export function limitRate(kind: keyof typeof EACH_MINUTE, userId: string): void {
  const count = (counts.get(kind + userId) ?? 0) + 1;
  counts.set(kind + userId, count);
  if (count > EACH_MINUTE[kind])
    throw new Refusal(`That is more than ${EACH_MINUTE[kind]} in a minute. Please wait a little.`);
}
