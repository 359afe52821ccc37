// A crowd of the dead shares one warning sign, with its count.
import type { Cell } from '../../engine/board/cells.js';
import type { Token } from '../../engine/contract/scene.js';
import { sum } from '../../engine/lists.js';
import type { Pen } from '../canvas.js';
import { shrunk, widthOf } from '../text.js';
import { INK, PAPER } from '../theme.js';
import { drawTag } from './labels.js';
import type { Panel } from './panel.js';
import { boxAbout, type Room } from './room.js';
import { SIDES } from './site.js';
import { drawRoute } from './traces.js';

const COLOURS = { calm: '#b9a548', threatening: '#d8603f' };
const COUNT = { fill: PAPER, line: INK, colour: '#8a1f24' };

/** A cell of a pack's ground, rounded off and outlined on its `open` sides. */
function paintGround(pen: Pen, open: number, colour: string): void {
  const isOpen = (side: number) => (open >> (side % 4)) & 1;
  for (const [fill, inset] of [
    [INK, 0],
    [colour, 1.5],
  ] as const) {
    const [top = 0, right = 0, bottom = 0, left = 0] = [0, 1, 2, 3].map((side) => (isOpen(side) ? inset : -1));
    const radii = [3, 0, 1, 2].map((side) => (isOpen(side) && isOpen(side + 1) ? 12 - inset : 0));
    pen.beginPath();
    pen.roundRect(left, top, 32 - left - right, 32 - top - bottom, radii);
    pen.fillStyle = fill;
    pen.fill();
  }
}

export function drawPacks(panel: Panel, packs: readonly Token[][], threatening: ReadonlySet<Cell>): void {
  for (const pack of packs) {
    const cells = new Set(pack.map(({ cell }) => cell));
    const has = (x: number, y: number) => x >= 0 && x < panel.board.width && cells.has(panel.cell(x, y));
    const members = [...cells]
      .filter((cell) => panel.shows(cell))
      .map((cell) => ({ cell, ...panel.place(cell), colour: COLOURS[threatening.has(cell) ? 'threatening' : 'calm'] }));
    for (const { cell, x, y, colour } of members) {
      for (const dx of [-1, 1]) {
        const isBridged = has(x + dx, y + 1) && !has(x + dx, y) && !has(x, y + 1);
        if (isBridged) drawRoute(panel, [cell, panel.cell(x + dx, y + 1)], { colour, weight: 12, casing: true });
      }
    }
    for (const { x, y, colour } of members) {
      const open = 15 ^ panel.sides(x, y, has);
      if (open) panel.tile(`pack ${open} ${colour}`, x, y, (pen) => paintGround(pen, open, colour));
      else panel.drawing.fill(colour, panel.area(x, y));
    }
  }
}

/** The count takes the place of a figure in the middle or, if all are numbered, stands beside them. */
export function placeCounts(panel: Panel, room: Room, packs: readonly Token[][]): void {
  for (const pack of packs) {
    const places = pack.filter(({ cell }) => panel.shows(cell)).map(({ cell }) => panel.centre(cell));
    if (places.length === 0) continue;
    const [x, y] = [sum(places.map(({ x }) => x)) / places.length, sum(places.map(({ y }) => y)) / places.length];
    places.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
    const beside = places.flatMap((at) =>
      SIDES.map(([dx, dy]) => ({ x: at.x + dx * panel.size, y: at.y + dy * panel.size })),
    );
    const text = `×${pack.length}`;
    const type = shrunk(text, { size: panel.size >= 44 ? 28 : 24, width: Math.max(44, panel.size + 4) }, 18);
    const spots = [...places, ...beside].map((at) => boxAbout(at.x, at.y, widthOf(text, type) + 8, type.size + 2));
    room.take(room.free(spots), (box) => drawTag(panel.drawing, text, box, type.size, COUNT));
  }
}
