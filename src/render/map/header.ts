import type { Scene } from '../../engine/contract/scene.js';
import { sum } from '../../engine/lists.js';
import { capitalised } from '../../engine/text/typed-text.js';
import { boxOf, type Drawing } from '../drawing.js';
import { legible } from '../glyphs.js';
import { shrunk, tagWidth, widthOf, write, writeTag } from '../text.js';
import { AMBER, MARGIN, PAPER, SLATE, SMALL } from '../theme.js';

const GAUGE = { size: SMALL + 2, height: 32, pad: 10, fill: SLATE, colour: AMBER, width: 420, align: 'left' } as const;
const GAP = 8;

/** The title, with the gauges beside it or, if they need the room, beneath. Gives the row where it ends. */
export function drawHeader(drawing: Drawing, heading: string, { gauges = [] }: Scene, alwaysBeneath = false): number {
  const title = capitalised(heading.split(' · ').filter(legible).join(' · '));
  const right = drawing.width - MARGIN;
  const start = MARGIN + 18;
  const type = shrunk(title, { size: 32, colour: PAPER, width: right - start }, 24);
  let y = MARGIN + 16;
  drawing.fill(AMBER, boxOf(MARGIN, y - 14, 7, 28));
  write(drawing, title, start, y, type);
  const span = sum(gauges.map((gauge) => tagWidth(gauge, GAUGE) + GAP));
  const isBeside = !alwaysBeneath && start + widthOf(title, type) + GAP * 2 + span <= right;
  let x = isBeside ? right - span + GAP : Infinity;
  for (const gauge of gauges) {
    if (x + tagWidth(gauge, GAUGE) > right) [x, y] = [MARGIN, y + GAUGE.height + GAP];
    x += writeTag(drawing, gauge, x, y, GAUGE) + GAP;
  }
  return y + GAUGE.height / 2 + 6;
}
