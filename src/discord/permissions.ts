import { type Client, OAuth2Scopes, PermissionsBitField, type PermissionsString } from 'discord.js';
import { listed } from '../engine/text/report.js';

/** Without these, nothing can be posted in a game's thread. */
export const TO_POST: readonly PermissionsString[] = ['ViewChannel', 'SendMessagesInThreads'];

export const NEEDED: readonly PermissionsString[] = [
  ...TO_POST,
  'SendMessages',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'AttachFiles',
  'ReadMessageHistory',
  'PinMessages',
];

/** Without it, speech is posted under the bot's own name. */
const HELPFUL: readonly PermissionsString[] = ['ManageWebhooks'];

/** What is lacking, named as Discord's settings name it; empty if nothing is. */
export function lacking(
  held: Readonly<PermissionsBitField> | null | undefined,
  wanted: readonly PermissionsString[],
): string {
  const names = wanted.filter((name) => held && !held.has(name));
  return listed(names.map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').replace(' In ', ' in ')));
}

/** What the bot may do in a channel, as far as the gateway has said. */
export function permissionsIn(client: Client, channelId: string | null): Readonly<PermissionsBitField> | undefined {
  const channel = client.channels.cache.get(channelId ?? '');
  return (channel && !channel.isDMBased() && client.user && channel.permissionsFor(client.user)) || undefined;
}

export function inviteLink(applicationId: string): string {
  const scope = [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands].join(' ');
  const query = new URLSearchParams({
    client_id: applicationId,
    scope,
    permissions: String(PermissionsBitField.resolve([...NEEDED, ...HELPFUL])),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
