import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { text } from '../../engine/report.js';
import type { Game } from '../../store/game-record.js';
import { findGame, saveGame } from '../../store/games.js';
import { moveCursor, type NewPost, type Post, queuePosts, removePost } from '../../store/posts.js';
import { leave } from '../../table/seats.js';
import { setTrouble } from '../../table/wake.js';
import { drawn, type Services } from '../services.js';
import { failedWith } from '../threads.js';
import { compose } from './compose.js';
import { channelOf, giveUpSideThreads } from './destinations.js';
import { findEarlierAttempt, send } from './send.js';
import { isRefusal, reportTrouble, troubleFrom } from './trouble.js';

/** The bot has no intent that tells it of members leaving, so it asks before it reminds. */
async function unseatLeavers({ client, table }: Services, game: Game, users: readonly string[]): Promise<void> {
  for (const userId of users) {
    const asked = client.rest.get(Routes.guildMember(game.home.guildId, userId));
    const hasLeft = await asked.then(
      () => false,
      (error) => failedWith(error, RESTJSONErrorCodes.UnknownMember),
    );
    if (!hasLeft) continue;
    await table.change(game.id, async (sitting) => {
      if (sitting.seatOf(userId) && sitting.game.phase !== 'over') await leave(sitting, userId);
    });
  }
}

/** With its picture if that can be done, and in words if not. */
async function post(
  services: Services,
  channelId: string,
  queued: Post,
  game: Game | undefined,
): Promise<string | undefined> {
  const { db } = services.store;
  const message = await compose(db, queued, game);
  if (!message?.picture) return message && send(services, channelId, queued, message, []);
  const files = await drawn(services, message.picture);
  let why = 'I could not draw the map, so it is in words.';
  try {
    if (files.length > 0) return await send(services, channelId, queued, message, files);
  } catch (error) {
    if (!failedWith(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
    why = 'I lack the Attach Files permission here, so the map is in words.';
  }
  return send(services, channelId, queued, (await compose(db, queued, game, why)) ?? message, []);
}

/** A message that Discord will never take goes as bare text, rather than holding up every post behind it. */
async function postSomehow(services: Services, channelId: string, queued: Post, game: Game | undefined) {
  try {
    return await post(services, channelId, queued, game);
  } catch (err) {
    if (!failedWith(err, RESTJSONErrorCodes.InvalidFormBodyOrContentType, RESTJSONErrorCodes.RequestEntityTooLarge))
      throw err;
    services.log.error({ err, kind: queued.body.kind }, 'Discord refused the form of a post');
    const message = await compose(services.store.db, queued, game);
    return message && send(services, channelId, queued, { ...message, rows: [] }, []);
  }
}

async function pin({ client, table }: Services, gameId: string, channelId: string, messageId: string): Promise<void> {
  await client.rest.put(Routes.channelMessagesPin(channelId, messageId)).catch(async (error) => {
    if (!isRefusal(error)) throw error;
    if (!failedWith(error, RESTJSONErrorCodes.MissingPermissions)) return;
    await table.change(gameId, (sitting) =>
      sitting.notice(text`I lack the Pin Messages permission here, so the status above is not pinned.`),
    );
  });
}

/** Where a post goes when its own lane refuses it: a closed DM to the thread, and word of trouble to the master's DMs. */
function detour({ lane, body }: Post, game: Game): NewPost[] {
  if (body.kind === 'reminder') return [{ lane: `channel:${game.home.threadId}`, body }];
  return body.kind === 'notice' && lane.startsWith('channel:')
    ? [{ lane: `user:${game.masterId}`, body: { ...body, offer: undefined } }]
    : [];
}

/** Delivers one post exactly once and takes it off the outbox, or throws so that it is tried again. */
export async function deliver(services: Services, queued: Post): Promise<void> {
  const { store, table } = services;
  const { body, lane } = queued;
  const load = async () => ('gameId' in body ? findGame(store.db, body.gameId) : undefined);
  let game = await load();
  if (game && body.kind === 'reminder') {
    await unseatLeavers(services, game, body.users);
    game = await load();
  }
  const isHome = !game || lane === `channel:${game.home.threadId}`;
  try {
    const channelId = await channelOf(services, lane, game);
    const messageId =
      channelId &&
      ((await findEarlierAttempt(services, channelId, queued)) ??
        (await postSomehow(services, channelId, queued, game)));
    if (channelId && messageId && body.kind === 'status') await pin(services, body.gameId, channelId, messageId);
    await store.write(async (db) => {
      if (!(await removePost(db, queued)) || !channelId || !messageId) return;
      await moveCursor(db, channelId, messageId);
      const current = body.kind === 'status' ? await findGame(db, body.gameId) : undefined;
      if (current) await saveGame(db, { ...current, statusMessageId: messageId }, true);
    });
    if (game?.trouble && isHome && messageId) await table.change(game.id, (sitting) => setTrouble(sitting, undefined));
  } catch (error) {
    if (!game || !isRefusal(error)) throw error;
    if (isHome) {
      const trouble = troubleFrom(services, game, error);
      if (trouble) await reportTrouble(services, game, trouble);
      throw error;
    }
    if (lane.startsWith('side:')) await giveUpSideThreads(services, game.id);
    const [{ guildId }, rerouted] = [game.home, detour(queued, game)];
    await table.write(async (db) => {
      if (await removePost(db, queued)) await queuePosts(db, guildId, rerouted);
    });
  }
}
