import { type APIThreadChannel, type DiscordAPIError, RESTJSONErrorCodes, Routes } from 'discord.js';
import { shortened } from '../../engine/text/typed-text.js';
import type { Home } from '../../store/game-record.js';
import { lacking, permissionsIn, TO_POST } from '../permissions.js';
import type { Services } from '../services.js';
import { failedWith } from '../threads.js';

export const LOCKED = 'Its thread is locked. Unlock it, and play goes on.';

/** A post is being kept back until a person changes something. */
export class Held extends Error {}

/** Buttons are dead in a locked thread even where the bot may post. Asking also spares a refusal, which Discord counts. */
export async function holdWhileLocked({ client }: Services, threadId: string): Promise<void> {
  const thread = (await client.rest.get(Routes.channel(threadId))) as APIThreadChannel;
  if (thread.thread_metadata?.locked) throw new Held(LOCKED);
}

export const isBlocked = (error: unknown): boolean =>
  failedWith(
    error,
    RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration,
    RESTJSONErrorCodes.TitleWasBlockedByAutomaticModeration,
    RESTJSONErrorCodes.MessageBlockedByHarmfulLinksFilter,
  );

export const inDiscordsWords = ({ code, message }: DiscordAPIError): string =>
  `"${shortened(message, 200)}" (code ${code})`;

/** What a person must put right. `moveBy` is the way to a new thread. */
export function troubleFrom({ client }: Services, home: Home, error: DiscordAPIError, moveBy: string): string {
  if (!client.guilds.cache.has(home.guildId))
    return 'I have been removed from the server. Invite me back, and play goes on.';
  if (failedWith(error, RESTJSONErrorCodes.UnknownChannel))
    return `Its thread was deleted. ${moveBy} to go on in a new one.`;
  if (failedWith(error, RESTJSONErrorCodes.ThreadLocked)) return LOCKED;
  if (isBlocked(error))
    return 'AutoMod blocks whatever I post there. Exempt my role or that channel, and play goes on.';
  if (!failedWith(error, RESTJSONErrorCodes.MissingPermissions, RESTJSONErrorCodes.MissingAccess))
    return `Discord refuses with ${inDiscordsWords(error)}. I will keep trying.`;
  const held = permissionsIn(client, home.parentId);
  const lack = lacking(held, TO_POST);
  if (held && !lack && failedWith(error, RESTJSONErrorCodes.MissingAccess))
    return 'Its thread is private, and I am not in it. Mention me there, which adds me, and play goes on.';
  return `I lack a permission in its thread: ${lack || 'View Channel or Send Messages in Threads'}. Give it to me, and play goes on.`;
}
