import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Art } from '../engine/contract/scene.js';
import { packagePath } from '../paths.js';
import type { Box, Drawing } from './drawing.js';
import { plate } from './pen.js';
import { INK, MUTED, WHITE } from './theme.js';

// Sprites are cached already, so the library's own cache would only hold memory.
sharp.cache(false);

const FOLDER = packagePath('assets', 'art');
const FILES = new Set(readdirSync(FOLDER));
/** The side of every drawing's view box. */
const VIEW = 64;

/** What each changes in a drawing's source. `bare` leaves out the sign that one of the dead stands on. */
const TREATMENTS = { bare: ['class="plate"', 'display="none"'], faded: ['<svg ', '<svg opacity=".6" '] } as const;
type Treatment = keyof typeof TREATMENTS;

export const hasArt = (art: Art): boolean => FILES.has(`${art}.svg`);

/** A drawing at `side` pixels, with `colour` wherever it says `currentColor`. An unknown name gives the marker. */
export function artImage(art: Art, side: number, colour = MUTED, treatment?: Treatment) {
  const source = readFileSync(packagePath('assets', 'art', `${hasArt(art) ? art : 'marker'}.svg`), 'utf8');
  const [before, after] = treatment ? TREATMENTS[treatment] : ['', ''];
  const svg = source.replaceAll('currentColor', colour).replace(before, after);
  return sharp(Buffer.from(svg), { density: (72 * side) / VIEW }).resize(side, side);
}

export function drawArt(drawing: Drawing, art: Art, box: Box, colour?: string, treatment?: Treatment): void {
  drawing.image(`art ${art} ${colour} ${treatment}`, box, () =>
    artImage(art, Math.round(box.width), colour, treatment).ensureAlpha().raw().toBuffer(),
  );
}

export const digestOf = (content: Uint8Array | string): string => createHash('sha1').update(content).digest('base64');

/** A round portrait in a ring of its seat's colour. */
export function drawPortrait(drawing: Drawing, portrait: Uint8Array, box: Box, colour: string): void {
  const outer = Math.round(box.width);
  const ring = Math.max(2, Math.round(outer / 22));
  const inset = (by: number) => {
    const side = outer - by * 2;
    return { x: Math.round(box.x) + by, y: Math.round(box.y) + by, width: side, height: side };
  };
  plate(drawing, inset(0), outer, { fill: WHITE, line: INK, weight: ring });
  plate(drawing, inset(ring * 2 - 1), outer, { fill: colour });
  const face = inset(ring * 3);
  const side = face.width;
  const mask = `<svg width="${side}" height="${side}"><circle cx="50%" cy="50%" r="50%"/></svg>`;
  drawing.image(`portrait ${digestOf(portrait)}`, face, () =>
    sharp(portrait)
      .resize(side, side)
      .toColourspace('srgb')
      .ensureAlpha()
      .composite([{ input: Buffer.from(mask), blend: 'dest-in' }])
      .raw()
      .toBuffer()
      // A damaged portrait leaves a plain disc, and must not cost a game its picture.
      .catch(() => new Uint8Array(side * side * 4)),
  );
}
