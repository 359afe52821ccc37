import type { Board } from '../engine/board/board.js';
import type { Cell } from '../engine/board/cells.js';
import { Refusal } from '../engine/refusal.js';
import { checkSize, MAP_LIMITS } from './limits.js';

const CELL_PIXELS = 48;
const LONGEST_SIDE = 2048;
const BLANK = '#1c1d1f';
const SIGNATURES = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s;

/** In cells. A cropped export may end part of the way through one. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

export const isPicture = (data: Buffer): boolean => SIGNATURES.test(data.toString('latin1', 0, 12));

/** Whole cells, forgiving the sliver that rounding leaves. */
export const sizeCovering = ({ width, height }: Extent) =>
  checkSize({ width: Math.ceil(width - 0.05), height: Math.ceil(height - 0.05), floors: 1 });

const SIZE = /(?<![\d.,])(\d+(?:[.,]\d+)?)\s*(?:[x×*]|by)\s*(\d+(?:[.,]\d+)?)/i;
const LOOSE_SIZE = /^\s*(\d+)[\s,;]+(\d+)\s*(?:cells|squares)?\s*$/i;

export function readExtent(text: string): Extent | undefined {
  const plain = text.slice(0, 300).normalize('NFKC');
  const [, width, height] = (SIZE.exec(plain) ?? LOOSE_SIZE.exec(plain) ?? []).map((part) =>
    Number(part.replace(',', '.')),
  );
  return width === undefined || height === undefined ? undefined : { width, height };
}

export const cellPixelsOf = ({ width, height }: Extent): number =>
  Math.min(CELL_PIXELS, Math.floor(LONGEST_SIDE / Math.max(width, height)));

function damaged(): never {
  throw new Refusal('The picture is damaged or cut short. Export it again.');
}

/** A small JPEG, in base64, that covers the board exactly. Decoding happens off the event loop. */
export async function backdropOf(data: Buffer, extent: Extent): Promise<string> {
  if (!isPicture(data)) throw new Refusal('The picture must be a PNG, JPEG, WebP or GIF.');
  const size = sizeCovering(extent);
  const { default: sharp } = await import('sharp');
  const { autoOrient, format, isProgressive } = await sharp(data, { limitInputPixels: false })
    .metadata()
    .catch(damaged);
  const { width, height } = autoOrient;
  // Other pictures are shrunk as they are read, but these must be held whole.
  const isHeldWhole = isProgressive || format === 'gif';
  const most = Math.max(MAP_LIMITS.pixels, isHeldWhole ? 0 : size.width * size.height * MAP_LIMITS.cellPixels ** 2);
  if (width * height > most) {
    throw new Refusal(
      `The picture is ${width}×${height} pixels; the limit is ${Math.floor(most / 1e6)} million. Export it smaller.`,
    );
  }
  const shape = extent.width / extent.height;
  if (Math.abs(Math.log(shape)) > 0.1 && Math.abs(Math.log((width / height) * shape)) < 0.02) {
    throw new Refusal(
      `The picture is ${width}×${height} pixels. The width comes first: is it ${extent.height}x${extent.width} cells?`,
    );
  }
  const scale = cellPixelsOf(size);
  const across = Math.round(Math.min(extent.width, size.width) * scale);
  const down = Math.round(Math.min(extent.height, size.height) * scale);
  const jpeg = await sharp(data, { limitInputPixels: most, autoOrient: true, failOn: 'error' })
    .flatten({ background: BLANK })
    .resize(across, down, { fit: 'fill' })
    .extend({ right: size.width * scale - across, bottom: size.height * scale - down, background: BLANK })
    .jpeg({ quality: 75 })
    .toBuffer()
    .catch(damaged);
  return jpeg.toString('base64');
}

/** Past this share of the picture, blue is the light or the paper. */
const MOST_BLUE = 0.75;

/** The cells that look like water. It is only a guess, so it steers marks and changes no ground. */
export async function blueCellsOf({ backdrop, width, height }: Board): Promise<Cell[]> {
  if (!backdrop) return [];
  const { default: sharp } = await import('sharp');
  const small = sharp(Buffer.from(backdrop, 'base64')).resize(width, height, { fit: 'fill', kernel: 'linear' });
  const colours = await small.toColourspace('srgb').raw().toBuffer();
  const cells = Array.from({ length: width * height }, (_, cell) => cell as Cell).filter((cell) => {
    const [red = 0, green = 0, blue = 0] = colours.subarray(cell * 3);
    return blue > red * 1.25 + 10 && blue > green * 0.85;
  });
  return cells.length > width * height * MOST_BLUE ? [] : cells;
}
