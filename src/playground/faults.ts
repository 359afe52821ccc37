import { GatewayCloseCodes, PermissionFlagsBits } from 'discord.js';
import { editBotRole, giveRoles, type OverwriteChange, setOverwrite, setTags } from './admin.js';
import { avatarFrom } from './avatars.js';
import { errorWithCode, refuse } from './errors.js';
import type { Gateway } from './gateway.js';
import type { Interactions } from './interactions.js';
import type { Guild } from './model.js';
import { guildCreatePayload } from './payloads.js';
import type { Permission } from './permissions.js';
import type { Allowance } from './rest/rate-limits.js';
import { BOT_ID } from './seed.js';
import { addToThread, archiveIdleThreads, changeThread, deleteThread, MINUTE_MS, threadOf } from './threads.js';
import { type Target, type Trap, Traps } from './traps.js';
import type { World } from './world.js';

/** The ways in which a test can make Discord, or a server's members, let the bot down. */
export class Faults {
  /** One allowance for every route, in place of their own. It holds even where rate limits are off. */
  buckets?: Allowance;
  readonly traps = new Traps();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly interactions: Interactions,
  ) {}

  get latencyMs(): number {
    return this.world.latencyMs;
  }

  set latencyMs(milliseconds: number) {
    this.world.latencyMs = milliseconds;
  }

  get uploadLimit(): number {
    return this.world.uploadLimit;
  }

  set uploadLimit(bytes: number) {
    this.world.uploadLimit = bytes;
  }

  get identifiesLeft(): number {
    return this.gateway.identifiesLeft;
  }

  set identifiesLeft(count: number) {
    this.gateway.identifiesLeft = count;
  }

  delay(target: Target, milliseconds: number): Trap {
    return this.traps.set(target, { kind: 'delay', milliseconds });
  }

  rateLimit(target: Target, { retryAfter = 0.05, global = false } = {}): Trap {
    return this.traps.set(target, { kind: 'rateLimit', retryAfter, global });
  }

  /** Answers with one of Discord's JSON error codes. `retryAfter` is for 30046, which comes as a 429. */
  refuse(target: Target, code: number, { retryAfter = 60 } = {}): Trap {
    const error = errorWithCode(code);
    return this.traps.set(
      target,
      error === 'tooManyOldEdits' ? { kind: 'rateLimit', retryAfter, global: false, error } : { kind: 'refuse', error },
    );
  }

  fail(target: Target, status = 500): Trap {
    return this.traps.set(target, { kind: 'fail', status });
  }

  /** The request takes effect, and the connection breaks before its answer. */
  loseReply(target: Target): Trap {
    return this.traps.set(target, { kind: 'loseReply' });
  }

  clear(): void {
    this.traps.clear();
  }

  dropGateway({ resumable = true } = {}): void {
    this.gateway.close(GatewayCloseCodes.UnknownError, resumable);
  }

  closeGateway(code: number): void {
    this.gateway.close(code, false);
  }

  refuseIdentify(code: number | undefined): void {
    this.gateway.identifyRefusal = code;
  }

  expireTokens(): void {
    for (const interaction of this.interactions.byToken.values()) interaction.expiresAt = 0;
  }

  closeDms(userId: string, closed = true): void {
    this.world.user(userId).dmsClosed = closed;
  }

  archiveThread(threadId: string): void {
    changeThread(this.world, this.world.channel(threadId), { archived: true });
  }

  /** Locking also archives. Unlocking reopens nothing. */
  lockThread(threadId: string, locked = true): void {
    changeThread(this.world, this.world.channel(threadId), locked ? { locked, archived: true } : { locked });
  }

  /** Every thread has been idle for so much longer. */
  idleFor(minutes: number): void {
    for (const channel of this.world.channels.values()) {
      if (!channel.thread) continue;
      channel.thread.activeAt -= minutes * MINUTE_MS;
      this.world.saveChannel(channel);
    }
    archiveIdleThreads(this.world);
  }

  /** As a moderator would, who must reopen an archived thread first. */
  addToThread(threadId: string, userId: string): void {
    const channel = this.world.channel(threadId);
    if (threadOf(channel).archived) changeThread(this.world, channel, { archived: false });
    addToThread(this.world, channel, this.world.user(userId).id);
  }

  deleteThread(threadId: string): void {
    deleteThread(this.world, this.world.channel(threadId));
  }

  deleteMessage({ id, channel_id }: { id: string; channel_id: string }): void {
    this.world.deleteMessage(this.world.findMessage(channel_id, id) ?? refuse('unknownMessage'));
  }

  deleteWebhooks(channelId: string): void {
    this.world.saveChannel(Object.assign(this.world.channel(channelId), { webhooks: [] }));
  }

  removePermission(permission: Permission, guildIndex = 0): void {
    editBotRole(this.world, this.guild(guildIndex), (held) => held & ~PermissionFlagsBits[permission]);
  }

  grantPermission(permission: Permission, guildIndex = 0): void {
    editBotRole(this.world, this.guild(guildIndex), (held) => held | PermissionFlagsBits[permission]);
  }

  giveBotRole(permissions: Permission[], guildIndex = 0): void {
    giveRoles(this.world, this.guild(guildIndex), BOT_ID, permissions);
  }

  makeModerator(userId: string, guildIndex = 0): void {
    this.giveRole(userId, 'ManageThreads', guildIndex);
  }

  giveRole(userId: string, permission: Permission, guildIndex = 0): void {
    giveRoles(this.world, this.guild(guildIndex), this.world.user(userId).id, [permission]);
  }

  setTags(forumId: string, names: string[], { moderated = [] as string[], required = false } = {}): void {
    const tags = names.map((name) => ({ name, moderated: moderated.includes(name) }));
    setTags(this.world, this.world.channel(forumId), tags, required);
  }

  /** Replaces one member's or role's overwrite. A thread has none, so its id stands for its parent's. */
  overwrite(channelId: string, change: OverwriteChange): void {
    setOverwrite(this.world, this.world.channel(this.world.channel(channelId).parentId ?? channelId), change);
  }

  /** The bot hears nothing of it: that event needs a privileged intent. */
  removeMember(userId: string, guildIndex = 0): void {
    this.guild(guildIndex).memberIds.delete(userId);
    this.world.emit('change');
  }

  removeBot(guildIndex = 0): void {
    const { id } = this.guild(guildIndex);
    this.removeMember(BOT_ID, guildIndex);
    this.world.emit('dispatch', 'GUILD_DELETE', { id }, id);
  }

  addBot(guildIndex = 0): void {
    const guild = this.guild(guildIndex);
    guild.memberIds.add(BOT_ID);
    this.world.emit('dispatch', 'GUILD_CREATE', guildCreatePayload(this.world, guild), guild.id);
  }

  rename(userId: string, name: string): void {
    this.world.user(userId).name = name;
    this.world.emit('change');
  }

  setAvatar(userId: string, png: Uint8Array | null): void {
    this.world.user(userId).avatar = png ? avatarFrom(png) : undefined;
    this.world.emit('change');
  }

  private guild(index: number): Guild {
    return this.world.guilds[index] ?? refuse('unknownGuild');
  }
}
