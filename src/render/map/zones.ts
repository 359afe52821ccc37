import { isInside } from '../../engine/board/cells.js';
import type { Zone } from '../../engine/contract/scene.js';
import type { Pen } from '../canvas.js';
import type { Box, Drawing } from '../drawing.js';
import { disc, outline, path } from '../pen.js';
import { type Panel, UNIT } from './panel.js';

/** Each tone has its own pattern, so that none is told by colour alone. */
const TONES: Record<Zone['tone'], { colour: string; pattern: (pen: Pen, colour: string) => void }> = {
  good: { colour: '#55c1ff', pattern: (pen, fill) => disc(pen, 16, 16, 2, { fill }) },
  fair: { colour: '#ffd84d', pattern: (pen, fill) => path(pen, [16, 13, 19, 18.5, 13, 18.5], { fill }) },
  poor: {
    colour: '#c99bff',
    pattern: (pen, fill) => path(pen, [12, 15, 20, 15, 20, 17, 12, 17], { fill }),
  },
  danger: {
    colour: '#ff5a36',
    pattern: (pen, line) => {
      for (const x of [-32, -16, 0, 16, 32]) path(pen, [x - 2, 34, x + 34, -2], { line: `${line}a0`, weight: 2.2 });
    },
  },
  sight: { colour: '#fff6d6', pattern: () => {} },
};

const isGraded = ({ tone }: Zone) => tone !== 'danger' && tone !== 'sight';

/** A tone that an earlier zone has taken shows its pattern twice. */
function drawPatch(drawing: Drawing, zone: Zone, zones: readonly Zone[], box: Box): void {
  const { colour, pattern } = TONES[zone.tone];
  const isDouble = isGraded(zone) && zones.find(({ tone }) => tone === zone.tone)?.name !== zone.name;
  drawing.fill(`${colour}${zone.tone === 'danger' ? 24 : 30}`, box);
  drawing.shape(`zone ${zone.tone} ${isDouble}`, box, (pen) => {
    pen.scale(box.width / UNIT, box.width / UNIT);
    for (const aside of isDouble ? [-5, 10] : [0]) {
      pen.translate(aside, -aside / 2);
      pattern(pen, colour);
    }
  });
}

export function drawZoneKey(drawing: Drawing, zone: Zone, zones: readonly Zone[], box: Box): void {
  drawing.fill('#77756f', box);
  drawPatch(drawing, zone, zones, box);
  outline(drawing, TONES[zone.tone].colour, box, 2);
}

/** A cell in several of the graded zones shows the first; danger and sight lie over the others. */
export function drawZones(panel: Panel): void {
  const graded = new Set<number>();
  const { zones = [] } = panel.scene;
  for (const zone of zones) {
    const isTaken = (cell: number) => isGraded(zone) && graded.has(cell);
    const members = new Set(zone.cells.filter((cell) => !isTaken(cell)));
    const isOutside = (x: number, y: number) =>
      !isInside(panel.board, x, y) || !(members.has(panel.cell(x, y)) || isTaken(panel.cell(x, y)));
    for (const cell of members) {
      if (!panel.shows(cell)) continue;
      const { x, y } = panel.place(cell);
      drawPatch(panel.drawing, zone, zones, panel.area(x, y));
      panel.trim(TONES[zone.tone].colour, x, y, panel.sides(x, y, isOutside), 1.2);
    }
    if (isGraded(zone)) for (const cell of members) graded.add(cell);
  }
}
