import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  MessageFlags,
} from 'discord.js';
import { shortened } from '../engine/text/typed-text.js';
import type { PictureJob } from '../render/jobs.js';
import { MESSAGE_LENGTH } from './markdown.js';
import type { OrderKeys } from './order-keys.js';

/** All the text of a message that has blocks. */
export const LAID_OUT_LENGTH = 4000;
/** Discord refuses a message that allows more. */
const MOST_MENTIONS = 100;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Block = APIMessageTopLevelComponent;

export interface File {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

/** What a layout gives: an answer to an interaction, or a post. */
export interface Message {
  readonly content: string;
  /**
   * With these, even none, it is sent as Components V2: pictures, content, blocks and rows, in that order.
   * Discord cannot turn such a message back, so every later edit needs them too.
   */
  readonly blocks?: readonly Block[];
  readonly rows?: readonly Row[];
  /** Drawn only as the message is sent. */
  readonly picture?: PictureJob;
  readonly files?: readonly File[];
  readonly keys?: OrderKeys;
  /** The only users whom it notifies. */
  readonly ping?: readonly string[];
  /** Whoever it pings finds it marked, but no device makes a sound. */
  readonly silent?: boolean;
}

export type Modal = APIModalInteractionResponseCallbackData;

function textsIn(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.type === ComponentType.TextDisplay) return block.content;
    const holdsText = block.type === ComponentType.Section || block.type === ComponentType.Container;
    return holdsText ? textsIn(block.components) : [];
  });
}

/** The words of a message as Discord gives it back, in either form. */
export const wordsOfSent = ({ content, components = [] }: { content: string; components?: readonly Block[] }): string =>
  content || textsIn(components).join('\n');

/** A map frames whoever the message's words name. */
export const pictureOf = ({ picture, content, blocks = [] }: Message): PictureJob | undefined =>
  picture?.kind === 'map' ? { ...picture, words: [content, ...textsIn(blocks)].join('\n') } : picture;

const roomIn = ({ blocks }: Message) => (blocks ? LAID_OUT_LENGTH - textsIn(blocks).join('').length : MESSAGE_LENGTH);

/** Adds a last line to the content, which gives way to it where there is no room. */
export function withNote(message: Message, note: string): Message {
  if (!note) return message;
  return { ...message, content: `${shortened(message.content, roomIn(message) - note.length - 1)}\n${note}` };
}

function laidOut(content: string, { blocks = [], rows = [] }: Message, files: readonly File[]): Block[] {
  const isPicture = ({ name }: File) => /\.(png|gif|jpe?g|webp)$/.test(name);
  const mediaOf = ({ name }: File) => ({ url: `attachment://${name}` });
  // A block may show a picture in a place of its own.
  const isLoose = (file: File) => isPicture(file) && !JSON.stringify(blocks).includes(`"${mediaOf(file).url}"`);
  const items = files.filter(isLoose).map((file) => ({ media: mediaOf(file), description: file.description }));
  return [
    ...(items.length > 0 ? [{ type: ComponentType.MediaGallery, items } as const] : []),
    ...(content.trim() ? [{ type: ComponentType.TextDisplay, content } as const] : []),
    ...blocks,
    ...files.flatMap((file): Block[] => (isPicture(file) ? [] : [{ type: ComponentType.File, file: mediaOf(file) }])),
    ...rows,
  ];
}

export function bodyOf(message: Message, files: readonly File[] = []) {
  const content = shortened(message.content, roomIn(message));
  const allowed_mentions = { parse: [], users: [...new Set(message.ping)].slice(0, MOST_MENTIONS) };
  const silence = message.silent ? MessageFlags.SuppressNotifications : 0;
  if (!message.blocks)
    return { content, components: message.rows ?? [], allowed_mentions, flags: silence || undefined };
  return {
    components: laidOut(content, message, files),
    allowed_mentions,
    flags: MessageFlags.IsComponentsV2 | silence,
  };
}

/** A message as discord.js's REST client takes it. */
export const requestOf = (message: Message, files: readonly File[]) => ({
  body: {
    ...bodyOf(message, files),
    attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
  },
  files: files.map(({ name, data }) => ({ name, data })),
});

/** Replaces all that a message had. One that becomes Components V2 by the edit must have its content cleared. */
export function editOf(message: Message, files: readonly File[]) {
  const request = requestOf({ ...message, silent: false }, files);
  return { ...request, body: { content: null, ...request.body } };
}
