import { randomBytes } from 'node:crypto';
import { InteractionContextType, type InteractionType } from 'discord.js';
import { UserError } from './errors.js';
import type { Channel, Choice, Message, OpenModal, User } from './model.js';
import { channelPayload, type MessagePayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import { hasBot, permissionsIn } from './permissions.js';
import { BOT_ID } from './seed.js';
import type { World } from './world.js';

export const ACKNOWLEDGE_MS = 3000;
const TOKEN_MS = 15 * 60_000;

export type Answer = MessagePayload | { modal: OpenModal } | { choices: Choice[] };

interface Cause {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  commandName?: string;
  /** The message whose button or menu was used. */
  source?: Message;
}

/** One thing that a user did, from the moment it is sent to the bot until its token expires. */
export class Interaction {
  readonly token = randomBytes(24).toString('base64url');
  readonly answer: Promise<Answer>;
  readonly startedAt = Date.now();
  expiresAt = this.startedAt + TOKEN_MS;
  acknowledged = false;
  originalId?: string;
  readonly followUpIds = new Set<string>();
  private finish?: (outcome: Answer | UserError) => void;
  private timer?: NodeJS.Timeout;

  constructor(
    readonly id: string,
    readonly cause: Cause,
  ) {
    this.answer = new Promise((resolve, reject) => {
      // Put off a moment, so that the request which brought the answer is over, and logged, when the user sees it.
      this.finish = (outcome) =>
        setImmediate(() => (outcome instanceof UserError ? reject(outcome) : resolve(outcome)));
    });
    this.settleAfter(ACKNOWLEDGE_MS, () => {
      this.expiresAt = 0;
      return new UserError('The application did not respond within 3 seconds.');
    });
  }

  /** The first outcome is what the user is told; later ones change nothing. */
  settle(outcome: Answer | UserError): void {
    clearTimeout(this.timer);
    this.finish?.(outcome);
    this.finish = undefined;
  }

  settleAfter(milliseconds: number, outcome: () => Answer | UserError): void {
    clearTimeout(this.timer);
    if (this.finish) this.timer = setTimeout(() => this.settle(outcome()), milliseconds).unref();
  }
}

export function contextOf({ guildId, recipientId }: Channel): InteractionContextType {
  if (guildId) return InteractionContextType.Guild;
  return recipientId ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

function interactionPayload(world: World, { id, token, cause }: Interaction) {
  const { type, user, channel, data, source } = cause;
  const guild = world.guildOf(channel);
  const permissions = String(permissionsIn(world, channel, user.id));
  const place = guild
    ? {
        context: contextOf(channel),
        guild_id: guild.id,
        guild_locale: 'en-US',
        member: { ...memberPayload(guild, user), permissions },
      }
    : { context: contextOf(channel), user: userPayload(user) };
  return {
    ...place,
    id,
    token,
    type,
    data,
    version: 1,
    application_id: BOT_ID,
    channel_id: channel.id,
    channel: { ...channelPayload(world, channel), permissions: guild && permissions },
    message: source && messagePayload(world, source),
    app_permissions: String(permissionsIn(world, channel, BOT_ID)),
    attachment_size_limit: world.uploadLimit,
    authorizing_integration_owners: {
      ...(hasBot(world, channel) && { 0: guild?.id ?? '0' }),
      ...(user.hasApp && { 1: user.id }),
    },
    entitlements: [],
    locale: 'en-US',
  };
}

export class Interactions {
  readonly byToken = new Map<string, Interaction>();

  constructor(private readonly world: World) {}

  start(cause: Cause): Promise<Answer> {
    this.forgetOld();
    const interaction = new Interaction(this.world.nextId(), cause);
    this.byToken.set(interaction.token, interaction);
    this.world.emit(
      'dispatch',
      'INTERACTION_CREATE',
      interactionPayload(this.world, interaction),
      cause.channel.guildId,
    );
    return interaction.answer;
  }

  private forgetOld(): void {
    for (const [token, { startedAt }] of this.byToken) {
      if (Date.now() - startedAt < TOKEN_MS) return;
      this.byToken.delete(token);
    }
  }
}
