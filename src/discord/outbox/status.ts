import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { findSoundGame } from '../../store/games.js';
import { Position } from '../../table/position.js';
import { statusMessage } from '../layouts/status.js';
import { bodyOf } from '../message.js';
import type { Services } from '../services.js';
import { failedWith, isRefusal, reopening } from '../threads.js';

/** Edits a game's pinned status in place, reopening its thread or posting it anew where that is needed. */
export async function refreshStatus({ client: { rest }, store, table }: Services, gameId: string): Promise<void> {
  const game = await findSoundGame(store.db, gameId);
  const messageId = game?.statusMessageId;
  if (!messageId || game.trouble) return;
  const { threadId } = game.home;
  // A position that cannot be shown pauses its game when it is next played. Trying again here would not help.
  const message = await Position.load(store.db, game)
    .then(statusMessage)
    .catch((error) => void table.report(error));
  if (!message) return;
  try {
    await reopening(rest, threadId, () =>
      rest.patch(Routes.channelMessage(threadId, messageId), { body: bodyOf(message) }),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Any other refusal is left to the next post, which names it and stops the clock.
    if (!failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel)) return;
    await table.changeRecord(gameId, (update) => {
      if (update.game.statusMessageId !== messageId || update.game.phase === 'over') return;
      update.game.statusMessageId = undefined;
      update.post({ kind: 'status', gameId });
    });
  }
}
