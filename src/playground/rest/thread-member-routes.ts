import { ChannelType } from 'discord.js';
import { type Context, Hono } from 'hono';
import { refuse } from '../errors.js';
import { threadMemberPayload } from '../payloads.js';
import { demand, mayInvite } from '../permissions.js';
import { BOT_ID } from '../seed.js';
import { addToThread, removeFromThread, threadOf } from '../threads.js';
import type { World } from '../world.js';
import { demandActive, reachChannel } from './access.js';
import type { RestEnv } from './request.js';

export function threadMemberRoutes(world: World): Hono<RestEnv> {
  const routes = new Hono<RestEnv>();

  function reach(c: Context) {
    const channel = reachChannel(world, c);
    return { channel, thread: threadOf(channel), userId: (c.req.param('userId') ?? '').replace('@me', BOT_ID) };
  }

  // The whole list needs a privileged intent, which the playground's application has not been granted.
  routes.get('/', () => refuse('missingAccess'));
  routes.get('/:userId', (c) => {
    const { channel, thread, userId } = reach(c);
    return thread.memberIds.includes(userId) ? c.json(threadMemberPayload(channel, userId)) : refuse('unknownMember');
  });
  routes.put('/:userId', (c) => {
    const { channel, userId } = reach(c);
    demandActive(world, channel);
    if (c.req.param('userId') !== '@me') demand(world, channel, 'SendMessagesInThreads');
    if (!world.guildOf(channel)?.memberIds.has(userId)) refuse('unknownMember');
    if (!mayInvite(world, channel, BOT_ID, userId)) refuse('missingAccess');
    addToThread(world, channel, userId);
    return c.body(null, 204);
  });
  routes.delete('/:userId', (c) => {
    const { channel, thread, userId } = reach(c);
    demandActive(world, channel);
    const ownsPrivately = channel.type === ChannelType.PrivateThread && thread.ownerId === BOT_ID;
    if (userId !== BOT_ID && !ownsPrivately) demand(world, channel, 'ManageThreads');
    removeFromThread(world, channel, userId);
    return c.body(null, 204);
  });
  return routes;
}
