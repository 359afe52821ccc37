import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  PermissionsBitField,
  type PermissionsString,
  RateLimitError,
} from 'discord.js';
import { lacking } from '../permissions.js';
import { failedWith } from '../threads.js';

const AUTOMOD = "Exempt the bot's role or this channel under Server Settings, AutoMod.";

const BY_CODE: Partial<Record<number | string, string>> = {
  [Code.UnknownChannel]: 'It was deleted during the check. See whether another bot removes new threads.',
  [Code.UnknownMessage]: "It was deleted during the check. See whether another bot removes this one's posts.",
  [Code.UnknownMember]: 'Name someone who is on this server.',
  [Code.UnknownUser]: 'Name someone who is on this server.',
  [Code.ThreadLocked]: 'Have a moderator unlock the thread.',
  [Code.InvalidActionOnArchivedThread]: 'Send a message in the thread to reopen it.',
  [Code.MaximumActiveThreads]: "Close some of the server's threads.",
  [Code.MaximumNumberOfPinsReachedForTheChannel]: 'Unpin some messages there.',
  [Code.TagRequiredToCreateAForumPostInThisChannel]: "Give the ID of one of the forum's posts instead.",
  [Code.RequestEntityTooLarge]: 'If DISCORD_API_URL names a proxy, raise its limit on uploads.',
  [Code.MessageWasBlockedByAutomaticModeration]: AUTOMOD,
  [Code.TitleWasBlockedByAutomaticModeration]: AUTOMOD,
};

export function allow(...needs: PermissionsString[]): string {
  const names = lacking(new PermissionsBitField(), needs);
  return `Give the bot's role ${names}, and see that the channel's own permissions do not deny it.`;
}

/** What went wrong and what to do. `whenForbidden` is the remedy if Discord says that the bot may not. */
export function explain(error: Error, whenForbidden = ''): string {
  if (error instanceof RateLimitError)
    return `Discord asks for a wait of ${Math.ceil(error.retryAfter / 1000)} seconds. Check again after that.`;
  const cause = error.message.split('\n')[0]?.replace(/\.$/, '');
  if (!(error instanceof DiscordAPIError))
    return `${cause}. Check the network, and DISCORD_API_URL if it is set, then try again.`;
  const remedy = failedWith(error, Code.MissingAccess, Code.MissingPermissions) ? whenForbidden : BY_CODE[error.code];
  return `${cause} (${error.code}). ${remedy || 'If it happens again, report it with this line.'}`;
}
