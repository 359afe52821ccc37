import type { Channel } from '../model.js';
import { useSession } from './session.js';

export const FORUM = 15;
const PRIVATE_THREAD = 12;

const PATHS = {
  text: 'M10 4 8 20M16 4l-2 16M4.5 9H20M4 15h15.5',
  thread: 'M4 5h16v11h-9l-4 4v-4H4z',
  forum: 'M3 4h13v9H9l-3 3v-3H3zM19.5 9H21v9h-3v3l-3-3h-4v-1.5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  letter: 'M3 6h18v13H3zl9 7 9-7',
  menu: 'M4 6h16M4 12h16M4 18h16',
  pin: 'M8 3h8M10 3v6l-4 5h12l-4-5V3M12 14v7',
  send: 'M4 4l17 8-17 8 3-8zM7 12h6',
  slash: 'M15 5 9 19',
  close: 'M6 6l12 12M18 6 6 18',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export function ChannelIcon({ channel }: { channel: Channel }) {
  if (!channel.guildId) return <Icon name="letter" />;
  if (channel.type === PRIVATE_THREAD || channel.thread?.locked) return <Icon name="lock" />;
  if (channel.thread) return <Icon name="thread" />;
  return <Icon name={channel.type === FORUM ? 'forum' : 'text'} />;
}

/** A webhook is no user, so each of its messages brings its own `avatar`. */
export function Avatar({ userId, avatar }: { userId: string; avatar?: string | null }) {
  const hash = useSession().screen.users.find(({ id }) => id === userId)?.avatar ?? avatar;
  return <img class="avatar" src={hash ? `/avatars/${userId}/${hash}.png` : `/avatars/${userId}`} alt="" />;
}
