import type { Sharp } from 'sharp';
import { accept, type Checked, refuse } from '../engine/refusal.js';

const SIDE = 192;
const LONGEST_SIDE = 1280;
export const MOST_PICTURE_BYTES = 20 * 2 ** 20;
const MOST_PIXELS = 50e6;
const FORMATS = ['png', 'jpeg', 'gif', 'webp', 'heif', 'tiff'];
const UNREADABLE = 'That file could not be read as a picture. Use a PNG, JPEG, GIF, WebP or AVIF.';

/** What comes out is upright, and keeps none of the picture's metadata. */
async function remade(bytes: Uint8Array, remake: (upright: Sharp) => Sharp): Promise<Checked<Buffer>> {
  if (bytes.length > MOST_PICTURE_BYTES)
    return refuse(`That picture is over the limit of ${MOST_PICTURE_BYTES / 2 ** 20} MB.`);
  const { default: sharp } = await import('sharp');
  try {
    const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (!FORMATS.includes(format)) return refuse(UNREADABLE);
    if (width * height > MOST_PIXELS) {
      return refuse(`That picture is ${width}×${height} pixels; the limit is ${MOST_PIXELS / 1e6} million in all.`);
    }
    const upright = sharp(bytes, { autoOrient: true, failOn: 'error' });
    return accept(await remake(upright).toBuffer());
  } catch {
    return refuse(UNREADABLE);
  }
}

/** Crops an uploaded picture to a small, square PNG. */
export const toPortrait = (bytes: Uint8Array) =>
  remade(bytes, (picture) => picture.resize(SIDE, SIDE).png({ palette: true }));

/** A picture that goes with narration, as WebP. */
export const toIllustration = (bytes: Uint8Array) =>
  remade(bytes, (picture) =>
    picture.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true }).webp(),
  );
