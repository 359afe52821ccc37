// The page's link to the server: what is on screen, and how to act on it.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Answer } from '../interactions.js';
import type { PageAction } from '../users/page-actions.js';
import type { Screen } from '../users/screen.js';

const RECONNECT_MS = 1000;

export type Action<All = PageAction> = All extends unknown ? Omit<All, 'userId' | 'channelId'> : never;

export interface Session {
  screen: Screen;
  /** Acts as the current player, and shows the modal or failure that comes of it. Says whether it worked. */
  act(action: Action): Promise<boolean>;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('The page has no session');
  return session;
}

/** The address holds the player and the channel, so that reloading, Back and a second tab all work. */
export const linkTo = (userId: string, channelId: string, messageId?: string): string =>
  `#${new URLSearchParams({ userId, channelId, ...(messageId && { messageId }) })}`;

export async function send({ userId, channel }: Screen, action: Action): Promise<Answer> {
  const body = JSON.stringify({ ...action, userId, channelId: channel.id });
  const response = await fetch('/page/act', { method: 'POST', body });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

export function uploadOf(file: File): Promise<{ name: string; data: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).replace(/^[^,]*,?/, '') });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function useScreen(limit: number): { screen?: Screen; connected: boolean } {
  const [screen, setScreen] = useState<Screen>();
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let socket: WebSocket;
    let retry: number | undefined;
    let asked = 0;
    let shown = 0;

    async function refresh() {
      const turn = ++asked;
      const next = await fetch(`/page/screen?${location.hash.slice(1)}&limit=${limit}`)
        .then((response) => response.json())
        .catch(() => undefined);
      // Answers can overtake one another.
      if (turn < shown) return;
      shown = turn;
      setConnected(Boolean(next));
      if (next) setScreen(next);
    }

    function connect() {
      socket = new WebSocket(`ws://${location.host}/page/changes`);
      socket.onopen = refresh;
      socket.onmessage = refresh;
      socket.onclose = () => {
        setConnected(false);
        retry = window.setTimeout(connect, RECONNECT_MS);
      };
    }

    connect();
    addEventListener('hashchange', refresh);
    return () => {
      removeEventListener('hashchange', refresh);
      clearTimeout(retry);
      socket.onclose = null;
      socket.close();
    };
  }, [limit]);

  return { screen, connected };
}
