import { Client, Events, GatewayIntentBits, Options, REST, Routes, Status } from 'discord.js';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { Painter } from '../render/painter.js';
import { eraseDeparted } from '../store/erasure.js';
import { hastenPosts } from '../store/posts.js';
import type { Store } from '../store/store.js';
import { Table } from '../table/table.js';
import { HOUR, MINUTE } from '../table/time.js';
import { Timekeeper } from '../table/timekeeper.js';
import { Loop } from './loop.js';
import { Sender } from './outbox/sender.js';
import { route } from './router.js';
import type { Services } from './services.js';

export interface Connection {
  readonly token: string;
  /** discord.js's REST base, for a proxy or a stand-in. */
  readonly apiUrl?: string;
}

export interface Bot {
  readonly services: Services;
  readonly applicationId: string;
  /** Finishes what is in hand, and leaves Discord. */
  stop(): Promise<void>;
}

/** Messages and users are never read from a cache, and threads come with each interaction. */
function createClient({ apiUrl }: Connection): Client {
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    rest: {
      // Discord allows 50, but its second and ours do not start together.
      globalRequestsPerSecond: 40,
      // There is a handler for each channel and each interaction, and by default the idle ones are kept for an hour.
      handlerSweepInterval: MINUTE,
      ...(apiUrl && { api: apiUrl }),
    },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      UserManager: onlySelf,
      GuildMemberManager: onlySelf,
    }),
  });
}

export const isReachable = ({ ws }: Client): boolean => ws.shards.every(({ status }) => status === Status.Ready);

export async function startBot(connection: Connection, store: Store, log: Logger): Promise<Bot> {
  const client = createClient(connection);
  const answers = new REST({ ...client.rest.options, globalRequestsPerSecond: Infinity });
  const services: Services = { client, answers, store, log, table: new Table(store), painter: new Painter() };
  const inHand = new Set<Promise<unknown>>();
  const handle = (work: Promise<unknown>) => {
    const done = work
      .catch((err) => log.error({ err }, 'could not handle an event'))
      .finally(() => inHand.delete(done));
    inHand.add(done);
  };
  const retryPosts = (guildId?: string) => handle(services.table.write((db) => hastenPosts(db, guildId)));

  client.on(Events.InteractionCreate, (interaction) => handle(route(services, commands, interaction)));
  client.on(Events.Error, (err) => log.error({ err }, 'the connection to Discord failed'));
  // Any of these may be what a refused post was waiting for.
  client.on(Events.ThreadUpdate, ({ guildId }) => retryPosts(guildId));
  client.on(Events.ChannelUpdate, (channel) => channel.isDMBased() || retryPosts(channel.guildId));
  client.on(Events.GuildRoleUpdate, ({ guild }) => retryPosts(guild.id));
  client.on(Events.GuildCreate, ({ id }) => retryPosts(id));

  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(connection.token);
  const applicationId = (await ready).application.id;
  await client.rest.put(Routes.applicationCommands(applicationId), {
    body: commands.map(({ definition }) => definition.toJSON()),
  });

  const timekeeper = new Timekeeper(services.table, log);
  // While a shard is down its players cannot order, so no deadline passes.
  const clocks = new Loop(async () => isReachable(client) && timekeeper.sweep(), 1000, log);
  const sender = new Sender(services, () => outbox.poke());
  const outbox: Loop = new Loop(() => sender.look(), 1000, log);
  services.table.on('changed', outbox.poke);
  retryPosts();
  const housekeeping = new Loop(
    () => store.write((db) => eraseDeparted(db, [...client.guilds.cache.keys()], Date.now())),
    HOUR,
    log,
  );
  client.on(Events.GuildDelete, housekeeping.poke).on(Events.GuildCreate, housekeeping.poke);
  housekeeping.poke();

  async function stop(): Promise<void> {
    await Promise.all([clocks.stop(), housekeeping.stop(), outbox.stop(), sender.stop()]);
    while (inHand.size > 0) await Promise.all(inHand);
    client.removeAllListeners(Events.InteractionCreate);
    await client.destroy();
    await services.painter.close();
  }
  return { services, applicationId, stop };
}
