import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { ComponentType, TextInputStyle } from 'discord.js';
import { formatted } from '../../engine/text/formatted.js';
import { shortened } from '../../engine/text/typed-text.js';
import type { Said } from '../../store/speeches.js';
import { LIMITS } from '../../table/limits.js';
import { button, idOf, row, section, textBlock } from '../components.js';
import { markdown, mention, paragraphs, strong } from '../markdown.js';
import { type Block, LAID_OUT_LENGTH, type Message, type Modal } from '../message.js';

export const FACE_FILE = 'face.png';
export const PICTURE_FILE = 'picture.webp';

/** What is left of a message by the longest name and the line that gives the author. */
export const SPEECH_ROOM = LAID_OUT_LENGTH - 200;

export const writtenOut = (words: string): string => markdown(formatted(words));

/** A notification shows only this, so it has the author too. */
export const bylineOf = ({ speaker, player }: Said): string =>
  speaker === null || speaker === player ? player : `${shortened(speaker, 48)} (${player})`;

/** A webhook's message has the name and face already. One of the bot's own must show them. */
export function speechMessage(speech: Said, { isNamed = false, hasFace = false, hasPicture = false }): Message {
  const { id, speaker, userId, words } = speech;
  const name = !isNamed && speaker !== null && strong(shortened(speaker, 48));
  const told = paragraphs(name, words !== '' && writtenOut(words));
  const mediaOf = (file: string) => ({ url: `attachment://${file}` });
  const accessory = { type: ComponentType.Thumbnail, media: mediaOf(FACE_FILE), description: speaker } as const;
  const blocks: Block[] = [];
  if (hasFace) blocks.push({ type: ComponentType.Section, components: [textBlock(told)], accessory });
  else if (told) blocks.push(textBlock(told));
  if (hasPicture) blocks.push({ type: ComponentType.MediaGallery, items: [{ media: mediaOf(PICTURE_FILE) }] });
  // Nothing that is typed can make a mention or small print, so this line cannot be forged.
  const author = `-# ${speaker === null ? 'Narrated by ' : ''}${mention(userId)}`;
  return { content: '', blocks: [...blocks, section(author, button('⋯', idOf('speech', id)))] };
}

/** What can be done about something said. */
export const speechPanel = ({ id }: Said, content: string, mayEdit = true): Message => ({
  content,
  rows: row(mayEdit && button('Edit', idOf('reword', id)), button('Delete', idOf('unsay', id), 'Danger')),
});

export function speechModal(id: string, title: string, words?: string): Modal {
  const input = new TextInputBuilder()
    .setCustomId('words')
    .setStyle(TextInputStyle.Paragraph)
    .setMaxLength(LIMITS.speech);
  const label = new LabelBuilder()
    .setLabel('Your words')
    .setDescription('*Italics*, **bold** and line breaks are kept.')
    .setTextInputComponent(words ? input.setValue(words) : input);
  return new ModalBuilder().setCustomId(id).setTitle(shortened(title, 45)).addLabelComponents(label).toJSON();
}
