import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REST, Routes } from 'discord.js';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { checkChannel } from '../../src/discord/doctor/check-channel.js';
import { NEEDED } from '../../src/discord/permissions.js';
import { BOT_ID } from '../../src/playground/seed.js';
import { type Playground, startPlayground } from '../../src/playground/server.js';
import { CLI } from '../support/bot.js';
import { hasOpenApi, openApiProblems } from '../support/openapi.js';
import { playerOf } from '../support/player.js';

let playground: Playground;
let rest: REST;
let player: ReturnType<typeof playerOf>;

beforeEach(async () => {
  playground = await startPlayground({ rateLimits: { speed: 100 } });
  player = playerOf(playground, 1);
  rest = new REST({ api: playground.apiUrl }).setToken(playground.token);
  await rest.put(Routes.applicationCommands(BOT_ID), { body: commands.map(({ definition }) => definition.toJSON()) });
});
afterEach(() => playground.close());

const check = (channelId = player.channelId, memberId?: string) =>
  checkChannel(rest, {
    botId: BOT_ID,
    applicationId: BOT_ID,
    commands: commands.map(({ definition }) => definition.name),
    channelId,
    memberId,
  });
const failures = ({ checks }) =>
  Object.fromEntries(checks.filter(({ ok }) => !ok).map((one) => [one.name, one.detail]));
const names = ({ checks }) => checks.map(({ name }) => name);
const everyMessage = () => [...playground.world.channels.keys()].flatMap((id) => playground.world.messagesIn(id));
const madeThreads = () => [...playground.world.channels.values()].filter(({ thread }) => thread?.ownerId === BOT_ID);

describe('in a text channel', () => {
  test('every call passes, nobody is notified, and only two empty threads are left', async () => {
    const findings = await check();
    expect([failures(findings), findings.checks.length]).toEqual([{}, 17]);
    expect(everyMessage()).toEqual([]);
    const [open, secret] = madeThreads();
    expect(findings.left).toEqual([expect.stringContaining(open!.id), expect.stringContaining(secret!.id)]);
    expect(open!.thread).toMatchObject({ archived: true, memberIds: [BOT_ID] });
    expect(secret!.thread).toMatchObject({ autoArchiveMinutes: 60, memberIds: [] });

    const posts = playground.requests.filter(({ method, path }) => method === 'POST' && !path.endsWith('/threads'));
    const silent = { flags: 4096, allowed_mentions: { parse: [], users: [] } };
    expect(posts).toMatchObject(Array(4).fill({ body: silent }));
  });

  test('with Manage Threads a named member is added and removed, and nothing is left', async () => {
    playground.faults.grantPermission('ManageThreads');
    const findings = await check(player.channelId, player.id);
    expect([failures(findings), findings.left, madeThreads(), everyMessage()]).toEqual([{}, [], [], []]);
    const aboutMember = playground.requests.filter(({ path }) => path.endsWith(`/thread-members/${player.id}`));
    expect(aboutMember.map(({ method }) => method)).toEqual(['PUT', 'PUT', 'DELETE']);
  });

  const BROKEN_WITHOUT = {
    ViewChannel: ['View Channel', 'read the channel'],
    SendMessages: ['Send Messages', 'reopen a thread', 'post in the channel'],
    SendMessagesInThreads: [
      'Send Messages in Threads',
      'post in a thread',
      'add a thread member',
      'add to a private thread',
    ],
    CreatePublicThreads: ['Create Public Threads', 'create a public thread'],
    CreatePrivateThreads: ['Create Private Threads', 'create a private thread'],
    AttachFiles: ['Attach Files', 'attach a picture'],
    ReadMessageHistory: ['Read Message History', 'read history'],
    PinMessages: ['Pin Messages', 'pin a post'],
  };

  describe.each(['taken from its role', 'denied in the channel'])('a permission %s is named', (how) => {
    test.each(NEEDED)('%s', async (permission) => {
      if (how === 'taken from its role') playground.faults.removePermission(permission);
      else playground.faults.overwrite(player.channelId, { deny: [permission] });
      const [words, ...calls] = BROKEN_WITHOUT[permission];
      const remedy = expect.stringContaining(`Give the bot's role ${words},`);
      expect(failures(await check())).toEqual(Object.fromEntries(calls.map((call) => [call, remedy])));
      expect(everyMessage()).toEqual([]);
    });
  });

  test.each<[string, () => unknown, RegExp]>([
    [
      'registered commands',
      () => playground.world.saveCommands(playground.world.commands.slice(1)),
      /lacks \/game\. Start/,
    ],
    ['repeat a post', () => Object.assign(playground.world, { nonceWindowMs: 0 }), /posted twice/],
    ['post in a thread', () => playground.faults.refuse({ path: /messages$/ }, 200000), /AutoMod/],
    ['create a public thread', () => playground.faults.refuse({ path: /threads$/ }, 160006), /Close some/],
    ['attach a picture', () => Object.assign(playground.faults, { uploadLimit: 1 }), /40005.*proxy/],
    ['pin a post', () => playground.faults.fail({ path: '/pins/', times: Infinity }, 502), /Check the network/],
  ])('a failure to %s comes with its remedy, and the rest goes on', async (call, fault, remedy) => {
    fault();
    const findings = await check();
    expect(failures(findings)).toEqual({ [call]: expect.stringMatching(remedy) });
    expect([names(findings).at(-1), everyMessage()]).toEqual(['post in the channel', []]);
  });

  test('a member who is not on the server is reported, and the bot stands in', async () => {
    playground.faults.removeMember(player.id);
    expect(failures(await check(player.channelId, player.id))).toEqual({
      'look up a member': expect.stringContaining('on this server'),
    });
  });

  test('a message that cannot be deleted is linked', async () => {
    playground.faults.refuse({ method: 'DELETE', path: `${player.channelId}/messages` }, 50013);
    const { left } = await check();
    expect(left[0]).toContain(`/${player.guildId}/${player.channelId}/${everyMessage()[0]!.id}`);
  });
});

