import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from './dialog.js';

/** A path alone keeps working when the page is opened as localhost or through a forwarded port. */
export function pathOf(url: string): string {
  const { pathname } = new URL(url);
  return pathname.startsWith('/attachments/') ? pathname : url;
}

export const nameOf = (url: string): string => decodeURIComponent(new URL(url).pathname.split('/').at(-1) ?? '');

/** Fills the screen. A tap zooms in on the spot, after which the picture scrolls; another zooms out. */
function Viewer({ source, alt }: { source: string; alt: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const [spot, setSpot] = useState<{ x: number; y: number; width: number }>();
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || !spot) return;
    box.scrollTo(spot.x * box.scrollWidth - box.clientWidth / 2, spot.y * box.scrollHeight - box.clientHeight / 2);
  }, [spot]);

  function toggle({ clientX, clientY, detail }: MouseEvent) {
    const image = frame.current?.querySelector('img');
    if (spot || !image) return setSpot(undefined);
    const { left, top, width, height } = image.getBoundingClientRect();
    // A key press has no place.
    const [x, y] = detail === 0 ? [0.5, 0.5] : [(clientX - left) / width, (clientY - top) / height];
    setSpot({ x, y, width: Math.max(image.naturalWidth, width * 2) });
  }

  return (
    <div ref={frame} class="viewer" data-zoomed={Boolean(spot)}>
      <button type="button" aria-label={spot ? 'Zoom out' : 'Zoom in'} onClick={toggle}>
        <img src={source} alt={alt} style={{ width: spot ? `${spot.width}px` : undefined }} />
      </button>
    </div>
  );
}

export function Picture({ url, description }: { url: string; description?: string | null }) {
  const [enlarged, setEnlarged] = useState(false);
  const [source, alt] = [pathOf(url), description ?? nameOf(url)];
  return (
    <>
      <button type="button" class="picture" aria-label="Enlarge picture" onClick={() => setEnlarged(true)}>
        <img src={source} alt={alt} />
      </button>
      {enlarged && (
        <Dialog title={nameOf(url)} class="enlarged" onClose={() => setEnlarged(false)}>
          <Viewer source={source} alt={alt} />
          {description && <p class="small-print">{description}</p>}
        </Dialog>
      )}
    </>
  );
}
