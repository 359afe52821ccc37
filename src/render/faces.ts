import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import sharp from 'sharp';
import { digestOf } from './art.js';
import type { Box, Drawing } from './drawing.js';
import type { Face } from './jobs.js';
import { plate } from './pen.js';
import { INK, WHITE } from './theme.js';

/** Nobody grins, and nobody has a beard unless their seed says that one would suit them. */
const STYLE = {
  face: ['blank', 'contempt', 'driven', 'serious', 'solemn', 'suspicious', 'tired', 'smile'],
  head: [
    ...(['afro', 'bangs', 'bangs2', 'bantuKnots', 'cornrows', 'cornrows2', 'dreads1', 'dreads2', 'flatTop'] as const),
    ...(['grayMedium', 'grayShort', 'hatBeanie', 'hatHip', 'medium1', 'medium2', 'medium3', 'mediumBangs'] as const),
    ...(['mediumBangs2', 'mediumStraight', 'shaved1', 'shaved2', 'shaved3', 'short1', 'short3', 'short4'] as const),
    ...(['short5', 'twists', 'twists2'] as const),
  ],
  accessories: ['glasses', 'glasses2', 'glasses4'],
  facialHairProbability: 0,
  maskProbability: 0,
  skinColor: ['ffdbb4', 'edb98a', 'd9a06f', 'c07f4f', '96613f'],
  headContrastColor: ['e8e1e1', 'd6b370', 'b58143', 'a55728', '724133', '4a312c'],
  clothingColor: ['5b6b3c', '8a7a4a', '7b8791', 'a8553c', 'c9964e', 'e0d3a4'],
  ...{ scale: 112, translateX: -4, translateY: -2 },
} satisfies openPeeps.Options & Record<string, unknown>;

const AGED: openPeeps.Options = { face: ['old'], headContrastColor: ['e8e1e1'] };

/** A seed may begin with words that shape its face: "old-woman-4f2a". */
const LOOKS: Readonly<Record<string, openPeeps.Options>> = {
  woman: {
    head: [
      ...(['bangs', 'bangs2', 'bantuKnots', 'bun', 'bun2', 'cornrows2', 'long', 'longBangs', 'longCurly'] as const),
      ...(['medium1', 'medium2', 'medium3', 'mediumBangs', 'mediumBangs2', 'mediumStraight'] as const),
    ],
  },
  man: {
    head: [
      'afro',
      'dreads2',
      'flatTop',
      'hatBeanie',
      'noHair1',
      'shaved2',
      'short1',
      'short3',
      'short4',
      'short5',
      'twists',
    ],
    facialHair: ['chin', 'full', 'full3', 'goatee1', 'moustache2'],
    facialHairProbability: 35,
  },
  old: { ...AGED, head: ['grayMedium', 'grayShort'] },
  'old-woman': { ...AGED, head: ['grayBun', 'grayMedium'] },
  'old-man': { ...AGED, head: ['grayShort', 'noHair3'] },
};

const lookOf = (seed: string) => LOOKS[/^(?:old-)?(?:wo)?man(?=-)|^old(?=-)/.exec(seed)?.[0] ?? ''];

type Treatment = 'faded' | 'grey';

/** A square picture of a face. A generated one has a clear background. */
export function faceImage(face: Face, side: number, treatment?: Treatment) {
  const source =
    typeof face === 'string'
      ? Buffer.from(createAvatar(openPeeps, { ...STYLE, ...lookOf(face), seed: face, size: side }).toString())
      : face;
  const image = sharp(source).resize(side, side).toColourspace('srgb').ensureAlpha();
  return treatment === 'grey' ? image.modulate({ saturation: 0, brightness: 1.12 }) : image;
}

/** A round face on `colour`, in a white ring. */
export function drawFace(drawing: Drawing, face: Face, box: Box, colour: string, treatment?: Treatment): void {
  const outer = Math.round(box.width);
  const ring = Math.max(2, Math.round(outer / (outer > 80 ? 36 : 22)));
  const inset = (by: number) => {
    const side = outer - by * 2;
    return { x: Math.round(box.x) + by, y: Math.round(box.y) + by, width: side, height: side };
  };
  plate(drawing, inset(0), outer, { fill: WHITE, line: INK, weight: ring });
  plate(drawing, inset(ring * 2 - 1), outer, { fill: colour });
  // A photograph would hide the colour, so it leaves a ring of it.
  const inner = inset(typeof face === 'string' ? ring * 2 - 1 : ring * 3);
  const side = inner.width;
  const mask = `<svg width="${side}" height="${side}"><circle cx="50%" cy="50%" r="50%" opacity="${treatment === 'faded' ? 0.5 : 1}"/></svg>`;
  drawing.image(`face ${treatment} ${digestOf(face)}`, inner, () =>
    faceImage(face, side, treatment)
      .composite([{ input: Buffer.from(mask), blend: 'dest-in' }])
      .raw()
      .toBuffer()
      // A damaged portrait leaves a plain disc, and must not cost a game its picture.
      .catch(() => new Uint8Array(side * side * 4)),
  );
}
