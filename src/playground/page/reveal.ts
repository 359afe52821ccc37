import { useEffect, useRef } from 'preact/hooks';

const BY_HAND = ['wheel', 'touchmove', 'pointerdown', 'keydown'];

/**
 * Keeps a message in view while it arrives, is edited and loads its picture, until the reader takes over.
 * A new `target` for the same message brings it back. Gives a ref for the list of messages.
 */
export function useReveal(target: { id: string } | undefined) {
  const log = useRef<HTMLDivElement>(null);
  const done = useRef<object>(undefined);
  useEffect(() => {
    const [list, frame] = [log.current, log.current?.parentElement];
    if (!list || !frame || !target || done.current === target) return;
    const observer = new ResizeObserver(() => {
      const message = list.querySelector<HTMLElement>(`[data-id="${CSS.escape(target.id)}"]`);
      if (!message) return;
      // What follows an answer, such as the turn that it resolved, is shown too where there is room.
      const isLong = list.getBoundingClientRect().bottom - message.getBoundingClientRect().top > frame.clientHeight;
      if (isLong) message.scrollIntoView({ block: 'start' });
      else frame.scrollTop = 0;
    });
    const release = () => {
      done.current = target;
      observer.disconnect();
    };
    observer.observe(list);
    for (const name of BY_HAND) frame.addEventListener(name, release, { passive: true });
    return () => {
      observer.disconnect();
      for (const name of BY_HAND) frame.removeEventListener(name, release);
    };
  });
  return log;
}
