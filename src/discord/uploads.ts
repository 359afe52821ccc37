import type { Attachment } from 'discord.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { loadProfile, updateProfile } from '../store/profiles.js';
import type { Ask } from './ask.js';
import { limitRate } from './rate.js';

export const MEGABYTE = 1024 * 1024;

/** Fetches from Discord's own file hosts, or from a stand-in's, and nowhere else. */
async function fetchFromDiscord({ services }: Ask, url: string): Promise<Buffer> {
  const { cdn, mediaProxy, api } = services.client.rest.options;
  const hosts = [cdn, mediaProxy, api].map((host) => new URL(host).origin);
  if (!hosts.includes(new URL(url).origin)) throw new Refusal('That file is not an attachment on Discord.');
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(60_000) });
  if (!response.ok)
    throw new Refusal(`Discord would not give me that file (${response.status}). Please attach it again.`);
  return Buffer.from(await response.arrayBuffer());
}

export async function download(ask: Ask, { name, size, url }: Attachment, mostBytes: number): Promise<Buffer> {
  limitRate('heavy', ask.userId);
  if (size > mostBytes)
    throw new Refusal(`${name} is ${(size / MEGABYTE).toFixed(1)} MB, and the limit is ${mostBytes / MEGABYTE} MB.`);
  return fetchFromDiscord(ask, url);
}

export async function savePortrait(ask: Ask, image: Buffer, portraitSource: string): Promise<void> {
  const portrait = orThrow(
    await ask.services.painter.portrait(image, portraitSource === 'upload' ? ask.userId : undefined),
  );
  await ask.services.store.write((db) => updateProfile(db, ask.userId, { portraitSource }, portrait));
}

/** After the answer, makes a player's avatar their portrait, unless they have uploaded one. */
export function adoptAvatar(ask: Ask): void {
  const { user } = ask.interaction;
  const url = user.avatarURL({ size: 128, extension: 'png', forceStatic: true });
  const adopt = async () => {
    if (!url || !user.avatar) return;
    const { portraitSource } = await loadProfile(ask.db, ask.userId);
    if (portraitSource !== 'upload' && portraitSource !== user.avatar)
      await savePortrait(ask, await fetchFromDiscord(ask, url), user.avatar);
  };
  // In turn with being forgotten, which would otherwise be undone by an avatar still on its way.
  ask.afterwards.push(() => ask.services.table.alone(ask.userId, adopt));
}
