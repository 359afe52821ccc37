import { once } from 'node:events';
import { expect, test } from 'vitest';
import { refusal, startWithBot } from './sample-bot.js';

test("overwrites apply for everyone, then roles, then the member, and agree with discord.js's sums", async () => {
  const { faults, client, general, eventsFrom } = await startWithBot();
  const roleId = general.guild.members.me.roles.highest.id;
  const steps: [object, boolean][] = [
    [{ id: general.guildId, deny: ['SendMessages'] }, false],
    [{ id: roleId, allow: ['SendMessages'] }, true],
    [{ deny: ['SendMessages'] }, false],
    [{}, true],
  ];
  for (const [change, allowed] of steps) {
    expect(await eventsFrom(() => faults.overwrite(general.id, change))).toEqual(['CHANNEL_UPDATE']);
    expect(general.permissionsFor(client.user).has('SendMessages')).toBe(allowed);
    expect(await refusal(general.send('a'))).toBe(allowed ? 'accepted' : 50013);
  }
  faults.overwrite(general.id, { deny: ['ViewChannel'] });
  faults.giveBotRole(['Administrator']);
  expect(await refusal(general.send('a'))).toBe('accepted');
});

test("a thread has its parent's overwrites, and an interaction reports them", async () => {
  const { faults, client, general, second } = await startWithBot();
  const thread = await general.threads.create({ name: 'game' });
  faults.overwrite(general.id, { deny: ['PinMessages', 'SendMessages'] });
  faults.overwrite(general.id, { id: second.id, allow: ['ManageMessages'] });
  expect(await refusal((await thread.send({ files: [Buffer.from('a')] })).pin())).toBe(50013);
  const [[interaction]] = await Promise.all([
    once(client, 'interactionCreate'),
    second.command(thread.id, 'order', { text: 'a' }),
  ]);
  expect(interaction.appPermissions.missing(['PinMessages', 'AttachFiles'])).toEqual(['PinMessages']);
  expect(interaction.memberPermissions.has('ManageMessages')).toBe(true);
});

test('overwrites bind players too', async () => {
  const { faults, general, second } = await startWithBot();
  const order = () => second.command(general.id, 'order', { text: 'a' });
  faults.overwrite(general.id, { id: second.id, deny: ['UseApplicationCommands'] });
  await expect(order()).rejects.toThrow('no command');
  faults.overwrite(general.id, { id: second.id, deny: ['SendMessages'] });
  await expect(order()).rejects.toThrow('may not send');
  faults.overwrite(general.id, { id: second.id, deny: ['ViewChannel'] });
  await expect(order()).rejects.toThrow('cannot see');
});

test('a role given to the bot arrives as a change to its member alone', async () => {
  const { faults, client, general, eventsFrom } = await startWithBot();
  faults.removePermission('SendMessages');
  expect(await eventsFrom(() => faults.giveBotRole(['SendMessages']))).toEqual(['GUILD_MEMBER_UPDATE']);
  expect(general.permissionsFor(client.user).has('SendMessages')).toBe(true);
  expect(await refusal(general.send('a'))).toBe('accepted');
});

test('the bot hears nothing of threads in a channel that it cannot see, and is sent them when it can', async () => {
  const { faults, client, general, first, eventsFrom } = await startWithBot();
  faults.overwrite(general.id, { deny: ['ViewChannel'] });
  expect(await eventsFrom(() => first.openThread(general.id, 'unseen'))).toEqual([]);
  expect(await eventsFrom(() => faults.overwrite(general.id, {}))).toEqual(['CHANNEL_UPDATE', 'THREAD_LIST_SYNC']);
  expect(client.channels.cache.get(first.threads()[0].id).name).toBe('unseen');
});

test('a moderator sees a private thread without being in it', async () => {
  const { faults, general, second, eventsFrom } = await startWithBot();
  const secret = await general.threads.create({ name: 'secret', type: 12 });
  await secret.send('plans');
  expect(second.messages(secret.id)).toEqual([]);
  expect(await eventsFrom(() => faults.makeModerator(second.id))).toEqual([]);
  expect([second.messages(secret.id).length, second.inThread(secret.id)]).toEqual([1, false]);
});
