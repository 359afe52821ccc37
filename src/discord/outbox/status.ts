import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { findGame } from '../../store/games.js';
import { Position } from '../../table/position.js';
import { statusMessage } from '../layouts/status.js';
import { bodyOf } from '../message.js';
import type { Services } from '../services.js';
import { failedWith } from '../threads.js';
import { isRefusal } from './trouble.js';

/** Edits a game's pinned status in place, reopening its thread or posting it anew where that is needed. */
export async function refreshStatus({ client: { rest }, store, table }: Services, gameId: string): Promise<void> {
  const game = await findGame(store.db, gameId);
  const messageId = game?.statusMessageId;
  if (!messageId) return;
  const { threadId } = game.home;
  const body = bodyOf(statusMessage(await Position.load(store.db, game)));
  const edit = () => rest.patch(Routes.channelMessage(threadId, messageId), { body });
  try {
    await edit().catch(async (error) => {
      if (!failedWith(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
      await rest.patch(Routes.channel(threadId), { body: { archived: false } });
      await edit();
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Any other refusal is left to the next post, which names it and stops the clock.
    if (!failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel)) return;
    await table.change(gameId, (sitting) => {
      if (sitting.game.statusMessageId !== messageId || sitting.game.phase === 'over') return;
      sitting.game.statusMessageId = undefined;
      sitting.post({ kind: 'status', gameId });
    });
  }
}
