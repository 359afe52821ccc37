import { EventEmitter } from 'node:events';
import { ChannelType } from 'discord.js';
import { getMimeType } from 'hono/utils/mime';
import { refuse } from './errors.js';
import { idAt, timeOf } from './ids.js';
import type { Attachment, Channel, Command, Guild, Message, Upload, User } from './model.js';
import { BOT_ID, GROUP_DM, seedChannels, seedGuilds, seedPlayers } from './seed.js';
import type { Entry, Storage } from './storage.js';

interface Events {
  /** Something that a player sees is different. */
  change: [];
  /** An event for the bot. One without a guild goes to shard 0. */
  dispatch: [name: string, data: object, guildId: string | undefined];
}

/** Everything the stand-in remembers. Discord's rules about it are kept elsewhere. */
export class World extends EventEmitter<Events> {
  origin = '';
  nonceWindowMs = 120_000;
  /** Bytes in one file. */
  uploadLimit = 10 * 1024 * 1024;
  /** How long anything takes to travel between the bot and here, each way. */
  latencyMs = 0;
  /** Whether User Install is ticked in the developer portal. */
  allowsUserInstall = true;
  readonly bot: User = { id: BOT_ID, name: 'Dead Letter', bot: true, dmsClosed: true };
  readonly players: User[];
  readonly guilds: Guild[];
  readonly channels = new Map<string, Channel>();
  commands: Command[] = [];
  private readonly messages = new Map<string, Map<string, Message>>();
  private readonly nonces = new Map<string, Message>();
  private lastId = 0n;

  constructor(
    playerCount: number,
    readonly storage: Storage,
  ) {
    super();
    this.setMaxListeners(0);
    this.players = seedPlayers(playerCount);
    this.guilds = seedGuilds(this.players);
    for (const channel of [...this.guilds.flatMap(seedChannels), GROUP_DM]) this.channels.set(channel.id, channel);
    this.restore(storage.saved.splice(0));
  }

  /** Older state files lack a command's installation types, and when a thread was last active. */
  private restore(entries: Entry[]): void {
    for (const entry of entries) {
      if ('channel' in entry) this.channels.set(entry.channel.id, entry.channel);
      else if ('message' in entry) this.remember(entry.message);
      else
        this.commands = entry.commands.map((one) => ({ ...one, integration_types: one.integration_types ?? [0, 1] }));
    }
    for (const { id, thread } of this.channels.values()) {
      if (thread)
        thread.activeAt ??= Math.max(Date.parse(thread.changedAt), timeOf(this.messagesIn(id).at(-1)?.id ?? id));
    }
  }

  /** Ids rise with time, and never repeat within a millisecond. */
  nextId(): string {
    const now = idAt(Date.now());
    this.lastId = now > this.lastId ? now : this.lastId + 1n;
    return String(this.lastId);
  }

  findUser(id: string): User | undefined {
    return id === BOT_ID ? this.bot : this.players.find((player) => player.id === id);
  }

  user(id: string): User {
    return this.findUser(id) ?? refuse('unknownUser');
  }

  guild(id: string): Guild {
    return this.guilds.find((guild) => guild.id === id) ?? refuse('unknownGuild');
  }

  guildsOf(userId: string): Guild[] {
    return this.guilds.filter((guild) => guild.memberIds.has(userId));
  }

  guildOf(channel: Channel): Guild | undefined {
    return channel.guildId ? this.guild(channel.guildId) : undefined;
  }

  channel(id: string): Channel {
    return this.channels.get(id) ?? refuse('unknownChannel');
  }

  dmWith(userId: string): Channel {
    // Derived from the user's id, so that the channel needs no search.
    const id = String(BigInt(this.user(userId).id) + 1n);
    return (
      this.channels.get(id) ?? this.saveChannel({ id, type: ChannelType.DM, name: this.bot.name, recipientId: userId })
    );
  }

  saveChannel(channel: Channel): Channel {
    this.channels.set(channel.id, channel);
    this.storage.write(`channel ${channel.id}`, { channel });
    this.emit('change');
    return channel;
  }

  deleteChannel(id: string): void {
    for (const message of this.messages.get(id)?.values() ?? []) this.deleteMessage(message);
    this.channels.delete(id);
    this.storage.write(`channel ${id}`);
    this.emit('change');
  }

  /** Oldest first: the public messages, and the ephemeral ones meant for the viewer. */
  messagesIn(channelId: string, viewerId?: string): Message[] {
    const all = [...(this.messages.get(channelId)?.values() ?? [])];
    return all.filter((message) => !message.viewerId || message.viewerId === viewerId);
  }

  findMessage(channelId: string, id: string): Message | undefined {
    return this.messages.get(channelId)?.get(id);
  }

  recentlySentWith(nonce: string): Message | undefined {
    const message = this.nonces.get(nonce);
    return message && Date.now() - timeOf(message.id) < this.nonceWindowMs ? message : undefined;
  }

  saveMessage(message: Message): Message {
    this.remember(message);
    if (!message.viewerId) this.storage.write(`message ${message.id}`, { message });
    this.emit('change');
    return message;
  }

  deleteMessage({ id, channelId, nonce }: Message): void {
    this.messages.get(channelId)?.delete(id);
    if (nonce) this.nonces.delete(nonce);
    this.storage.write(`message ${id}`);
    this.emit('change');
  }

  saveCommands(commands: Command[]): void {
    this.commands = commands;
    this.storage.write('commands', { commands });
    this.emit('change');
  }

  saveFile({ name, data }: Upload): Attachment {
    const id = this.nextId();
    this.storage.writeFile(id, data);
    return { id, filename: name, size: data.length, content_type: getMimeType(name) ?? 'application/octet-stream' };
  }

  private remember(message: Message): void {
    const inChannel = this.messages.get(message.channelId) ?? new Map();
    this.messages.set(message.channelId, inChannel.set(message.id, message));
    if (message.nonce) this.nonces.set(message.nonce, message);
  }
}
