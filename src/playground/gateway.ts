import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { shardOf } from './ids.js';
import { DelayLine } from './latency.js';
import { guildCreatePayload, userPayload } from './payloads.js';
import { BOT_ID } from './seed.js';
import type { World } from './world.js';

const HEARTBEAT_MS = 41_250;
const RESUME_MS = 120_000;
const REPLAY_LENGTH = 1000;
const DAY_MS = 86_400_000;
const IDENTIFIES_A_DAY = 1000;
const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([GatewayOpcodes.Heartbeat, GatewayOpcodes.PresenceUpdate]) }),
  z.object({ op: z.literal(GatewayOpcodes.Identify), d: identify }),
  z.object({ op: z.literal(GatewayOpcodes.Resume), d: resume }),
]);

class Session {
  readonly id = randomUUID();
  socket?: WebSocket;
  leftAt = 0;
  private sequence = 0;
  private readonly sent: string[] = [];

  constructor(
    private readonly shard: [id: number, count: number],
    private readonly line: DelayLine,
  ) {}

  covers(guildId: string | undefined): boolean {
    const [id, count] = this.shard;
    return id === (guildId ? shardOf(guildId, count) : 0);
  }

  dispatch(name: string, data: object): void {
    const text = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++this.sequence, t: name, d: data });
    if (this.sent.push(text) > REPLAY_LENGTH) this.sent.shift();
    this.transmit(text);
  }

  /** What is still on its way when the socket closes is lost, until a resume asks for it. */
  transmit(text: string): void {
    const { socket } = this;
    if (socket) this.line.send(() => socket.send(text));
  }

  sentSince(sequence: number): string[] | undefined {
    const start = this.sent.length - (this.sequence - sequence);
    return start < 0 || start > this.sent.length ? undefined : this.sent.slice(start);
  }
}

export const gatewayUrl = (world: World): string => `${world.origin.replace('http', 'ws')}/gateway`;
const send = (socket: WebSocket, op: GatewayOpcodes, d?: unknown): void => socket.send(JSON.stringify({ op, d }));

export class Gateway {
  /** Every identify so far, refused ones too. A resume is not one. */
  identifies = 0;
  /** The close code that each identify is met with, if any. */
  identifyRefusal?: number;
  private day = { endsAt: 0, identifiesLeft: 0 };
  private readonly sockets = new Set<WebSocket>();
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly world: World,
    private readonly token: string,
  ) {
    world.on('dispatch', (name, data, guildId) => {
      for (const session of this.sessions.values()) {
        if (!session.socket && Date.now() - session.leftAt > RESUME_MS) this.sessions.delete(session.id);
        else if (session.covers(guildId)) session.dispatch(name, data);
      }
    });
  }

  get connections(): number {
    return [...this.sessions.values()].filter(({ socket }) => socket).length;
  }

  get identifiesLeft(): number {
    return this.today().identifiesLeft;
  }

  set identifiesLeft(count: number) {
    this.today().identifiesLeft = count;
  }

  get sessionStartLimit() {
    const { identifiesLeft, endsAt } = this.today();
    return {
      total: IDENTIFIES_A_DAY,
      remaining: identifiesLeft,
      reset_after: endsAt - Date.now(),
      max_concurrency: 16,
    };
  }

  accept(socket: WebSocket): void {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket));
    socket.on('message', (text) => {
      try {
        this.receive(socket, frame.parse(JSON.parse(String(text))));
      } catch {
        socket.close(GatewayCloseCodes.DecodeError);
      }
    });
    send(socket, GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  close(code: number, resumable: boolean): void {
    for (const socket of this.sockets) socket.close(code);
    for (const session of this.sessions.values()) this.detach(session);
    if (!resumable) this.sessions.clear();
  }

  private today(): typeof this.day {
    if (Date.now() >= this.day.endsAt) this.day = { endsAt: Date.now() + DAY_MS, identifiesLeft: IDENTIFIES_A_DAY };
    return this.day;
  }

  private receive(socket: WebSocket, received: z.output<typeof frame>): void {
    if (received.op === GatewayOpcodes.Heartbeat) send(socket, GatewayOpcodes.HeartbeatAck);
    if (!('d' in received)) return;
    if (received.op === GatewayOpcodes.Identify) this.identifies++;
    if (received.d.token !== this.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (received.op === GatewayOpcodes.Identify) this.identify(socket, received.d);
    else this.resume(socket, received.d);
  }

  private identify(socket: WebSocket, { intents, shard }: z.output<typeof identify>): void {
    // Discord resets the token of a bot that overspends, and so ends all its sessions.
    if (this.identifiesLeft <= 0) {
      this.close(GatewayCloseCodes.AuthenticationFailed, false);
      return;
    }
    this.identifiesLeft--;
    if (this.identifyRefusal) socket.close(this.identifyRefusal);
    else if (intents & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else if (shard[0] < 0 || shard[0] >= shard[1]) socket.close(GatewayCloseCodes.InvalidShard);
    else this.greet(socket, shard);
  }

  private greet(socket: WebSocket, shard: [number, number]): void {
    const session = new Session(shard, new DelayLine(this.world));
    this.sessions.set(session.id, session);
    this.attach(session, socket);
    const guilds = this.world.guildsOf(BOT_ID).filter(({ id }) => session.covers(id));
    session.dispatch('READY', {
      v: 10,
      user: userPayload(this.world.bot),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl(this.world),
      shard,
      application: { id: BOT_ID, flags: 0 },
    });
    for (const guild of guilds) session.dispatch('GUILD_CREATE', guildCreatePayload(this.world, guild));
  }

  private resume(socket: WebSocket, { session_id, seq }: z.output<typeof resume>): void {
    const session = this.sessions.get(session_id);
    const missed = session?.sentSince(seq);
    if (!session || !missed) {
      send(socket, GatewayOpcodes.InvalidSession, false);
      return;
    }
    this.attach(session, socket);
    for (const text of missed) session.transmit(text);
    session.dispatch('RESUMED', {});
  }

  private attach(session: Session, socket: WebSocket): void {
    session.socket = socket;
    this.world.emit('change');
    socket.on('close', (code) => {
      if (session.socket !== socket) return;
      this.detach(session);
      // Closing normally is how a client says that it will not resume.
      if (code === 1000 || code === 1001) this.sessions.delete(session.id);
    });
  }

  private detach(session: Session): void {
    session.socket = undefined;
    session.leftAt = Date.now();
    this.world.emit('change');
  }
}
