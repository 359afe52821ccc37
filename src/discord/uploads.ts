import type { Attachment } from 'discord.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { MOST_PICTURE_BYTES } from '../render/portrait.js';
import { loadProfile, updateProfile } from '../store/profiles.js';
import type { Context } from './context.js';
import { limitRate } from './rate.js';

export const MEGABYTE = 1024 * 1024;

/** Fetches from Discord's own file hosts, or from a stand-in's, and nowhere else. */
async function fetchFromDiscord({ services }: Context, url: string): Promise<Buffer> {
  const { cdn, mediaProxy, api } = services.client.rest.options;
  const hosts = [cdn, mediaProxy, api].map((host) => new URL(host).origin);
  if (!hosts.includes(new URL(url).origin)) throw new Refusal('That file is not an attachment on Discord.');
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(60_000) });
  if (!response.ok)
    throw new Refusal(`Discord would not give me that file (${response.status}). Please attach it again.`);
  return Buffer.from(await response.arrayBuffer());
}

export async function download(context: Context, { name, size, url }: Attachment, mostBytes: number): Promise<Buffer> {
  limitRate('heavy', context.userId);
  if (size > mostBytes)
    throw new Refusal(`${name} is ${(size / MEGABYTE).toFixed(1)} MB, and the limit is ${mostBytes / MEGABYTE} MB.`);
  return fetchFromDiscord(context, url);
}

export const downloadPicture = (context: Context, file: Attachment) => download(context, file, MOST_PICTURE_BYTES);

export async function savePortrait(context: Context, image: Buffer, portraitSource: string): Promise<void> {
  const portrait = orThrow(
    await context.services.painter.portrait(image, portraitSource === 'upload' ? context.userId : undefined),
  );
  await context.services.store.write((db) => updateProfile(db, context.userId, { portraitSource }, portrait));
}

/** Erases their picture. With `wantsAvatar` their avatar takes its place, and otherwise they get a drawn face. */
export async function removePortrait(context: Context, wantsAvatar: boolean): Promise<void> {
  const { userId, services } = context;
  const changes = { portraitSource: wantsAvatar ? undefined : 'none' };
  await services.table.alone(userId, () => services.store.write((db) => updateProfile(db, userId, changes, null)));
  context.saved = true;
  adoptAvatar(context);
}

/** After the answer, makes a player's avatar their portrait, unless they have uploaded one or want none. */
export function adoptAvatar(context: Context): void {
  const { user } = context.interaction;
  const url = user.avatarURL({ size: 128, extension: 'png', forceStatic: true });
  const adopt = async () => {
    if (!url || !user.avatar) return;
    const { portraitSource } = await loadProfile(context.db, context.userId);
    if (![user.avatar, 'upload', 'none'].includes(portraitSource ?? ''))
      await savePortrait(context, await fetchFromDiscord(context, url), user.avatar);
  };
  // In turn with being forgotten, which would otherwise be undone by an avatar still on its way.
  context.afterwards.push(() => context.services.table.alone(context.userId, adopt));
}
