import { z } from 'zod';
import type { Message } from '../model.js';
import { messagePayload } from '../payloads.js';
import { canSee } from '../permissions.js';
import { HOST_ID } from '../seed.js';
import type { World } from '../world.js';
import { commandsFor } from './commands.js';

export const screenQuery = z.object({
  userId: z.string().optional(),
  channelId: z.string().optional(),
  limit: z.coerce.number().int().min(1).default(50),
});

export type Screen = ReturnType<typeof screenOf>;

/** What one player sees with one channel open. An unknown player or channel gives the first. */
export function screenOf(world: World, query: z.output<typeof screenQuery>, botOnline: boolean) {
  const userId = world.players.find(({ id }) => id === query.userId)?.id ?? HOST_ID;
  const dm = world.dmWith(userId);
  const channels = [...world.channels.values()].filter((channel) => canSee(world, channel, userId));
  const channel = channels.find(({ id }) => id === query.channelId) ?? channels[0] ?? dm;
  const messages = world.messagesIn(channel.id, userId);
  const payload = (message: Message) => messagePayload(world, message);
  return {
    botOnline,
    userId,
    channel,
    users: [world.bot, ...world.players].map(({ id, name, bot, avatar }) => ({ id, name, bot, avatar: avatar?.hash })),
    guilds: world.guildsOf(userId).map(({ id, name, generalId }) => ({ id, name, generalId })),
    roles: (world.guildOf(channel)?.roles ?? []).map(({ id, name }) => ({ id, name })),
    channels: channels.map((one) => ({ ...one, lastMessageId: world.messagesIn(one.id).at(-1)?.id })),
    messages: messages.slice(-query.limit).map(payload),
    hasOlder: messages.length > query.limit,
    pins: messages.filter(({ pinnedAt }) => pinnedAt).map(payload),
    commands: commandsFor(world, userId, channel),
  };
}
