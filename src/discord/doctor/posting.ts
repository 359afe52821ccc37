// The calls by which a game's posts reach its thread.
import { type APIMessage, Routes } from 'discord.js';
import sharp from 'sharp';
import { Refusal } from '../../engine/refusal.js';
import { button, row } from '../components.js';
import { bodyOf } from '../message.js';
import { allow } from './remedies.js';
import { NOTE, newNonce, type Visit } from './visit.js';

export const PINNING = 'pin a post';

const MESSAGE = { content: NOTE, rows: row(button('A button', 'doctor').setDisabled()) };

async function picture() {
  const square = sharp({ create: { width: 64, height: 64, channels: 3, background: '#8f1d1d' } });
  return { name: 'check.png', data: await square.png().toBuffer(), description: 'A red square' };
}

/** Says whether anything could be posted at all. */
export async function checkPosting(visit: Visit, threadId: string): Promise<boolean> {
  const { rest, findings } = visit;
  const toPost = allow('SendMessagesInThreads');
  const nonce = newNonce();
  let id = '';
  const isPosted = await findings.attempt('post in a thread', toPost, async () => {
    id = (await visit.post(threadId, MESSAGE, [], nonce)).id;
    return 'text and a button';
  });
  if (!isPosted) {
    findings.skip('repeating, attaching, editing, pinning and reading back', 'they need a post');
    return false;
  }

  await findings.attempt('repeat a post', toPost, async () => {
    if ((await visit.post(threadId, MESSAGE, [], nonce)).id === id) return 'Discord kept one copy';
    throw new Refusal(
      'It was posted twice. If DISCORD_API_URL names a proxy, have it pass on nonce and enforce_nonce.',
    );
  });
  await findings.attempt('attach a picture', allow('AttachFiles'), async () => {
    const { attachments } = await visit.post(threadId, { content: NOTE }, [await picture()]);
    if (attachments.length > 0) return 'it arrived';
    throw new Refusal(`The message arrived without it. ${allow('AttachFiles')}`);
  });
  await findings.attempt('edit a post', toPost, async () => {
    await rest.patch(Routes.channelMessage(threadId, id), { body: bodyOf({ content: `${NOTE} Nearly done.` }) });
    return 'edited';
  });
  await findings.attempt(PINNING, allow('PinMessages'), async () => {
    await rest.put(Routes.channelMessagesPin(threadId, id));
    return 'pinned';
  });
  await findings.attempt('read history', allow('ReadMessageHistory'), async () => {
    const query = new URLSearchParams({ limit: '100' });
    const messages = (await rest.get(Routes.channelMessages(threadId), { query })) as APIMessage[];
    if (messages.some((message) => message.id === id)) return 'found its own post';
    // Discord answers a bot that lacks this permission with an empty list, not an error.
    throw new Refusal(`Its own post was not there. ${allow('ReadMessageHistory')}`);
  });
  return true;
}

export async function checkChannelPost(visit: Visit, channelId: string): Promise<void> {
  await visit.findings.attempt('post in the channel', allow('SendMessages'), async () => {
    await visit.post(channelId, { content: NOTE });
    return 'posted';
  });
}
