import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIModalInteractionResponseCallbackData,
} from 'discord.js';
import { shortened } from '../engine/text/typed-text.js';
import type { PictureJob } from '../render/jobs.js';
import { MESSAGE_LENGTH } from './markdown.js';
import type { OrderKeys } from './order-keys.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface File {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

/** What a layout gives: an answer to an interaction, or a post. */
export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[];
  /** Drawn only as the message is sent. */
  readonly picture?: PictureJob;
  readonly files?: readonly File[];
  readonly keys?: OrderKeys;
  /** The only users whom it notifies. */
  readonly ping?: readonly string[];
}

export type Modal = APIModalInteractionResponseCallbackData;

export const bodyOf = ({ content, rows = [], ping = [] }: Message) => ({
  content: shortened(content, MESSAGE_LENGTH),
  components: rows,
  allowed_mentions: { parse: [], users: [...new Set(ping)] },
});

/** A message as discord.js's REST client takes it. Its files replace any that it had. */
export const requestOf = (message: Message, files: readonly File[]) => ({
  body: {
    ...bodyOf(message),
    attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
  },
  files: files.map(({ name, data }) => ({ name, data })),
});
