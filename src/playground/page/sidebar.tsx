import { useState } from 'preact/hooks';
import type { Screen } from '../users/screen.js';
import { ChannelIcon } from './icon.js';
import { linkTo, useSession } from './session.js';

export function Sidebar({ open, onClose }: { open: boolean; onClose(): void }) {
  const { screen } = useSession();
  const { userId, channels, guilds } = screen;
  const [lastRead] = useState(() => new Map(channels.map(({ id, lastMessageId }) => [id, lastMessageId])));
  lastRead.set(screen.channel.id, channels.find(({ id }) => id === screen.channel.id)?.lastMessageId);

  const link = (channel: Screen['channels'][number]) => (
    <a
      key={channel.id}
      href={linkTo(userId, channel.id)}
      onClick={onClose}
      aria-current={channel.id === screen.channel.id ? 'page' : undefined}
      data-thread={Boolean(channel.thread)}
      data-unread={lastRead.get(channel.id) !== channel.lastMessageId}
    >
      <ChannelIcon channel={channel} />
      <bdi>{channel.name}</bdi>
    </a>
  );

  return (
    <>
      <nav aria-label="Channels" data-open={open}>
        <p class="brand">
          Dead Letter <small>playground</small>
        </p>
        {guilds.map((guild) => (
          <section key={guild.id} aria-label={guild.name}>
            <h2>{guild.name}</h2>
            {channels
              .filter(({ guildId, parentId }) => guildId === guild.id && !parentId)
              .flatMap((parent) => [parent, ...channels.filter(({ parentId }) => parentId === parent.id)])
              .map(link)}
          </section>
        ))}
        <section aria-label="Direct messages">
          <h2>Direct messages</h2>
          {channels.filter(({ guildId }) => !guildId).map(link)}
        </section>
        <p class="small-print">A stand-in for Discord. Nothing here leaves this computer.</p>
      </nav>
      {open && <button type="button" class="scrim" aria-label="Close channels" onClick={onClose} />}
    </>
  );
}
