// The bot's own account, its commands, and the servers and users it can look up.
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { refuse, refuseField, validated } from '../errors.js';
import { type Gateway, gatewayUrl } from '../gateway.js';
import type { Guild } from '../model.js';
import {
  activeThreads,
  channelListPayload,
  channelPayload,
  guildPayload,
  memberPayload,
  threadListPayload,
  userPayload,
} from '../payloads.js';
import { guildPermissions } from '../permissions.js';
import { BOT_ID } from '../seed.js';
import type { World } from '../world.js';
import { commandList } from './command-schema.js';
import { snowflake } from './component-schema.js';
import type { RestEnv } from './request.js';

const COMMAND_PATHS = [
  '/applications/:applicationId/commands',
  '/applications/:applicationId/guilds/:guildId/commands',
];

export function accountRoutes(world: World, gateway: Gateway, shards: number): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();

  function reachGuild(c: Context): Guild {
    return world.guildsOf(BOT_ID).find(({ id }) => id === c.req.param('guildId')) ?? refuse('unknownGuild');
  }

  function commandScope(c: Context): string | undefined {
    if (c.req.param('applicationId') !== BOT_ID) refuse('missingAccess');
    return c.req.param('guildId') && reachGuild(c).id;
  }

  routes.get('/gateway/bot', (c) =>
    c.json({ url: gatewayUrl(world), shards, session_start_limit: gateway.sessionStartLimit }),
  );
  routes.on('GET', ['/applications/@me', '/oauth2/applications/@me'], (c) =>
    c.json({
      id: BOT_ID,
      name: world.bot.name,
      icon: null,
      description: '',
      flags: 0,
      bot: userPayload(world.bot),
      integration_types_config: { 0: {}, ...(world.allowsUserInstall && { 1: {} }) },
    }),
  );

  routes.on('GET', COMMAND_PATHS, (c) => {
    const scope = commandScope(c);
    return c.json(world.commands.filter(({ guild_id }) => guild_id === scope));
  });
  routes.on('PUT', COMMAND_PATHS, (c) => {
    const scope = commandScope(c);
    const commands = validated(commandList, c.var.body).map((body) => ({
      ...body,
      id: world.commands.find(({ name, guild_id }) => name === body.name && guild_id === scope)?.id ?? world.nextId(),
      application_id: BOT_ID,
      guild_id: scope,
      version: world.nextId(),
    }));
    if (!world.allowsUserInstall && commands.some(({ integration_types }) => integration_types.includes(1)))
      refuseField(['integration_types'], 'The application does not support that installation type');
    world.saveCommands([...world.commands.filter(({ guild_id }) => guild_id !== scope), ...commands]);
    return c.json(commands);
  });

  routes.get('/users/@me', (c) => c.json(userPayload(world.bot)));
  routes.get('/users/:userId', (c) => c.json(userPayload(world.user(c.req.param('userId')))));
  routes.get('/users/@me/guilds', (c) => {
    const { after } = validated(z.object({ after: snowflake.default('0') }), c.req.query());
    const guilds = world.guildsOf(BOT_ID).filter(({ id }) => BigInt(id) > BigInt(after));
    return c.json(
      guilds.map((guild) => ({
        id: guild.id,
        name: guild.name,
        icon: null,
        owner: false,
        features: [],
        permissions: String(guildPermissions(guild, BOT_ID)),
      })),
    );
  });
  routes.post('/users/@me/channels', (c) => {
    const { recipient_id } = validated(z.object({ recipient_id: snowflake }), c.var.body);
    return c.json(channelPayload(world, world.dmWith(recipient_id)));
  });

  routes.get('/guilds/:guildId', (c) => c.json(guildPayload(reachGuild(c))));
  routes.get('/guilds/:guildId/roles', (c) => c.json(guildPayload(reachGuild(c)).roles));
  routes.get('/guilds/:guildId/channels', (c) => c.json(channelListPayload(world, reachGuild(c))));
  routes.get('/guilds/:guildId/threads/active', (c) =>
    c.json(threadListPayload(world, activeThreads(world, reachGuild(c)))),
  );
  routes.get('/guilds/:guildId/members/:userId', (c) => {
    const guild = reachGuild(c);
    const user = world.user(c.req.param('userId'));
    return guild.memberIds.has(user.id) ? c.json(memberPayload(guild, user)) : refuse('unknownMember');
  });
  return routes;
}
