import type { MessagePayload } from '../payloads.js';
import { Components } from './components.js';
import { Avatar } from './icon.js';
import { ChannelMention, Markdown } from './markdown.js';
import { Media } from './media.js';
import { useSession } from './session.js';
import { Timestamp } from './timestamp.js';

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const SILENT = 1 << 12;
const COMPONENTS_V2 = 1 << 15;

export function MessageView({ message }: { message: MessagePayload }) {
  const { screen, act } = useSession();
  const { id, author, content, flags, mentions, pinned, thread, interaction_metadata: cause } = message;
  const name = author.global_name ?? author.username;
  const sent = new Date(message.timestamp);
  const sentToday = sent.toDateString() === new Date().toDateString();
  const ephemeral = Boolean(flags & EPHEMERAL);
  return (
    <article data-id={id} data-ephemeral={ephemeral} data-pinged={mentions.some((user) => user.id === screen.userId)}>
      {cause?.name && (
        <p class="cause">
          <bdi>{cause.user.global_name}</bdi> used <span class="mention">/{cause.name}</span>
        </p>
      )}
      <Avatar userId={author.id} avatar={author.avatar} />
      <div class="body">
        <p class="byline">
          <bdi>{name}</bdi>
          {author.bot && <span class="tag">APP</span>}
          <Timestamp seconds={sent.getTime() / 1000} style={sentToday ? 't' : 'f'} />
          {message.edited_timestamp && <small>edited</small>}
          {Boolean(flags & SILENT) && <small>silent</small>}
          {pinned && <small>pinned</small>}
        </p>
        {Boolean(flags & LOADING) && <p class="thinking">{name} is thinking…</p>}
        {content && <Markdown text={content} />}
        {!(flags & COMPONENTS_V2) && <Media message={message} />}
        <Components message={message} components={message.components} />
        {thread && (
          <p class="file">
            <small>Thread</small> <ChannelMention id={thread.id} />
          </p>
        )}
        {ephemeral && (
          <small>
            Only you can see this ·{' '}
            <button type="button" class="link" onClick={() => act({ kind: 'dismiss', messageId: id })}>
              Dismiss message
            </button>
          </small>
        )}
      </div>
    </article>
  );
}
