import { once } from 'node:events';
import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BOT_ID } from '../../src/playground/seed.js';
import { startPlayground } from '../../src/playground/server.js';
import { pingedBy, playerOf, textOf } from '../support/player.js';
import { button, clientFor, refusal, row, startWithBot } from './sample-bot.js';

const stateOf = (player) => player.threads()[0].thread_metadata;

test('a thread archives when it has been idle for its duration, and a message starts the time afresh', async () => {
  const { faults, general, first, eventsFrom } = await startWithBot();
  const thread = await general.threads.create({ name: 'game', autoArchiveDuration: 60 });
  faults.idleFor(59);
  const message = await thread.send('a');
  faults.idleFor(59);
  await message.edit('b');
  expect(await eventsFrom(() => faults.idleFor(1))).toEqual(['THREAD_UPDATE']);
  expect(stateOf(first).archived).toBe(true);
  expect(await eventsFrom(() => first.say(thread.id, 'c'))).toEqual(['THREAD_UPDATE', 'THREAD_MEMBER_UPDATE']);
  expect(stateOf(first).archived).toBe(false);
});

test('the passing of time is enough to archive a thread', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const playground = await startPlayground();
  onTestFinished(playground.close);
  const player = playerOf(playground, 0);
  await player.openThread(player.channelId, 'quiet');
  vi.advanceTimersByTime(4319 * 60_000);
  expect(stateOf(player).archived).toBe(false);
  vi.advanceTimersByTime(60_000);
  expect(stateOf(player).archived).toBe(true);
});

test('a bot that connects is told only of the active threads that it can see', async () => {
  const { playground, faults, general, first } = await startWithBot();
  await general.threads.create({ name: 'ours', type: 12 });
  await first.openThread(general.id, 'open');
  await first.openThread(general.id, 'theirs', { private: true });
  faults.archiveThread(await first.openThread(general.id, 'old'));
  const later: any = clientFor(playground);
  onTestFinished(() => later.destroy());
  await Promise.all([once(later, 'clientReady'), later.login(playground.token)]);
  const threads = later.channels.cache.get(general.id).threads.cache;
  expect(threads.map(({ name, joined }) => `${name} ${joined}`)).toEqual(['ours true', 'open false']);
});

test('buttons are dead in a locked thread, even for a moderator, and until it is reopened', async () => {
  const { faults, general, first } = await startWithBot();
  const thread = await general.threads.create({ name: 'game' });
  await thread.send({ content: 'a', components: [row(button('Orders'))] });
  const click = () => first.click(first.messages(thread.id)[0], 'Orders');
  faults.makeModerator(first.id);
  faults.lockThread(thread.id);
  await expect(click()).rejects.toThrow('locked');
  faults.lockThread(thread.id, false);
  await expect(click()).rejects.toThrow('archived');
  await thread.setArchived(false);
  expect(textOf(await click())).toBe('Your move');
});

test('a thread that is locked before a command is answered refuses a public answer', async () => {
  const { faults, client, first } = await startWithBot();
  const answer = first.command(first.postId, 'manual');
  const [interaction] = await once(client, 'interactionCreate');
  faults.lockThread(first.postId);
  expect(await refusal(interaction.reply('a'))).toBe(50083);
  await interaction.reply({ content: 'b', flags: 64 });
  expect(textOf(await answer)).toBe('b');
});

test('to reopen a thread without posting, the bot must be in it and have Send Messages', async () => {
  const { faults, client, first } = await startWithBot();
  const reopen = () => {
    faults.archiveThread(first.postId);
    return refusal(client.rest.patch(Routes.channel(first.postId), { body: { archived: false } }));
  };
  expect(await reopen()).toBe(50013);
  faults.addToThread(first.postId, BOT_ID);
  expect(await reopen()).toBe('accepted');
  faults.removePermission('SendMessages');
  expect(await reopen()).toBe(50013);
});

