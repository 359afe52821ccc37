// Posting and editing, by whichever route the message comes.
import { ComponentType, MessageFlags } from 'discord.js';
import { flattened, mediaIn, wordsIn } from './component-tree.js';
import { refuse, refuseField } from './errors.js';
import type { Attachment, Channel, Message, Upload } from './model.js';
import { canSee, may, mayInvite } from './permissions.js';
import type { MessageBody } from './rest/message-schema.js';
import { BOT_ID } from './seed.js';
import { addToThread, noteActivity } from './threads.js';
import type { World } from './world.js';

const FILES_PER_MESSAGE = 10;
const ROWS_PER_MESSAGE = 5;
const COMPONENTS_PER_MESSAGE = 40;

/** A message as the bot sends it. Files are keyed by the n of their form field, `files[n]`. */
export interface Draft {
  body: MessageBody;
  files?: Map<string, Upload>;
}

function attachmentsAfter(world: World, existing: Attachment[], { body, files = new Map() }: Draft): Attachment[] {
  const listed = body.attachments ?? [...existing, ...[...files.keys()].map((id) => ({ id, description: undefined }))];
  if (listed.length > FILES_PER_MESSAGE)
    refuseField(['attachments'], `Must be ${FILES_PER_MESSAGE} or fewer in length.`);
  if ([...files.values()].some(({ data }) => data.length > world.uploadLimit)) refuse('tooLarge');
  return listed.map(({ id, description }, index) => {
    const upload = files.get(id);
    const file = upload ? world.saveFile(upload) : existing.find((attachment) => attachment.id === id);
    if (!file) refuseField(['attachments', index], 'Attachment data not found');
    return description ? { ...file, description } : file;
  });
}

/** What a message may hold depends on whether it has the Components V2 flag. */
function checkForm({ flags, content, embeds, components, attachments }: Message): void {
  if (!(flags & MessageFlags.IsComponentsV2)) {
    if (components.some(({ type }) => type !== ComponentType.ActionRow))
      refuseField(['components'], 'Without the IS_COMPONENTS_V2 flag, a message takes only action rows');
    if (components.length > ROWS_PER_MESSAGE)
      refuseField(['components'], `Must be ${ROWS_PER_MESSAGE} or fewer in length.`);
    return;
  }
  if (content || embeds.length > 0)
    refuseField([content ? 'content' : 'embeds'], 'This field cannot be used with the IS_COMPONENTS_V2 flag');
  if (flattened(components).length > COMPONENTS_PER_MESSAGE)
    refuseField(['components'], `Total number of components cannot exceed ${COMPONENTS_PER_MESSAGE}`);
  const references = attachments.map(({ filename }) => `attachment://${filename}`);
  if (mediaIn(components).some(({ url }) => url.startsWith('attachment://') && !references.includes(url)))
    refuseField(['components'], 'The referenced attachment was not found');
}

function filled(world: World, message: Message, draft: Draft): Message {
  const { content = message.content, embeds = message.embeds, components = message.components } = draft.body;
  const next = {
    ...message,
    // An edit can set this flag, and none can clear it.
    flags: message.flags | ((draft.body.flags ?? 0) & MessageFlags.IsComponentsV2),
    content: content?.trim() ?? '',
    embeds: embeds ?? [],
    components: components ?? [],
    attachments: attachmentsAfter(world, message.attachments, draft),
  };
  checkForm(next);
  const isEmpty = [next.content, next.embeds, next.components, next.attachments].every(({ length }) => length === 0);
  return isEmpty && !(next.flags & MessageFlags.Loading) ? refuse('emptyMessage') : next;
}

const usersNamedIn = (message: Message) => [...wordsIn(message).matchAll(/<@!?(\d+)>/g)].map(([, id]) => id);

function pingedUsers(world: World, channel: Channel, message: Message, body: MessageBody): string[] {
  if (message.viewerId) return [];
  const guild = world.guildOf(channel);
  const allowed = body.allowed_mentions ?? {
    parse: message.interaction || message.webhook ? ['users'] : ['users', 'everyone'],
  };
  const parsed: string[] = allowed.parse ?? [];
  const everyone =
    parsed.includes('everyone') &&
    /@(everyone|here)/.test(wordsIn(message)) &&
    may(world, channel, message.authorId, 'MentionEveryone');
  const named = usersNamedIn(message);
  const mayPing = (id: string) => parsed.includes('users') || body.allowed_mentions?.users?.includes(id);
  return world.players
    .map(({ id }) => id)
    .filter((id) => (guild ? guild.memberIds.has(id) : id === channel.recipientId))
    .filter((id) => everyone || (named.includes(id) && mayPing(id)));
}

/** A message that Discord would accept, not yet posted. */
export function composeMessage(world: World, channel: Channel, draft: Draft, fields: Partial<Message> = {}): Message {
  const blank: Message = {
    id: world.nextId(),
    channelId: channel.id,
    authorId: BOT_ID,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: (draft.body.flags ?? 0) & (MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications),
    pinged: [],
    nonce: draft.body.nonce ?? undefined,
    replyToId: draft.body.message_reference?.message_id,
    ...fields,
  };
  const message = filled(world, blank, draft);
  return { ...message, pinged: pingedUsers(world, channel, message, draft.body) };
}

/** A message brings its author into a thread, with those whom it pings by name and the author may invite. */
function gatherMembers(world: World, channel: Channel, message: Message): void {
  const { authorId, interaction, webhook, pinged } = message;
  if (!interaction && !webhook) addToThread(world, channel, authorId);
  const named = usersNamedIn(message);
  for (const id of [...pinged, BOT_ID])
    if (named.includes(id) && mayInvite(world, channel, authorId, id)) addToThread(world, channel, id);
}

export function postMessage(world: World, channel: Channel, draft: Draft, fields: Partial<Message> = {}): Message {
  const message = composeMessage(world, channel, draft, fields);
  if (channel.thread && !message.viewerId) {
    // Only an interaction's answer gets this far in a locked thread without Manage Threads.
    const isShut = channel.thread.archived && channel.thread.locked;
    if (isShut && !may(world, channel, message.authorId, 'ManageThreads')) refuse('threadArchived');
    noteActivity(world, channel);
    gatherMembers(world, channel, message);
  }
  // Nobody is notified of a message that they cannot see.
  return world.saveMessage({ ...message, pinged: message.pinged.filter((id) => canSee(world, channel, id)) });
}

/** An edit notifies nobody, and neither does the one that fills in a deferred reply. */
export function editMessage(world: World, message: Message, draft: Draft): Message {
  const wasLoading = message.flags & MessageFlags.Loading;
  if (!message.viewerId && !wasLoading && world.channel(message.channelId).thread?.archived) refuse('threadArchived');
  const editedAt = wasLoading ? undefined : new Date().toISOString();
  return world.saveMessage(
    filled(world, { ...message, editedAt, flags: message.flags & ~MessageFlags.Loading }, draft),
  );
}
