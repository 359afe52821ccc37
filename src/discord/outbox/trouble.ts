import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { bold, text } from '../../engine/report.js';
import type { Game } from '../../store/game-record.js';
import { setTrouble } from '../../table/wake.js';
import { lacking, TO_POST } from '../permissions.js';
import type { Services } from '../services.js';
import { failedWith } from '../threads.js';

/** Discord has said no, and will go on saying it until a person changes something. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.status !== 401 && error.status !== 429;

/** What a person must put right, if an error is of that kind. */
export function troubleFrom({ client }: Services, { home }: Game, error: unknown): string | undefined {
  if (!isRefusal(error)) return undefined;
  if (!client.guilds.cache.has(home.guildId))
    return 'I have been removed from the server. Invite me back, and the game goes on.';
  if (failedWith(error, RESTJSONErrorCodes.UnknownChannel))
    return 'Its thread was deleted. Press Resume, or use /game resume, to go on in a new one.';
  if (failedWith(error, RESTJSONErrorCodes.ThreadLocked))
    return 'Its thread is locked. Unlock it, and the game goes on.';
  if (!failedWith(error, RESTJSONErrorCodes.MissingPermissions, RESTJSONErrorCodes.MissingAccess)) return undefined;
  const parent = client.channels.cache.get(home.parentId ?? '');
  const held = parent && !parent.isDMBased() && client.user ? parent.permissionsFor(client.user) : undefined;
  return `I lack a permission in its thread: ${lacking(held, TO_POST) || 'View Channel or Send Messages in Threads'}. Give it to me, and the game goes on.`;
}

/** Stops a game's clock, and says why once, in the channel around its thread, unless the game has moved since. */
export function reportTrouble({ table }: Services, { id, home }: Game, trouble: string): Promise<void> {
  return table.change(id, async (sitting) => {
    const { game } = sitting;
    sitting.statusChanged = false;
    if (game.trouble === trouble || game.phase === 'over' || game.home.threadId !== home.threadId) return;
    await setTrouble(sitting, trouble);
    const lane = game.home.parentId ? (`channel:${game.home.parentId}` as const) : (`user:${game.masterId}` as const);
    sitting.notice(
      text`I cannot post in ${bold(game.name)}, so its clock is stopped. Every order is kept. ${trouble}`,
      { ping: [game.masterId], lane, offer: 'resume' },
    );
  });
}
