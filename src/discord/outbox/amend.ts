// Where players act as they arrive, a round has one post, which is edited. An edit that is repeated changes nothing.
import { Routes } from 'discord.js';
import { postsOf } from '../../archive/passages.js';
import type { Game } from '../../store/game-record.js';
import type { Post } from '../../store/posts.js';
import { loadSteps } from '../../store/steps.js';
import { editOf } from '../message.js';
import { drawn, type Services } from '../services.js';
import { isRefusal, reopening } from '../threads.js';
import { compose } from './compose.js';

/** Gives the round's post as it now stands, or nothing if the steps need a post of their own. */
export async function amendRound(
  services: Services,
  channelId: string,
  queued: Post,
  game: Game | undefined,
): Promise<Game['roundPost']> {
  const { client, store } = services;
  const { body, attempt } = queued;
  const earlier = game?.roundPost;
  // Once a post of their own may have gone out, an edit could tell them twice.
  if (body.kind !== 'turn' || body.round !== 'continues' || attempt !== null) return undefined;
  if (!game || earlier?.to !== body.from - 1) return undefined;
  const { messageId, from } = earlier;
  if (postsOf(await loadSteps(store.db, game, from, body.to), body.audience).length > 1) return undefined;
  // A new post has ways to go without its words or its picture.
  const message = await compose(store.db, { ...queued, body: { ...body, from } }, game).catch(() => undefined);
  const files = await drawn(services, message?.picture, { owner: queued.guildId });
  if (!message || files.length === 0) return undefined;
  try {
    const edit = () => client.rest.patch(Routes.channelMessage(channelId, messageId), editOf(message, files));
    await reopening(client.rest, channelId, edit);
    return { messageId, from, to: body.to };
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
