import { randomUUID } from 'node:crypto';
import {
  type APIMessage,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { type File, type Message, requestOf } from '../message.js';
import { failedWith } from '../threads.js';
import { Findings } from './findings.js';

export const THREAD_NAME = 'Dead Letter check (safe to delete)';
export const NOTE = 'Dead Letter is checking that it can run games here. Nothing is needed from you.';

export const newNonce = (): string => randomUUID().slice(0, 23);

export const succeeds = (call: Promise<unknown>): Promise<boolean> =>
  call.then(
    () => true,
    () => false,
  );

/** One check of a channel, which remembers what it makes so that it can tidy up. */
export class Visit {
  readonly findings = new Findings();
  private readonly posts = new Map<string, string>();
  private readonly threadIds: string[] = [];

  constructor(
    readonly rest: REST,
    readonly guildId: string,
    readonly botId: string,
  ) {}

  linkTo(...ids: string[]): string {
    return `https://discord.com/channels/${[this.guildId, ...ids].join('/')}`;
  }

  /** Posts as the bot does, but without notifying even those who follow every message. */
  async post(channelId: string, message: Message, files: File[] = [], nonce = newNonce()): Promise<APIMessage> {
    const request = requestOf(message, files);
    const body = { ...request.body, nonce, enforce_nonce: true, flags: MessageFlags.SuppressNotifications };
    const posted = (await this.rest.post(Routes.channelMessages(channelId), { ...request, body })) as APIMessage;
    this.posts.set(posted.id, channelId);
    return posted;
  }

  setArchived(threadId: string, archived: boolean): Promise<unknown> {
    return this.rest.patch(Routes.channel(threadId), { body: { archived } });
  }

  /** Notes a thread of its own making. In case it cannot be closed later, it is set to close itself in an hour. */
  async adopt(threadId: string): Promise<void> {
    this.threadIds.push(threadId);
    const body = { auto_archive_duration: ThreadAutoArchiveDuration.OneHour };
    await succeeds(this.rest.patch(Routes.channel(threadId), { body }));
  }

  async tidy(): Promise<void> {
    for (const [id, channelId] of this.posts) {
      if (!(await this.remove(Routes.channelMessage(channelId, id))))
        this.findings.left.push(`A message that could not be deleted: ${this.linkTo(channelId, id)}`);
    }
    for (const id of this.threadIds) {
      if (await this.remove(Routes.channel(id))) continue;
      await succeeds(this.setArchived(id, true));
      this.findings.left.push(
        `A thread, and any notice of it in the channel, for a moderator to delete: ${this.linkTo(id)}`,
      );
    }
  }

  /** Whether the thing is gone, by whoever's hand. */
  private remove(route: `/${string}`): Promise<boolean> {
    return this.rest.delete(route).then(
      () => true,
      (error) => failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel),
    );
  }
}
