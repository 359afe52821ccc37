import { setTimeout } from 'node:timers/promises';
import {
  type APIThreadChannel,
  type Channel,
  ChannelType,
  DiscordAPIError,
  type ForumChannel,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import { shortened } from '../engine/text/typed-text.js';
import type { Home } from '../store/game-record.js';
import { saveNotice } from '../store/notices.js';
import type { Context } from './context.js';
import { firstTags, forumOf } from './forums.js';
import { literal } from './markdown.js';
import { bodyOf } from './message.js';
import { lacking, permissionsIn, TO_POST } from './permissions.js';
import { forumFor } from './starting.js';

export const failedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);

/** Discord has said no, and will go on saying it until a person changes something. */
export const isRefusal = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && error.status !== 401 && error.status !== 429;

/** For a request that a game can go on without. */
export function unlessRefused(error: unknown): void {
  if (!isRefusal(error)) throw error;
}

/** How long Discord wants a request to wait, if that is why it was not made. */
export const waitAskedBy = (error: unknown): number | undefined =>
  error instanceof RateLimitError ? Math.max(error.timeToReset, error.retryAfter) : undefined;

const threadBody = (name: string) => ({
  name: shortened(name, 100),
  auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
});

/** Only with Manage Threads can the bot add members to a private thread that they may not add to themselves. */
export async function createThread(
  rest: REST,
  parentId: string,
  name: string,
  privately?: { mayManageThreads: boolean },
): Promise<string> {
  const kind = privately
    ? { type: ChannelType.PrivateThread, invitable: !privately.mayManageThreads }
    : { type: ChannelType.PublicThread };
  const body = { ...threadBody(name), ...kind };
  return ((await rest.post(Routes.threads(parentId), { body })) as APIThreadChannel).id;
}

/** Makes a request that an archived thread refuses, reopening the thread if need be. */
export function reopening<T>(rest: REST, threadId: string, request: () => Promise<T>): Promise<T> {
  return request().catch(async (error) => {
    if (!failedWith(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
    await rest.patch(Routes.channel(threadId), { body: { archived: false } });
    return request();
  });
}

/** A player will wait this long for a thread. */
const PATIENCE = 10_000;

async function patiently(create: () => Promise<string>, patience = PATIENCE): Promise<string> {
  try {
    return await create();
  } catch (error) {
    const wait = waitAskedBy(error);
    if (wait !== undefined && wait < patience) return setTimeout(wait).then(() => patiently(create, patience - wait));
    const instead = 'or use this inside a thread of your own.';
    if (wait !== undefined)
      throw new Refusal(
        `Discord is limiting new threads on this server. Try again in ${Math.ceil(wait / 1000)} seconds, ${instead}`,
      );
    if (failedWith(error, RESTJSONErrorCodes.MaximumActiveThreads))
      throw new Refusal(`This server has as many active threads as Discord allows. Close one, ${instead}`);
    if (isRefusal(error))
      throw new Refusal(`Discord would not make the thread (${error.message}). Try another name, ${instead}`);
    throw error;
  }
}

/** discord.js knows nothing of an archived thread, or of a private one that the bot is not in, or is no longer in. */
async function channelOf({ interaction: { channel, channelId, client } }: Context): Promise<Channel | null> {
  if (!channelId || (channel && channel.type !== ChannelType.PrivateThread)) return channel;
  return client.channels.fetch(channelId, { force: true }).catch((error) => {
    if (!failedWith(error, RESTJSONErrorCodes.MissingAccess)) throw error;
    throw new Refusal('I am not in this private thread. Mention me in it, which adds me. Then try again.');
  });
}

function mustHave(held: Parameters<typeof lacking>[0], wanted: typeof TO_POST, where = 'here'): void {
  const lack = lacking(held, wanted);
  if (lack)
    throw new Refusal(
      `I need a permission that I lack ${where}: ${lack}. Ask someone with Manage Server to give it to me.`,
    );
}

/** Its first message becomes the game's notice, once the game is saved. */
async function newPost(
  { guildId, interaction: { client }, services }: Context,
  forum: ForumChannel,
  name: string,
): Promise<Home> {
  mustHave(permissionsIn(client, forum.id), [...TO_POST, 'SendMessages'], `in #${forum.name}`);
  const message = bodyOf({ content: literal(name) });
  const body = { ...threadBody(name), message, applied_tags: firstTags(forum) };
  const threadId = await patiently(
    async () => ((await client.rest.post(Routes.threads(forum.id), { body })) as APIThreadChannel).id,
  );
  await services.store.write((db) =>
    saveNotice(db, { guildId, threadId, channelId: threadId, messageId: threadId, shown: '' }),
  );
  return { guildId, threadId, parentId: forum.id, kind: 'post' };
}

/** A new post where a forum is to have the game, and otherwise the thread that a command was typed in, or else a new thread. */
export async function homeFor(context: Context, name: string): Promise<Home> {
  const { guildId, interaction } = context;
  const { client, appPermissions } = interaction;
  const forum = await forumFor(context);
  if (forum) return newPost(context, forum, name);
  mustHave(appPermissions, TO_POST);
  const channel = await channelOf(context);
  if (channel?.isThread()) {
    const { id: threadId, parentId, type } = channel;
    const kind = type === ChannelType.PrivateThread ? 'private' : forumOf(client, parentId) ? 'post' : 'public';
    return { guildId, threadId, parentId, kind };
  }
  if (channel?.type !== ChannelType.GuildText)
    throw new Refusal('Use this in a text channel, a thread or a forum post.');
  mustHave(appPermissions, ['CreatePublicThreads']);
  const threadId = await patiently(() => createThread(client.rest, channel.id, name));
  return { guildId, threadId, parentId: channel.id, kind: 'public' };
}

export async function isDeleted(rest: REST, threadId: string): Promise<boolean> {
  return rest.get(Routes.channel(threadId)).then(
    () => false,
    (error) => failedWith(error, RESTJSONErrorCodes.UnknownChannel),
  );
}
