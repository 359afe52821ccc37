import type { Meter, Scene } from '../../engine/contract/scene.js';
import { sum } from '../../engine/lists.js';
import { capitalised } from '../../engine/text/typed-text.js';
import { boxOf, type Drawing } from '../drawing.js';
import { legible } from '../glyphs.js';
import { plate } from '../pen.js';
import { shrunk, tagWidth, widthOf, write, writeTag } from '../text.js';
import { AMBER, DANGER, FRAME, MARGIN, PAPER, SLATE, SMALL } from '../theme.js';

const GAUGE = { size: SMALL + 2, height: 32, pad: 10, fill: SLATE, colour: AMBER, width: 730, align: 'left' } as const;
const GAP = 8;

const BAR = 96;
const MOST_NOTCHES = 12;

const meterWidth = ({ name }: Meter) => widthOf(capitalised(name), GAUGE) + GAUGE.pad * 3 + BAR;

export function drawMeter(drawing: Drawing, meter: Meter, x: number, y: number): void {
  const { name, value, most } = meter;
  plate(drawing, boxOf(x, y - GAUGE.height / 2, meterWidth(meter), GAUGE.height), 8, { fill: SLATE });
  const left = x + GAUGE.pad * 2 + write(drawing, capitalised(name), x + GAUGE.pad, y, GAUGE);
  const notches = Math.max(1, Math.min(most, MOST_NOTCHES));
  const step = Math.floor(BAR / notches);
  for (let notch = 0; notch < notches; notch++) {
    const colour = notch >= (value / most) * notches ? FRAME : value * 3 >= most * 2 ? DANGER : AMBER;
    drawing.fill(colour, boxOf(left + notch * step, y - 9, step - 2, 18));
  }
}

/** The title, with the gauges beside it or, if they need the room, beneath. Gives the row where it ends. */
export function drawHeader(
  drawing: Drawing,
  heading: string,
  { gauges = [], meters = [] }: Pick<Scene, 'gauges' | 'meters'>,
  alwaysBeneath = false,
): number {
  const title = capitalised(heading.split(' · ').filter(legible).join(' · '));
  const right = drawing.width - MARGIN;
  const start = MARGIN + 18;
  const type = shrunk(title, { size: 32, colour: PAPER, width: right - start }, 24);
  let y = MARGIN + 16;
  drawing.fill(AMBER, boxOf(MARGIN, y - 14, 7, 28));
  write(drawing, title, start, y, type);
  const items = [
    ...meters.map((meter) => ({ width: meterWidth(meter), draw: (x: number) => drawMeter(drawing, meter, x, y) })),
    ...gauges.map((gauge) => ({
      width: tagWidth(gauge, GAUGE),
      draw: (x: number) => writeTag(drawing, gauge, x, y, GAUGE),
    })),
  ];
  const span = sum(items.map(({ width }) => width + GAP));
  const isBeside = !alwaysBeneath && start + widthOf(title, type) + GAP * 2 + span <= right;
  let x = isBeside ? right - span + GAP : Infinity;
  for (const { width, draw } of items) {
    if (x + width > right) [x, y] = [MARGIN, y + GAUGE.height + GAP];
    draw(x);
    x += width + GAP;
  }
  return y + GAUGE.height / 2 + 6;
}
