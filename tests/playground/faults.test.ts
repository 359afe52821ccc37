import { once } from 'node:events';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { textOf } from '../support/player.js';
import { PICTURE, refusal, startWithBot } from './sample-bot.js';

const POSTS = { method: 'POST', path: /\/messages$/ };
const statuses = (playground) =>
  playground.requests.filter(({ method }) => method === 'POST').map(({ status }) => status);

test('a 429 and a 5xx strike as often as asked, and take no effect', async () => {
  const { playground, faults, general, first } = await startWithBot();
  faults.rateLimit(POSTS);
  const trap = faults.fail({ ...POSTS, times: 2, skip: 1 }, 502);
  for (const content of 'ab') await general.send(content);
  expect(statuses(playground)).toEqual([429, 200, 502, 502, 200]);
  expect(trap.hits).toBe(2);
  expect(first.messages(general.id).map(textOf)).toEqual(['a', 'b']);
});

test('a lost reply has taken effect, so a retry without a nonce doubles the post', async () => {
  const { playground, faults, general, first } = await startWithBot();
  faults.loseReply(POSTS);
  await general.send('twice');
  faults.loseReply(POSTS);
  await general.send({ content: 'once', nonce: 'n', enforceNonce: true });
  expect(first.messages(general.id).map(textOf)).toEqual(['twice', 'twice', 'once']);
  expect(playground.requests.filter(({ replyLost }) => replyLost)).toHaveLength(2);
});

test.each([
  [50083, 400, 'Thread is archived'],
  [200000, 400, 'automatic moderation'],
  [240000, 400, 'harmful links'],
  [50035, 400, 'Invalid Form Body'],
  [40005, 413, 'too large'],
  [160006, 400, 'active threads'],
  [40003, 403, 'too fast'],
])('a request can be refused with %i, as a %i', async (code, status, words) => {
  const { faults, general, first } = await startWithBot();
  faults.refuse(POSTS, code);
  await expect(general.send('a')).rejects.toMatchObject({ code, status, message: expect.stringContaining(words) });
  expect(first.messages(general.id)).toEqual([]);
  expect(() => faults.refuse(POSTS, 12345)).toThrow('does not know');
});

test('30046 is a 429 with a long wait', async () => {
  const { playground, faults } = await startWithBot();
  faults.refuse({ method: 'PATCH' }, 30046);
  const answer = await fetch(`${playground.apiUrl}/v10/channels/1/messages/1`, { method: 'PATCH' });
  expect([answer.status, answer.headers.get('Retry-After')]).toEqual([429, '60']);
  expect(await answer.json()).toMatchObject({ code: 30046, retry_after: 60, global: false });
});

test('the upload limit is announced and enforced', async () => {
  const { faults, client, general, first } = await startWithBot();
  faults.uploadLimit = 100;
  const [[interaction]] = await Promise.all([
    once(client, 'interactionCreate'),
    first.command(general.id, 'order', { text: 'a' }),
  ]);
  expect(interaction.attachmentSizeLimit).toBe(100);
  const upload = (size: number) => refusal(interaction.webhook.send({ files: [Buffer.alloc(size)] }));
  expect([await upload(100), await upload(101)]).toEqual(['accepted', 40005]);
});

test('most players have an avatar, which can be changed or taken away', async () => {
  const { playground, faults, client, first } = await startWithBot();
  const urlOf = async (id: string) =>
    (await client.users.fetch(id, { force: true })).avatarURL({ size: 128, extension: 'png' });
  const seeded = await urlOf(first.id);
  expect(await sharp(Buffer.from(await (await fetch(seeded)).arrayBuffer())).metadata()).toMatchObject({
    format: 'png',
    width: 128,
  });
  expect(await urlOf(playground.world.players[2]!.id)).toBeNull();
  faults.setAvatar(first.id, PICTURE);
  expect(Buffer.from(await (await fetch(await urlOf(first.id))).arrayBuffer())).toEqual(PICTURE);
  expect((await fetch(seeded)).status).toBe(404);
  faults.setAvatar(first.id, null);
  expect(await urlOf(first.id)).toBeNull();
});

