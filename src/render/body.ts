import type { Character } from '../engine/contract/character.js';
import { groupBy } from '../engine/lists.js';
import type { Pen } from './canvas.js';
import { boxOf, type Drawing } from './drawing.js';
import { disc, path, slab, squareAt, star } from './pen.js';
import { write } from './text.js';
import { BLOOD, INK, PAPER, SMALL } from './theme.js';

export const BODY = { width: 170, height: 330 };
const [SKIN, HURT] = ['#dccfb2', '#e39a86'];

const limbs =
  (weight: number, ...paths: number[][]) =>
  (pen: Pen, line: string, extra: number) => {
    for (const points of paths) path(pen, points, { line, weight: weight + extra });
  };
const block =
  (...points: number[]) =>
  (pen: Pen, fill: string, extra: number) =>
    path(pen, points, { fill, line: fill, weight: 10 + extra });

/** Back to front: how each part is painted, and where its wounds are marked. */
const PARTS = {
  legs: {
    x: 106,
    y: 244,
    paint: limbs(27, [68, 180, 63, 244, 62, 304, 54, 310], [102, 180, 107, 244, 108, 304, 116, 310]),
  },
  arm: { x: 143, y: 138, paint: limbs(20, [46, 80, 28, 132, 19, 184], [124, 80, 142, 132, 151, 184]) },
  abdomen: { x: 85, y: 160, paint: block(60, 132, 110, 132, 113, 178, 57, 178) },
  chest: { x: 85, y: 98, paint: block(50, 72, 120, 72, 112, 126, 58, 126) },
  head: {
    x: 85,
    y: 30,
    paint: (pen: Pen, fill: string, extra: number) =>
      slab(pen, [62 - extra / 2, 5 - extra / 2, 46 + extra, 56 + extra, 24], { fill }),
  },
};

/** A claw's slashes, or a ring of teeth. */
export function drawWoundMark(drawing: Drawing, isBite: boolean, x: number, y: number): void {
  drawing.shape(`wound ${isBite}`, squareAt(x, y, 34), (pen) => {
    disc(pen, 17, 17, 15, { fill: isBite ? INK : BLOOD, line: PAPER, weight: 2 });
    if (isBite) {
      disc(pen, 17, 17, 11, { fill: PAPER });
      star(pen, 17, 17, [11, 5], 8, { fill: BLOOD });
    } else for (const at of [-6, 0, 6]) path(pen, [13 + at, 24, 21 + at, 10], { line: PAPER, weight: 2.4 });
  });
}

/** A figure with each wound marked at its place. Wounds of other places are marked beside it. */
export function drawBody(drawing: Drawing, wounds: Character['wounds'], left: number, top: number): void {
  const places = groupBy(wounds, ({ place }) => {
    const name = place.toLowerCase();
    return Object.keys(PARTS).find((part) => name.includes(part.replace(/s$/, ''))) ?? 'other';
  });
  const hurt = Object.keys(PARTS).filter((part) => places.has(part));
  drawing.shape(`body ${hurt}`, boxOf(left, top, BODY.width, BODY.height), (pen) => {
    for (const [part, { paint }] of Object.entries(PARTS)) {
      paint(pen, INK, 6);
      paint(pen, hurt.includes(part) ? HURT : SKIN, 0);
    }
  });
  for (const [place, alike] of places) {
    const { x, y } = PARTS[place as keyof typeof PARTS] ?? { x: 20, y: 24 };
    drawWoundMark(
      drawing,
      alike.some(({ bite }) => bite),
      left + x,
      top + y,
    );
    if (alike.length > 1)
      write(drawing, `×${alike.length}`, left + x + 12, top + y + 16, { size: SMALL, colour: INK, halo: PAPER });
  }
}
