// Plays the part of one user of the playground, through the same code as its page.

import { MessageFlags } from 'discord.js';
import { flattened, wordsIn } from '../../src/playground/component-tree.js';
import { channelPayload, messagePayload } from '../../src/playground/payloads.js';
import { canSee } from '../../src/playground/permissions.js';
import type { Playground } from '../../src/playground/server.js';
import type { OptionValues } from '../../src/playground/users/commands.js';
import type { FieldValues } from '../../src/playground/users/forms.js';

type Pattern = string | RegExp;

const componentsOf = (message, type: number): any[] =>
  flattened(message.components ?? []).filter((component) => component.type === type);

/** A string must equal the label; a regular expression takes the first label that it matches. */
function pick(items: any[], labelOf: (item) => string, wanted: Pattern, message) {
  const labels = items.map((item) => labelOf(item) ?? '');
  const found =
    items[labels.findIndex((label) => (typeof wanted === 'string' ? label === wanted : label.search(wanted) >= 0))];
  if (!found) throw new Error(`No ${wanted} among [${labels.join(' | ')}] on this message:\n${textOf(message)}`);
  if (found.disabled) throw new Error(`${wanted} is disabled`);
  return found;
}

export const buttonsOf = (message) => componentsOf(message, 2);
export const selectsOf = (message) => componentsOf(message, 3);

export function textOf(message): string {
  const inEmbeds = (message.embeds ?? []).flatMap((embed) => [
    embed.author?.name,
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap((field) => [field.name, field.value]),
    embed.footer?.text,
  ]);
  return [wordsIn({ components: [], ...message }), ...inEmbeds].filter(Boolean).join('\n');
}

/** A message's files, with those that its components show, which Discord leaves out of `attachments`. */
export function attachmentsOf(message): any[] {
  const shown = [...componentsOf(message, 12).flatMap(({ items }) => items), ...componentsOf(message, 13)];
  return [
    ...shown.map(({ file, media = file, description }) => {
      return { id: media.attachment_id, filename: decodeURIComponent(media.url.split('/').at(-1)), description };
    }),
    ...message.attachments,
  ];
}

export function fileOf(playground: Playground, message, index = 0): Buffer {
  const data = playground.world.storage.readFile(attachmentsOf(message)[index]?.id);
  if (!data) throw new Error(`No file ${index} on this message:\n${textOf(message)}`);
  return Buffer.from(data);
}

/** The users notified when the message was posted. Edits, embeds, and ephemeral or silent messages notify nobody. */
export function pingedBy(playground: Playground, message): string[] {
  if (message.flags & MessageFlags.SuppressNotifications) return [];
  return playground.world.findMessage(message.channel_id, message.id)?.pinged ?? message.mentions.map(({ id }) => id);
}

export function playerOf(playground: Playground, index: number, guildIndex = 0) {
  const { world, actions } = playground;
  const { id } = world.players[index]!;
  const guild = world.guilds[guildIndex]!;
  const at = (channelId: string) => ({ userId: id, channelId });

  function messages(channelId: string): any[] {
    const channel = world.channels.get(channelId);
    if (!channel || !canSee(world, channel, id)) return [];
    return world.messagesIn(channelId, id).map((message) => messagePayload(world, message));
  }

  const press = (message, customId: string, values?: string[]): Promise<any> =>
    actions.press(at(message.channel_id), message.id, customId, values);

  return {
    id,
    guildId: guild.id,
    channelId: guild.generalId,
    /** The post in the server's forum channel. */
    postId: guild.postId,
    get dmId(): string {
      return world.dmWith(id).id;
    },
    messages,
    press,
    dms: () => messages(world.dmWith(id).id),
    say: (channelId: string, content: string) => actions.say(at(channelId), content),
    openThread: async (channelId: string, name: string, options: { private?: boolean } = {}): Promise<string> =>
      actions.openThread(at(channelId), name, options.private ?? false),
    inThread: (threadId: string): boolean => world.channels.get(threadId)?.thread?.memberIds.includes(id) ?? false,

    /** The threads that this player can see, oldest first, without the forum post that every server starts with. */
    threads: (): any[] =>
      [...world.channels.values()]
        .filter((channel) => channel.thread && channel.guildId === guild.id && channel.id !== guild.postId)
        .filter((channel) => canSee(world, channel, id))
        .map((channel) => channelPayload(world, channel)),

    command: (channelId: string, name: string, options: OptionValues = {}): Promise<any> =>
      actions.command(at(channelId), name, options),

    autocomplete: async (channelId: string, name: string, options: OptionValues, focused: string): Promise<any[]> =>
      ((await actions.command(at(channelId), name, options, focused)) as any).choices,

    click: async (message, label: Pattern) =>
      press(message, pick(buttonsOf(message), (button) => button.label ?? button.emoji.name, label, message).custom_id),

    async select(message, menu: Pattern | number, labels: Pattern | Pattern[]) {
      const menus = selectsOf(message);
      const select =
        typeof menu === 'number'
          ? pick(menus, (one) => String(menus.indexOf(one)), String(menu), message)
          : pick(menus, (one) => one.placeholder, menu, message);
      const values = [labels]
        .flat()
        .map((label) => pick(select.options, (option) => option.label, label, message).value);
      return press(message, select.custom_id, values);
    },

    /** Takes the `{modal}` that an action resolved with, or the modal inside it. */
    submit: (modal, values: FieldValues = {}): Promise<any> => actions.submit(id, modal.modal ?? modal, values),

    /** The newest message that fits, as soon as there is one. */
    waitFor: (channelId: string, predicate: (message) => unknown, timeoutMs = 20_000): Promise<any> =>
      new Promise((resolve, reject) => {
        const finish = (settle, outcome) => {
          clearTimeout(timer);
          world.off('change', look);
          settle(outcome);
        };
        const look = () => {
          try {
            const found = messages(channelId).findLast(predicate);
            if (found) finish(resolve, found);
          } catch (error) {
            finish(reject, error);
          }
        };
        const timer = setTimeout(() => {
          const latest = messages(channelId).slice(-3).map(textOf).join('\n---\n');
          finish(reject, new Error(`No message fitted ${predicate}. The latest were:\n${latest}`));
        }, timeoutMs);
        world.on('change', look);
        look();
      }),
  };
}