test('latency delays a request both ways, and events without reordering them', async () => {
  const { faults, client, general, first, eventsFrom } = await startWithBot({ latencyMs: 100 });
  const sentAt = performance.now();
  const sending = general.send('a');
  await first.waitFor(general.id, Boolean);
  expect(performance.now() - sentAt).toBeGreaterThanOrEqual(100);
  await sending;
  expect(performance.now() - sentAt).toBeGreaterThanOrEqual(200);

  const events = await eventsFrom(async () => {
    const changedAt = performance.now();
    faults.archiveThread(first.postId);
    faults.latencyMs = 0;
    faults.removePermission('PinMessages');
    await once(client, 'roleUpdate');
    expect(performance.now() - changedAt).toBeGreaterThanOrEqual(100);
  });
  expect(events).toEqual(['THREAD_UPDATE', 'GUILD_ROLE_UPDATE']);
});

test('a delayed request is overtaken', async () => {
  const { faults, general, first } = await startWithBot();
  const trap = faults.delay(POSTS, 300);
  const slow = general.send('slow');
  first.say(general.id, 'quick');
  await slow;
  expect([trap.hits, first.messages(general.id).map(textOf)]).toEqual([1, ['quick', 'slow']]);
});

test('after a dropped gateway the bot resumes and hears what it missed', async () => {
  const { faults, client, first } = await startWithBot();
  faults.dropGateway();
  faults.archiveThread(first.postId);
  const [[, thread]] = await Promise.all([once(client, 'threadUpdate'), once(client, 'shardResume')]);
  expect(thread.archived).toBe(true);
  expect(textOf(await first.command(first.channelId, 'order', { text: 'a' }))).toBe('text=a');
});

test('a session that cannot be resumed starts afresh', async () => {
  const { faults, client } = await startWithBot();
  faults.dropGateway({ resumable: false });
  const [, missing] = await once(client, 'shardReady');
  expect([missing, client.guilds.cache.filter(({ available }) => available).size]).toEqual([undefined, 2]);
});

test('an archived thread takes no edit until a post reopens it; a locked or deleted one takes nothing', async () => {
  const { faults, general, first } = await startWithBot();
  const thread = await general.threads.create({ name: 'game' });
  const message = await thread.send('a');
  faults.archiveThread(thread.id);
  expect([await refusal(message.edit('b')), await refusal(message.pin())]).toEqual([50083, 50083]);
  await expect(first.command(thread.id, 'order', { text: 'a' })).rejects.toThrow('archived');
  await thread.send('c');
  await message.edit('b');
  faults.deleteMessage({ id: message.id, channel_id: thread.id });
  expect(await refusal(message.edit('d'))).toBe(10008);

  faults.lockThread(thread.id);
  expect([await refusal(thread.send('e')), await refusal(thread.setArchived(false))]).toEqual([160005, 160005]);
  faults.grantPermission('ManageThreads');
  expect((await thread.setArchived(false)).archived).toBe(false);
  faults.deleteThread(thread.id);
  expect(await refusal(thread.send('f'))).toBe(10003);
});

test.each<[any, number, (general) => Promise<unknown>]>([
  ['ViewChannel', 50001, (general) => general.fetch()],
  ['SendMessages', 50013, (general) => general.send('a')],
  ['AttachFiles', 50013, (general) => general.send({ files: [Buffer.from('a')] })],
  ['EmbedLinks', 50013, (general) => general.send({ embeds: [{ title: 'a' }] })],
  ['PinMessages', 50013, async (general) => (await general.send('a')).pin()],
  ['CreatePublicThreads', 50013, (general) => general.threads.create({ name: 'a' })],
  ['SendMessagesInThreads', 50013, async (general) => (await general.threads.create({ name: 'a' })).send('a')],
])('without %s the answer is %i, and discord.js can see why', async (permission, code, attempt) => {
  const { faults, client, general } = await startWithBot();
  await attempt(general);
  faults.removePermission(permission);
  await once(client, 'roleUpdate');
  expect(general.permissionsFor(client.user).has(permission)).toBe(false);
  expect(await refusal(attempt(general))).toBe(code);
});

test('closed DMs, a member who left and a removed bot', async () => {
  const { faults, client, general, first, second } = await startWithBot();
  faults.closeDms(first.id);
  expect(await refusal(client.users.send(first.id, 'a'))).toBe(50007);
  for (const guildIndex of [0, 1]) faults.removeMember(second.id, guildIndex);
  expect(await refusal(client.users.send(second.id, 'a'))).toBe(50278);
  expect(await refusal(general.guild.members.fetch(second.id))).toBe(10007);
  faults.removeBot();
  await once(client, 'guildDelete');
  expect(await refusal(general.send('a'))).toBe(50001);
  faults.addBot();
  expect((await once(client, 'guildCreate'))[0].id).toBe(first.guildId);
});
