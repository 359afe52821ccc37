import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found (the playground has no such route)'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  unknownTag: [404, 10087, 'Unknown Tag'],
  tooManyPins: [400, 30003, 'Maximum number of pins reached'],
  tooManyWebhooks: [400, 30007, 'Maximum number of webhooks reached (15)'],
  tooManyOldEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.'],
  dmsTooFast: [403, 40003, 'You are opening direct messages too fast.'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tagRequired: [400, 40067, 'A tag is required to create a forum post in this channel'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  notAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  noSharedGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  alreadyHasThread: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
  messageBlocked: [400, 200000, 'Message was blocked by automatic moderation'],
  titleBlocked: [400, 200001, 'Title was blocked by automatic moderation'],
  harmfulLink: [400, 240000, 'Message blocked by harmful links filter'],
} as const;

export type ErrorKind = keyof typeof ERRORS;

export function errorWithCode(code: number): ErrorKind {
  const kind = (Object.keys(ERRORS) as ErrorKind[]).find((one) => ERRORS[one][1] === code);
  if (!kind) throw new Error(`The playground does not know Discord's error ${code}`);
  return kind;
}

/** What Discord would answer to a request that it refuses. */
export class DiscordError extends Error {
  readonly status: ContentfulStatusCode;
  readonly body: object;

  constructor(kind: ErrorKind, errors?: object) {
    const [status, code, message] = ERRORS[kind];
    super(message);
    this.status = status;
    this.body = { message, code, errors };
  }
}

/** Something that Discord's own client would not let a user do, or an interaction that failed on their screen. */
export class UserError extends Error {}

export function refuse(kind: ErrorKind): never {
  throw new DiscordError(kind);
}

export function refuseUser(reason: string): never {
  throw new UserError(reason);
}

export function refuseField(path: PropertyKey[], message: string): never {
  const leaf: object = { _errors: [{ code: 'INVALID', message }] };
  throw new DiscordError(
    'invalidBody',
    path.reduceRight<object>((inner, key) => ({ [key]: inner }), leaf),
  );
}

export function validated<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuseField(issue?.path ?? [], issue?.message ?? result.error.message);
}
