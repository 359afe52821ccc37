import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/server.js';
import { fileOf, playerOf } from '../support/player.js';
import { clientFor, PICTURE, startWithBot } from './sample-bot.js';

describe('who is answered', () => {
  test.each<[string, Record<string, string>, boolean]>([
    ['a program on this machine', {}, true],
    ['its own page as localhost', { Host: 'localhost:3000', Origin: 'http://localhost:3000' }, true],
    ['a link followed from elsewhere', { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'document' }, true],
    ["another site's script", { Origin: 'https://other.example' }, false],
    ["another site's picture", { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'image' }, false],
    ['a page on another local port', { Origin: 'http://127.0.0.1:1' }, false],
    ['a rebound name', { Host: 'localhost.other.example', Origin: 'http://localhost.other.example' }, false],
  ])('%s', async (_, headers, allowed) => {
    const { url, close } = await startPlayground();
    onTestFinished(close);
    const [response] = await once(get(`${url}/page/screen`, { headers }), 'response');
    expect(response.resume().statusCode).toBe(allowed ? 200 : 403);
    const opening = once(new WebSocket(`${url}/gateway`, { headers }), 'open');
    expect(await opening.then(() => 'open', String)).toMatch(allowed ? 'open' : '403');
  });

  test('a wrong token and a privileged intent are refused', async () => {
    const playground = await startPlayground();
    onTestFinished(playground.close);
    await expect(clientFor(playground).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    const socket = new WebSocket(`${playground.url}/gateway`);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: playground.token, intents: 1 << 15 } }));
    expect((await once(socket, 'close'))[0]).toBe(4014);
  });

  test('an uploaded page is a download', async () => {
    const { general } = await startWithBot();
    const { attachments } = await general.send({ files: [{ name: 'a.html', attachment: Buffer.from('<p>') }] });
    expect((await fetch(attachments.first().url)).headers.get('Content-Disposition')).toBe('attachment');
  });

  test('a busy port is an error', async () => {
    const { url, close } = await startPlayground();
    onTestFinished(close);
    await expect(startPlayground({ port: Number(new URL(url).port) })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});

describe('the state file', () => {
  function newStateFile() {
    const folder = mkdtempSync(join(tmpdir(), 'playground-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return join(folder, 'state.jsonl');
  }

  test('threads, messages, pins, files and buttons outlive a restart and a write cut short', async () => {
    const stateFile = newStateFile();
    const before = await startWithBot({ stateFile });
    await before.first.command(before.first.channelId, 'game new');
    await (await before.general.send({ files: [Buffer.from('gone')] })).delete();
    await before.close();
    appendFileSync(stateFile, '{"key":"mess');

    const { playground, first } = await startWithBot({ stateFile });
    const [post] = first.messages(first.threads()[0].id);
    expect([post.pinned, fileOf(playground, post)]).toEqual([true, PICTURE]);
    expect(post.embeds[0].image.url).toContain(playground.url);
    expect((await first.click(post, 'Orders')).content).toBe('Your move');
    expect(first.messages(first.channelId)).toHaveLength(1);
    expect(readdirSync(`${stateFile}.files`)).toHaveLength(1);
  });

  test('one from before threads aged still opens, and its threads age from their last message', async () => {
    const stateFile = newStateFile();
    const before = await startWithBot({ stateFile });
    await before.first.command(before.first.channelId, 'game new');
    await before.close();
    const older = readFileSync(stateFile, 'utf8')
      .replace(/,"activeAt":\d+|,"integration_types":\[0,1\]/g, '')
      .replace(/"changedAt":"\d+/g, '"changedAt":"2024');
    expect(older).not.toMatch(/activeAt|integration_types/);
    writeFileSync(stateFile, older);

    const playground = await startPlayground({ stateFile });
    onTestFinished(playground.close);
    const player = playerOf(playground, 0);
    expect((await (await fetch(`${playground.url}/page/screen`)).json()).commands).toHaveLength(3);
    expect(player.threads()[0].thread_metadata.archived).toBe(false);
    playground.faults.idleFor(4320);
    expect(player.threads()[0].thread_metadata.archived).toBe(true);
  });

  test('a damaged one is named and left alone', async () => {
    const stateFile = newStateFile();
    writeFileSync(stateFile, 'notes\n');
    await expect(startPlayground({ stateFile })).rejects.toThrow('damaged at line 1');
    expect(readFileSync(stateFile, 'utf8')).toBe('notes\n');
  });
});
