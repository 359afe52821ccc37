import { type Barrier, barrierAt, edgeAt } from '../../engine/board/board.js';
import type { Pen } from '../canvas.js';
import { boxOf } from '../drawing.js';
import { disc, path, slab } from '../pen.js';
import { AMBER, INK, PAPER, SHADOW } from '../theme.js';
import type { Panel } from './panel.js';

const WALL = '#17161b';
const WOOD = '#b98449';
const STEEL = '#a4aaab';
const inked = (fill: string) => ({ fill, line: INK, weight: 1.3 });

function jambs(pen: Pen): void {
  for (const x of [-2.5, 28]) slab(pen, [x, -2.5, 6.5, 5], { fill: WALL });
}

function rail(pen: Pen, points: number[], line: string, weight: number): void {
  path(pen, points, { line: INK, weight: weight + 1.8 });
  path(pen, points, { line, weight });
}

/** Each is painted along the line from (0, 0) to (32, 0). */
const FITTINGS = {
  door(pen: Pen) {
    jambs(pen);
    slab(pen, [4, -3.5, 24, 7, 1], inked(WOOD));
    disc(pen, 23, 0, 1.2, { fill: INK });
  },
  open(pen: Pen) {
    jambs(pen);
    path(pen, [7, 0, 26, 0], { line: '#f3ead680', weight: 2 });
    rail(pen, [4, 0, 12, 15], WOOD, 2.8);
  },
  locked(pen: Pen) {
    jambs(pen);
    slab(pen, [4, -3.5, 24, 7, 1], inked('#8f3a34'));
    rail(pen, [13, -2, 13, -6, 16, -7.5, 19, -6, 19, -2], STEEL, 1.4);
    slab(pen, [10.5, -3, 11, 9, 1.5], inked(AMBER));
    disc(pen, 16, 1.5, 1.3, { fill: INK });
  },
  barred(pen: Pen) {
    rail(pen, [2, -5, 30, 5], '#dcb877', 3.4);
    rail(pen, [2, 5, 30, -5], '#dcb877', 3.4);
  },
  window(pen: Pen) {
    slab(pen, [-2.5, -2.5, 37, 5], { fill: WALL });
    slab(pen, [6, -2.6, 20, 5.2], inked('#86abb5'));
  },
  broken(pen: Pen) {
    path(pen, [0, -2.5, 8, -1, 4, 1, 6, 2.5, 0, 2.5], { fill: WALL });
    path(pen, [32, -2.5, 26, -2.5, 28, 0, 24, 2.5, 32, 2.5], { fill: WALL });
    for (const x of [12, 19]) path(pen, [x, x - 18, x + 3, x - 15, x - 1, x - 14], { fill: PAPER });
  },
  fence(pen: Pen) {
    rail(pen, [0, 0, 32, 0], '#85745a', 1.6);
    for (const x of [0, 16, 32]) slab(pen, [x - 1.8, -1.8, 3.6, 3.6], { fill: '#9c8d70', line: INK });
  },
  tallFence(pen: Pen) {
    rail(pen, [0, 0, 32, 0], STEEL, 1.4);
    for (const x of [8, 16, 24]) path(pen, [x - 3, -3.5, x + 3, 3.5, x, 0, x + 3, -3.5, x - 3, 3.5], { line: INK });
    for (const x of [0, 32]) disc(pen, x, 0, 2.6, inked(STEEL));
  },
};

function drawWall(panel: Panel, x: number, y: number, isWest: boolean): void {
  const thickness = Math.max(2, panel.pixels(2.5) * 2);
  const corner = panel.area(x, y);
  const long = panel.size + thickness;
  const [left, top] = [corner.x - thickness / 2, corner.y - thickness / 2];
  panel.drawing.fill(WALL, isWest ? boxOf(left, top, thickness, long) : boxOf(left, top, long, thickness));
}

const CASTS_SHADOW: readonly Barrier[] = ['wall', 'window', 'door', 'locked'];

/** Walls, doors, windows and fences, except those under a roof or with nothing known on either side. */
export function drawBarriers(panel: Panel, isRoofed: (x: number, y: number) => boolean): void {
  const { board, scene, floor } = panel;
  const [open, barred] = [new Set(scene.open), new Set(scene.barred)];
  const walls: (() => void)[] = [];
  const fittings: (() => void)[] = [];

  const survey = (x: number, y: number, isWest: boolean) => {
    const edge = edgeAt(board, x, y, isWest ? 'west' : 'north', floor);
    const barrier = barrierAt(board, edge);
    if (barrier === 'none' && !barred.has(edge)) return;
    const [otherX, otherY] = isWest ? [x - 1, y] : [x, y - 1];
    const [isCovered, isOtherCovered] = [isRoofed(x, y), isRoofed(otherX, otherY)];
    const isInView = (!isCovered && panel.fog(x, y) > 0) || (!isOtherCovered && panel.fog(otherX, otherY) > 0);
    if (!isInView) {
      const isEaves = panel.building(x, y) !== panel.building(otherX, otherY);
      if (isEaves) walls.push(() => drawWall(panel, x, y, isWest));
      return;
    }
    const mount = (name: keyof typeof FITTINGS) => {
      const paint = (pen: Pen) => {
        if (isWest) pen.transform(0, 1, 1, 0, 0, 0);
        FITTINGS[name](pen);
      };
      fittings.push(() => panel.tile(`${name} ${isWest}`, x, y, paint, 0.3));
    };
    if (open.has(edge)) mount(barrier === 'door' || barrier === 'locked' ? 'open' : 'broken');
    else if (barrier === 'wall') walls.push(() => drawWall(panel, x, y, isWest));
    else if (barrier !== 'none') mount(barrier);
    if (barred.has(edge)) mount('barred');
    if (CASTS_SHADOW.includes(barrier) && !isCovered) panel.trim(SHADOW, x, y, isWest ? 8 : 1, isOtherCovered ? 12 : 7);
  };

  panel.each((x, y) => {
    if (x < 0 || y < 0 || x > board.width || y > board.height) return;
    if (x < board.width) survey(x, y, false);
    if (y < board.height) survey(x, y, true);
  }, 1);
  for (const draw of [...walls, ...fittings]) draw();
}