test("in a player's private thread the bot can answer commands, and no more until it is added", async () => {
  const { faults, client, first, eventsFrom } = await startWithBot();
  const id = await first.openThread(first.channelId, 'ours', { private: true });
  const post = () => refusal(client.rest.post(Routes.channelMessages(id), { body: { content: 'a' } }));
  expect(textOf(await first.command(id, 'order', { text: 'a' }))).toBe('text=a');
  expect(await post()).toBe(50001);
  expect(await eventsFrom(() => faults.addToThread(id, BOT_ID))).toEqual(['THREAD_CREATE', 'THREAD_MEMBERS_UPDATE']);
  expect(await post()).toBe('accepted');

  const other = await first.openThread(first.channelId, 'other', { private: true });
  expect(await eventsFrom(() => faults.archiveThread(other))).toEqual([]);
  expect(await eventsFrom(() => first.say(other, `<@${BOT_ID}>`))).toEqual(['THREAD_CREATE', 'THREAD_MEMBERS_UPDATE']);
});

test('a ping adds a player to a thread, and a silent mention does not', async () => {
  const { general, second } = await startWithBot();
  const thread = await general.threads.create({ name: 'game', type: 12 });
  await thread.send({ content: `<@${second.id}>`, allowedMentions: { parse: [] } });
  expect(second.inThread(thread.id)).toBe(false);
  await thread.send(`<@${second.id}>`);
  expect(second.inThread(thread.id)).toBe(true);
});

test('without Manage Threads, the creator of a thread that is not invitable may remove but not add', async () => {
  const { playground, faults, general, first, second } = await startWithBot();
  const thread = await general.threads.create({ name: 'side', type: 12, invitable: false });
  const { id } = await thread.send(`<@${second.id}>`);
  expect([second.inThread(thread.id), pingedBy(playground, { id, channel_id: thread.id })]).toEqual([false, []]);
  expect([await refusal(thread.members.add(second.id)), await refusal(thread.setInvitable())]).toEqual([50001, 50013]);

  faults.makeModerator(first.id);
  await thread.members.add(first.id);
  expect(first.inThread(thread.id)).toBe(true);
  await thread.members.remove(first.id);
  expect(first.inThread(thread.id)).toBe(false);
  faults.grantPermission('ManageThreads');
  await thread.members.add(second.id);
  expect(second.inThread(thread.id)).toBe(true);
});

test('one member of a thread can be looked up, but the list needs an intent that the bot lacks', async () => {
  const { client, general, first, second } = await startWithBot();
  const thread = await general.threads.create({ name: 'game' });
  await thread.members.add(first.id);
  const lookUp = (id?: string) => refusal(client.rest.get(Routes.threadMembers(thread.id, id)));
  expect([await lookUp(first.id), await lookUp(second.id), await lookUp()]).toEqual(['accepted', 10007, 50001]);
});

test('a forum post needs Send Messages, and shares its id with its first message', async () => {
  const { playground, faults, client, first } = await startWithBot();
  const forum = client.channels.cache.get(playground.world.guilds[0]!.forumId);
  const create = () => forum.threads.create({ name: 'post', message: { content: 'a' } });
  faults.removePermission('CreatePublicThreads');
  const { id } = await create();
  expect(first.messages(id)).toMatchObject([{ id, content: 'a' }]);
  faults.removePermission('SendMessages');
  expect(await refusal(create())).toBe(50013);
});

test('a post takes only its forum’s tags, from its creator, and a moderated one only from a moderator', async () => {
  const { playground, client, faults, first, eventsFrom } = await startWithBot();
  const { forumId } = playground.world.guilds[0]!;
  await eventsFrom(() => faults.setTags(forumId, ['open', 'staff'], { moderated: ['staff'], required: true }));
  const forum = client.channels.cache.get(forumId);
  const [open, staff] = forum.availableTags.map(({ id }) => id);
  const create = (...appliedTags) => forum.threads.create({ name: 'post', message: { content: 'a' }, appliedTags });
  const tag = (id, ...applied_tags) => client.rest.patch(Routes.channel(id), { body: { applied_tags } });
  const post = await create(open);
  expect(post.appliedTags).toEqual([open]);
  for (const [request, code] of [
    [() => create(), 40067],
    [() => create('1'), 10087],
    [() => create(...Array(6).fill(open)), 50035],
    [() => tag(post.id, open, staff), 50013],
    [() => tag(first.postId, open), 50013],
  ] as const)
    await expect(request()).rejects.toMatchObject({ code });
  faults.grantPermission('ManageThreads');
  expect(await tag(first.postId, staff)).toMatchObject({ applied_tags: [staff] });
});
