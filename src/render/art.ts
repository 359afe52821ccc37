import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Art } from '../engine/contract/scene.js';
import { packagePath } from '../paths.js';
import type { Box, Drawing } from './drawing.js';
import { MUTED } from './theme.js';

// Sprites are cached already, so the library's own cache would only hold memory.
sharp.cache(false);

const FOLDER = packagePath('assets', 'art');
const FILES = new Set(readdirSync(FOLDER));
/** The side of every drawing's view box. */
const VIEW = 64;

/** What each changes in a drawing's source. `bare` leaves out the sign that one of the dead stands on. */
const TREATMENTS = {
  bare: ['class="plate"', 'display="none"'],
  faded: ['<svg ', '<svg opacity=".6" '],
  ghost: ['<svg ', '<svg opacity=".35" '],
} as const;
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
