import { setTimeout } from 'node:timers/promises';
import { cursorOf, isOpener, type Lane, postsOwed } from '../store/posts.js';
import type { Db } from '../store/store.js';

/** How long to wait for Discord to say whether it has a post that is on its way. */
const WAITS = 80;
const WAIT_MS = 25;

/**
 * Whether a command was sent before the present turn or day was announced, and so was meant for an earlier one.
 * Discord's ids grow with its own clock, so no other clock is trusted.
 */
export async function wasSentUnseen(db: Db, threadId: string, interactionId: string): Promise<boolean> {
  const lane: Lane = `channel:${threadId}`;
  for (let waits = 0; ; waits++) {
    const owed = (await postsOwed(db, lane)).filter(isOpener);
    if (owed.length === 0) break;
    if (waits === WAITS || owed.some(({ attempt, tries }) => attempt === null || tries > 0)) return true;
    await setTimeout(WAIT_MS);
  }
  return BigInt((await cursorOf(db, threadId))?.openerId ?? 0) > BigInt(interactionId);
}
