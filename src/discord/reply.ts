import {
  type AnySelectMenuInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
  type RequestData,
  Routes,
} from 'discord.js';
import { shortened } from '../engine/text/typed-text.js';
import { literal } from './markdown.js';
import { bodyOf, editOf, type File, type Message, requestOf, withNote } from './message.js';

export type Answerable =
  ChatInputCommandInteraction | ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction;

/** A deferral makes an answer wait for its round trip, so it is sent only once that hardly matters. */
const PATIENCE_MS = 750;
/** An upload that is still on its way might miss Discord's three seconds, so a deferral races it. */
const LAST_CALL_MS = 1750;
/** More than this is not sent until the interaction has been acknowledged. */
const MOST_BYTES_AT_ONCE = 300_000;

/** The answer to one interaction: in one round trip if it is soon ready, or else after a deferral. */
export class Reply {
  /** The private message that was pressed, which the answer replaces. */
  readonly panel: { readonly isLaidOut: boolean } | undefined;
  private readonly original: `/${string}`;
  private readonly followUps: `/${string}`;
  private readonly patience = setTimeout(() => this.defer(), PATIENCE_MS);
  private readonly lastCall = setTimeout(() => this.defer(), LAST_CALL_MS);
  private deferral: Promise<unknown> | undefined;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Answerable,
    private readonly isPublic: boolean,
  ) {
    const { applicationId, token } = interaction;
    this.original = Routes.webhookMessage(applicationId, token);
    this.followUps = Routes.webhook(applicationId, token);
    const flags = interaction.isChatInputCommand() ? undefined : interaction.message?.flags;
    if (flags?.has(MessageFlags.Ephemeral)) this.panel = { isLaidOut: flags.has(MessageFlags.IsComponentsV2) };
  }

  private defer(): Promise<unknown> {
    const data = { flags: this.isPublic ? 0 : MessageFlags.Ephemeral };
    this.deferral ??= this.callBack({
      body: this.panel
        ? { type: InteractionResponseType.DeferredMessageUpdate }
        : { type: InteractionResponseType.DeferredChannelMessageWithSource, data },
    });
    // It is awaited once the answer is ready.
    this.deferral.catch(() => {});
    return this.deferral;
  }

  async send(message: Message, files: readonly File[]): Promise<void> {
    const { panel } = this;
    // Setting the Components V2 flag on an older panel is documented only for an edit.
    const changesForm = panel && message.blocks && !panel.isLaidOut;
    const isHeavy = message.files || files.some(({ data }) => data.length > MOST_BYTES_AT_ONCE);
    if (this.deferral || changesForm || isHeavy) await this.defer();
    else {
      try {
        return await this.atOnce(message, files, panel !== undefined, this.isPublic);
      } catch (error) {
        if (files.length === 0) throw error;
        // Whether the files were refused or the deferral won its race, an edit will do.
        await this.defer().catch(() => {});
      }
    }
    await this.fill(message, files);
  }

  /** A refusal is for the asker alone, and leaves a panel as it was, so that they can try something else. */
  async refuse({ content }: Message): Promise<void> {
    if (!this.deferral) return this.atOnce({ content }, [], false, false);
    await this.deferral;
    if (!this.panel && !this.isPublic) return this.fill({ content }, []);
    // A public deferral cannot be made private, and a follow-up would fill it, so it is deleted first.
    if (!this.panel) await this.rest.delete(this.original, { auth: false });
    const body = { ...bodyOf({ content }), flags: MessageFlags.Ephemeral };
    await this.rest.post(this.followUps, { body, auth: false });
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

  private async atOnce(message: Message, files: readonly File[], isInPlace: boolean, isPublic: boolean) {
    clearTimeout(this.patience);
    if (files.length === 0) clearTimeout(this.lastCall);
    const request = requestOf({ ...message, silent: false }, files);
    const flags = (request.body.flags ?? 0) | (isInPlace || isPublic ? 0 : MessageFlags.Ephemeral);
    const type = isInPlace ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    await this.callBack({ ...request, body: { type, data: { ...request.body, flags } } });
  }

  private async callBack(request: RequestData): Promise<void> {
    const { id, token } = this.interaction;
    await this.rest.post(Routes.interactionCallback(id, token), { ...request, auth: false }).finally(() => {
      clearTimeout(this.patience);
      clearTimeout(this.lastCall);
    });
  }

  private edit(message: Message, files: readonly File[] = []): Promise<unknown> {
    return this.rest.patch(this.original, { ...editOf(message, files), auth: false });
  }
}
