import type { CommandBody } from './rest/command-schema.js';
import type { TopLevel } from './rest/component-schema.js';
import type { Embed } from './rest/message-schema.js';
import type { Modal } from './rest/modal-schema.js';

export interface Avatar {
  hash: string;
  png(): Promise<Uint8Array>;
}

export interface User {
  id: string;
  name: string;
  bot: boolean;
  dmsClosed: boolean;
  /** Whether they have added the application to their own account. */
  hasApp?: boolean;
  avatar?: Avatar;
}

export interface Role {
  id: string;
  name: string;
  position: number;
  permissions: bigint;
}

/** In Discord's own shape, with each set of permissions as a decimal number. */
export interface Overwrite {
  id: string;
  type: number;
  allow: string;
  deny: string;
}

export interface Guild {
  id: string;
  name: string;
  generalId: string;
  forumId: string;
  /** A second forum, which has tags. */
  gamesId: string;
  postId: string;
  memberIds: Set<string>;
  roles: Role[];
  heldRoles: Map<string, Role[]>;
}

export interface Thread {
  ownerId: string;
  memberIds: string[];
  archived: boolean;
  locked: boolean;
  invitable: boolean;
  autoArchiveMinutes: number;
  /** When it was made, archived, reopened or given a new duration. */
  changedAt: string;
  /** When its idle time began, in milliseconds. */
  activeAt: number;
  tagIds?: string[];
}

export interface Tag {
  id: string;
  name: string;
  /** Only those with Manage Threads may add or remove it. */
  moderated: boolean;
}

export interface Webhook {
  id: string;
  token: string;
  name: string;
  /** The id of its file. */
  avatar?: string;
}

export interface Channel {
  id: string;
  type: number;
  name: string;
  guildId?: string;
  parentId?: string;
  recipientId?: string;
  overwrites?: Overwrite[];
  thread?: Thread;
  webhooks?: Webhook[];
  tags?: Tag[];
  requiresTag?: boolean;
}

export interface Upload {
  name: string;
  data: Uint8Array;
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  content_type: string;
  description?: string;
}

export interface Message {
  id: string;
  channelId: string;
  authorId: string;
  content: string;
  embeds: Embed[];
  components: TopLevel[];
  attachments: Attachment[];
  flags: number;
  /** The users whom Discord would have notified when it was posted. */
  pinged: string[];
  nonce?: string;
  editedAt?: string;
  pinnedAt?: string;
  replyToId?: string;
  /** The only user who sees an ephemeral message. */
  viewerId?: string;
  /** The channel's webhook that sent it, with the name and face that it then had. */
  webhook?: Omit<Webhook, 'token'>;
  interaction?: { id: string; type: number; userId: string; name?: string };
}

export type Command = CommandBody & { id: string; application_id: string; version: string; guild_id?: string };

/** A modal on a user's screen, with the place where it was opened. */
export type OpenModal = Modal & { channel_id: string; message_id?: string };

export interface Choice {
  name: string;
  value: string | number;
}
