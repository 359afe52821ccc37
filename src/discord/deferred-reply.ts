import { DiscordAPIError, MessageFlags, type REST, Routes } from 'discord.js';
import { shortened } from '../engine/text/typed-text.js';
import { literal } from './markdown.js';
import { bodyOf, editOf, type File, type Message, withNote } from './message.js';

/** An interaction that has been acknowledged, and is showing "thinking…" or its old panel. */
export class DeferredReply {
  private readonly original: `/${string}`;
  private readonly followUps: `/${string}`;

  constructor(
    private readonly rest: REST,
    { applicationId, token }: { applicationId: string; token: string },
  ) {
    this.original = Routes.webhookMessage(applicationId, token);
    this.followUps = Routes.webhook(applicationId, token);
  }

  /** Whatever Discord refuses, something takes the place of "thinking…": the words without the files, or else why. */
  async fill(message: Message, files: readonly File[]): Promise<void> {
    try {
      await this.edit(message, files);
    } catch (error) {
      const why = error instanceof DiscordAPIError ? literal(shortened(error.message, 150)) : 'it did not answer';
      if (files.length > 0) {
        const words = this.edit(withNote(message, `Discord would not take the files: ${why}`));
        if (
          await words.then(
            () => true,
            () => false,
          )
        )
          return;
      }
      await this.edit({ content: `Discord would not take my answer: ${why}`, blocks: message.blocks && [] });
      throw error;
    }
  }

  async whisper(content: string): Promise<void> {
    const body = { ...bodyOf({ content }), flags: MessageFlags.Ephemeral };
    await this.rest.post(this.followUps, { body, auth: false });
  }

  /** A public deferral cannot be made private, and a follow-up would fill it, so it is deleted first. */
  async replaceWithWhisper(content: string): Promise<void> {
    await this.rest.delete(this.original, { auth: false });
    await this.whisper(content);
  }

  private edit(message: Message, files: readonly File[] = []): Promise<unknown> {
    return this.rest.patch(this.original, { ...editOf(message, files), auth: false });
  }
}
