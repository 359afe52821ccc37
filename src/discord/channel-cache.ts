import { type AnyThreadChannel, type Client, type DMChannel, Events, GatewayDispatchEvents } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Far more than can have an interaction in hand. */
const MOST_KEPT = 2000;

/**
 * discord.js would keep every active thread of every server, and has no setting against it. Each interaction brings
 * its own channel, so only those lately used are kept.
 */
export function keepFewThreads(client: Client): void {
  const kept = new LRUCache<string, AnyThreadChannel | Pick<DMChannel, 'id'>>({
    max: MOST_KEPT,
    noDisposeOnSet: true,
    dispose(channel, id) {
      client.channels.cache.delete(id);
      if (!('guild' in channel)) return;
      channel.guild.channels.cache.delete(id);
      channel.parent?.threads.cache.delete(id);
    },
  });
  // These listeners run before discord.js reads the event.
  client.ws.on(GatewayDispatchEvents.GuildCreate, (guild) => Object.assign(guild, { threads: [] }));
  client.ws.on(GatewayDispatchEvents.ThreadListSync, (list) => Object.assign(list, { threads: [], members: [] }));
  client.on(Events.ThreadCreate, (thread) => kept.set(thread.id, thread));
  client.on(Events.InteractionCreate, ({ channel }) => {
    if (channel?.isThread() || channel?.isDMBased()) kept.set(channel.id, channel);
  });
}
