import { useState } from 'preact/hooks';
import { Dialog } from './dialog.js';
import { Avatar, ChannelIcon, Icon } from './icon.js';
import { MessageView } from './message.js';
import { linkTo, useSession } from './session.js';
import { Tags } from './tags.js';

export function Header({ onMenu }: { onMenu(): void }) {
  const { channel, userId, users, pins } = useSession().screen;
  const { locked, archived } = channel.thread ?? {};
  const [pinsOpen, setPinsOpen] = useState(false);
  return (
    <header>
      <button type="button" class="tool menu" aria-label="Channels" onClick={onMenu}>
        <Icon name="menu" />
      </button>
      <ChannelIcon channel={channel} />
      <h1 dir="auto">{channel.name}</h1>
      <Tags post={channel} />
      {(locked || archived) && <span class="tag">{locked ? 'locked' : 'archived'}</span>}
      <button type="button" class="tool" aria-label="Pinned messages" onClick={() => setPinsOpen(true)}>
        <Icon name="pin" />
      </button>
      <div class="player">
        <Avatar userId={userId} />
        <select
          aria-label="Playing as"
          value={userId}
          onChange={(event) => location.assign(linkTo(event.currentTarget.value, channel.id))}
        >
          {users
            .filter(({ bot }) => !bot)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      </div>
      {pinsOpen && (
        <Dialog title="Pinned messages" class="pins" onClose={() => setPinsOpen(false)}>
          {pins.length === 0 && <p class="small-print">Nothing is pinned here.</p>}
          {pins.map((message) => (
            <MessageView key={message.id} message={message} />
          ))}
        </Dialog>
      )}
    </header>
  );
}
