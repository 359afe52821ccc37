import { once } from 'node:events';
import { MessageFlags, Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { fileOf, pingedBy, textOf } from '../support/player.js';
import { button, refusal, row, startWithBot } from './sample-bot.js';

const x = (length: number) => 'x'.repeat(length);
const many = (count: number, make: (name: string) => object) => Array.from({ length: count }, (_, n) => make(`n${n}`));
const menu = (options) => row({ type: 3, custom_id: 'menu', options });
const words = (content: string) => ({ type: 10, content });
const laidOut = (...components: object[]) => ({ flags: MessageFlags.IsComponentsV2, components });
const file = (name: string) => ({ name, attachment: Buffer.from(name) });

describe('messages', () => {
  test.each<[string, number, (size: number) => object]>([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    ['an embed description', 4096, (n) => ({ embeds: [{ description: x(n) }] })],
    ['all embeds together', 6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
    ['fields', 25, (n) => ({ embeds: [{ fields: many(n, (name) => ({ name, value: name })) }] })],
    ['rows', 5, (n) => ({ components: many(n, (name) => row(button(name))) })],
    ['buttons in a row', 5, (n) => ({ components: [row(...many(n, button))] })],
    ['a button label', 80, (n) => ({ components: [row(button(x(n)))] })],
    ['a custom id', 100, (n) => ({ components: [row({ ...button('a'), custom_id: x(n) })] })],
    ['uses of one custom id', 1, (n) => ({ components: many(n, () => row(button('same'))) })],
    ['menu options', 25, (n) => ({ components: [menu(many(n, (label) => ({ label, value: label })))] })],
    ['text displays without the flag', 0, (n) => ({ content: 'a', components: many(n, words) })],
    ['content with the flag', 0, (n) => ({ ...laidOut(words('a')), content: x(n) })],
    ['all text displays together', 4000, (n) => laidOut(words(x(3000)), words(x(n - 3000)))],
    ['components at any depth', 40, (n) => laidOut({ type: 17, components: many(n - 1, words) })],
    ['texts in a section', 3, (n) => laidOut({ type: 9, components: many(n, words), accessory: button('a') })],
    [
      'a gallery',
      10,
      (n) => laidOut({ type: 12, items: many(n, (name) => ({ media: { url: `https://a.example/${name}` } })) }),
    ],
    ['a nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
  ])('the limit on %s is %i', async (_, limit, bodyOf) => {
    const { client, general } = await startWithBot();
    const post = (size) => refusal(client.rest.post(Routes.channelMessages(general.id), { body: bodyOf(size) }));
    expect([await post(limit), await post(limit + 1)]).toEqual(['accepted', 50035]);
  });

  test('an empty message and too many or too large files are refused', async () => {
    const { general } = await startWithBot();
    expect(await refusal(general.send({ content: ' ' }))).toBe(50006);
    expect(await refusal(general.send({ files: many(11, file) }))).toBe(50035);
    expect(await refusal(general.send({ files: [{ ...file('a.png'), description: x(1025) }] }))).toBe(50035);
    expect(await refusal(general.send({ files: [Buffer.alloc(10 * 1024 * 1024 + 1)] }))).toBe(40005);
    expect(await refusal(general.send({ files: Array(3).fill(Buffer.alloc(9 * 1024 * 1024)) }))).toBe(40005);
  });

  test('an edit can turn a message into Components V2 by clearing its content, and none turns it back', async () => {
    const { client, general } = await startWithBot();
    const { id } = await general.send('a');
    const edit = (body) => refusal(client.rest.patch(Routes.channelMessage(general.id, id), { body }));
    expect(await edit(laidOut(words('b')))).toBe(50035);
    expect(await edit({ ...laidOut(words('b')), content: null })).toBe('accepted');
    expect(await edit({ flags: 0, content: 'c', components: [] })).toBe(50035);
  });

  test('a text display pings, and a gallery takes its file out of the attachments', async () => {
    const { playground, general, first } = await startWithBot();
    const body: any = laidOut({ type: 12, items: [{ media: { url: 'attachment://a.png' } }] }, words(`<@${first.id}>`));
    expect(await refusal(general.send(body))).toBe(50035);
    await general.send({ ...body, files: [file('a.png')] });
    const sent = first.messages(general.id).at(-1);
    expect([sent.attachments, String(fileOf(playground, sent)), pingedBy(playground, sent)]).toEqual([
      [],
      'a.png',
      [first.id],
    ]);
  });

  test('an edit keeps the files that it lists, or all of them when it lists none', async () => {
    const { general } = await startWithBot();
    const names = (message) => message.attachments.map(({ name }) => name);
    const message = await general.send({ files: [file('a.txt'), file('b.txt')] });
    expect(names(await message.edit({ content: 'c' }))).toEqual(['a.txt', 'b.txt']);
    const edited = await message.edit({ attachments: [message.attachments.last()], files: [file('c.txt')] });
    expect(names(edited)).toEqual(['b.txt', 'c.txt']);
  });

  test('allowed_mentions decides who is pinged', async () => {
    const { playground, faults, general, first, second } = await startWithBot();
    const pinged = async (allowedMentions?) => {
      await general.send({ content: `@everyone <@${first.id}> <@${second.id}>`, allowedMentions });
      return pingedBy(playground, first.messages(general.id).at(-1));
    };
    expect(await pinged()).toEqual([first.id, second.id]);
    expect(await pinged({ users: [second.id] })).toEqual([second.id]);
    faults.grantPermission('MentionEveryone');
    expect(await pinged()).toHaveLength(8);
    expect(await pinged({ parse: [] })).toEqual([]);
    expect(await refusal(pinged({ parse: ['users'], users: [first.id] }))).toBe(50035);
  });

  test('an enforced nonce returns the earlier message, until its window has passed', async () => {
    const { playground, general } = await startWithBot();
    const send = async () => (await general.send({ content: 'a', nonce: 'n', enforceNonce: true })).id;
    const id = await send();
    expect(await send()).toBe(id);
    playground.world.nonceWindowMs = 0;
    expect(await send()).not.toBe(id);
  });

  test('history is paged from either end, newest first', async () => {
    const { general } = await startWithBot();
    const ids: string[] = [];
    for (const content of 'abcde') ids.push((await general.send(content)).id);
    const page = async (query) => (await general.messages.fetch({ limit: 2, ...query })).map(textOf).join('');
    expect([await page({}), await page({ after: ids[0] }), await page({ before: ids[2] })]).toEqual(['ed', 'cb', 'ba']);
  });
});

describe('threads', () => {
  test('a message has one thread, and a private thread shows only to its members', async () => {
    const { client, general, first, second } = await startWithBot();
    const message = await general.send('a');
    const fromMessage = () => client.rest.post(Routes.threads(general.id, message.id), { body: { name: 'open' } });
    expect([await refusal(fromMessage()), await refusal(fromMessage())]).toEqual(['accepted', 160004]);
    const secret = await general.threads.create({ name: 'secret', type: 12 });
    await secret.members.add(second.id);
    expect([first, second].map((player) => player.threads().length)).toEqual([1, 2]);
    await secret.members.remove(second.id);
    await expect(second.command(secret.id, 'order', { text: 'a' })).rejects.toThrow('cannot see');
  });
});

describe('commands and interactions', () => {
  const text = (name: string, more = {}) => ({ type: 3, name, description: 'd', ...more });

  test.each<[string, object]>([
    ['a capital', { name: 'Order' }],
    ['a long description', { description: x(101) }],
    ['an unknown installation type', { integration_types: [2] }],
    ['no installation type', { integration_types: [] }],
    ['a context twice', { contexts: [0, 0] }],
    ['26 options', { options: many(26, text) }],
    ['a required option after another', { options: [text('a'), text('b', { required: true })] }],
    ['a subcommand beside an option', { options: [text('a', { type: 1 }), text('b')] }],
    [
      'over 8000 characters',
      { options: many(4, (name) => text(name, { choices: many(25, (value) => ({ name: x(90), value })) })) },
    ],
  ])('a command with %s is refused', async (_, change) => {
    const { client } = await startWithBot();
    const put = (command) => refusal(client.rest.put(Routes.applicationCommands(client.user.id), { body: [command] }));
    const sound = { name: 'order', description: 'd', options: [text('a')] };
    expect([await put(sound), await put({ ...sound, ...change })]).toEqual(['accepted', 50035]);
  });

  test('a command is offered only where its contexts and installation types allow', async () => {
    const { client, first } = await startWithBot();
    const route = Routes.applicationCommands(client.user.id);
    const body = [
      { name: 'order', description: 'd', contexts: [0], integration_types: [0] },
      { name: 'mine', description: 'd', integration_types: [1] },
    ];
    await client.rest.put(route, { body });
    expect(await client.rest.get(route)).toMatchObject(body);
    await expect(first.command(first.dmId, 'order')).rejects.toThrow('no command');
    await expect(first.command(first.channelId, 'mine')).rejects.toThrow('no command');
  });

  async function unanswered() {
    const table = await startWithBot();
    const answer = table.first.command(table.first.channelId, 'manual');
    const [interaction] = await once(table.client, 'interactionCreate');
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    const callback = (body) => refusal(table.client.rest.post(route, { body, auth: false }));
    return { ...table, answer, interaction, callback };
  }

  test('a response must fit its interaction and comes once, and the token expires', async () => {
    const { faults, answer, interaction, callback } = await unanswered();
    expect(await refusal(interaction.webhook.send('too soon'))).toBe(10015);
    expect(await callback({ type: 6 })).toBe(50035);
    expect(await callback({ type: 9, data: { custom_id: 'm', title: 'Empty', components: [] } })).toBe(50035);
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    expect(await callback({ type: 5 })).toBe(40060);
    await interaction.followUp('done');
    expect(await answer).toMatchObject({ content: 'done', flags: MessageFlags.Ephemeral });
    faults.expireTokens();
    expect(await refusal(interaction.editReply('late'))).toBe(50027);
  });

  test('a reply can be read back, and replaced by a follow-up', async () => {
    const { first, answer, interaction } = await unanswered();
    await interaction.deferReply();
    expect((await interaction.fetchReply()).flags.has('Loading')).toBe(true);
    await interaction.deleteReply();
    await interaction.followUp('instead');
    expect(first.messages(first.channelId)).toEqual([await answer]);
  });

  test.each(['editReply', 'followUp'])('%s cannot make a public deferral private', async (method) => {
    const { second, answer, interaction } = await unanswered();
    await interaction.deferReply();
    await interaction[method]({ content: 'secret', flags: MessageFlags.Ephemeral });
    expect(second.messages(second.channelId)).toEqual([await answer]);
    expect(await answer).toMatchObject({ content: 'secret', flags: 0 });
  });

  test('once a public deferral is deleted, a follow-up can be private', async () => {
    const { second, answer, interaction } = await unanswered();
    await interaction.deferReply();
    await interaction.deleteReply();
    await interaction.followUp({ content: 'secret', flags: MessageFlags.Ephemeral });
    expect([(await answer).content, second.messages(second.channelId)]).toEqual(['secret', []]);
  });

  test('after three seconds the player is told, and the bot is too late', async () => {
    const { answer, callback } = await unanswered();
    await expect(answer).rejects.toThrow('did not respond');
    expect(await callback({ type: 5 })).toBe(10062);
  });
});