describe('elsewhere', () => {
  test('in a forum it works in a post of its own', async () => {
    const findings = await check(playground.world.guilds[0]!.forumId);
    expect(failures(findings)).toEqual({});
    expect(names(findings)).toEqual(expect.arrayContaining(['create a forum post', 'pin a post', 'reopen a thread']));
    expect(names(findings)).not.toContain('create a private thread');
    expect(madeThreads()).toMatchObject([{ thread: { archived: true } }]);
  });

  test("a player's thread is left open, with its own messages and members", async () => {
    const threadId = await player.openThread(player.channelId, 'ours');
    player.say(threadId, 'Hello');
    const findings = await check(threadId);
    expect(failures(findings)).toEqual({});
    expect(names(findings)).toEqual(expect.arrayContaining(['pin a post', 'create a private thread']));
    expect(everyMessage()).toMatchObject([{ content: 'Hello' }]);
    expect(playground.world.channel(threadId).thread).toMatchObject({ archived: false, memberIds: [player.id] });
  });

  test('it owns up to reopening an archived post that it cannot close again', async () => {
    playground.faults.archiveThread(player.postId);
    const findings = await check(player.postId);
    expect(failures(findings)).toEqual({});
    expect(findings.left).toContainEqual(expect.stringContaining('was archived and is now open'));
  });

  test('a locked thread, and a private one without the bot, say what to do', async () => {
    playground.faults.lockThread(player.postId);
    expect(failures(await check(player.postId))).toEqual({ 'post in a thread': expect.stringContaining('unlock') });
    const secret = await player.openThread(player.channelId, 'ours', { private: true });
    expect(failures(await check(secret))).toEqual({ 'read the channel': expect.stringContaining('mention the bot') });
  });

  test.skipIf(!hasOpenApi)("its requests fit Discord's OpenAPI file", async () => {
    for (const id of [player.channelId, player.postId, playground.world.guilds[0]!.forumId]) await check(id);
    expect(openApiProblems(playground.requests)).toEqual([]);
  });
});

describe('the command', () => {
  function doctor(args: string[], env = {}) {
    const cwd = mkdtempSync(join(tmpdir(), 'doctor-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const settings = { ...process.env, DISCORD_TOKEN: playground.token, DISCORD_API_URL: playground.apiUrl, ...env };
    return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, [CLI, 'doctor', ...args], { cwd, env: settings }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  }

  test('takes a link, and reports what passed, what was not tried and what was left', async () => {
    const link = `https://discord.com/channels/${player.guildId}/${player.channelId}`;
    const { status, stdout } = await doctor(['--channel', link]);
    expect(stdout).toMatch(/^ok {4}read the channel: #general\n(ok .*\n)+(skip .*\n)+(left .*\n){2}$/);
    expect(status).toBe(0);
  });

  test('takes a mention, gives JSON, and fails rather than sit out a long rate limit', async () => {
    playground.faults.rateLimit({ path: /threads$/, skip: 1 }, { retryAfter: 200 });
    const { status, stdout } = await doctor(['--channel', `<#${player.channelId}>`, '--json']);
    const report = JSON.parse(stdout);
    expect([status, report.ok]).toEqual([1, false]);
    expect(failures(report)).toEqual({ 'create a private thread': expect.stringMatching(/wait of 20\d seconds/) });
  });

  test.each<[string, () => string[], object, RegExp]>([
    ['a name', () => ['--channel', '#general'], {}, /ID or link/],
    ["a server's ID", () => ['--channel', player.guildId], {}, /no channel/],
    ['a DM', () => ['--channel', player.dmId], {}, /cannot be played there/],
    ['a member by name', () => ['--channel', player.channelId, '--member', 'tom'], {}, /user's ID/],
    ['a member alone', () => ['--member', player.id], {}, /goes with --channel/],
    ['no token', () => ['--channel', player.channelId], { DISCORD_TOKEN: '' }, /needs a token/],
    ['a wrong token', () => ['--channel', player.channelId], { DISCORD_TOKEN: 'wrong' }, /DISCORD_TOKEN/],
  ])('refuses %s in one line', async (_, args, env, words) => {
    const { status, stdout, stderr } = await doctor(args(), env);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(words)]]);
  });
});
