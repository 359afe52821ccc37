import type { Ground } from '../../engine/board/board.js';
import type { Pen } from '../canvas.js';
import { boxOf } from '../drawing.js';
import { disc, path, slab, star } from '../pen.js';
import { cycle, noise, shade } from '../theme.js';
import type { Panel } from './panel.js';
import { drawRoadMarkings } from './roads.js';
import type { Site } from './site.js';

const SURFACES: Partial<Record<Ground, string>> = {
  pavement: '#7d7872',
  road: '#524e54',
  grass: '#5c5d46',
  roof: '#747475',
  water: '#3a5866',
  rock: '#2c2a28',
};
const FLOORS = ['#8f806c', '#86827b', '#867361', '#7c817d'];

/** These lie under the dark, which leaves little of them. */
export const UNKNOWN = '#3a3c46';
const UNKNOWN_BUILDING = '#b4b4c0';

/** The streets and the outsides of buildings are public. What lies indoors or underground is not shown until it is seen. */
export function surfaceColour(site: Site, x: number, y: number): string {
  const surface = site.planned(x, y) as Ground;
  if (site.fog(x, y)) return surface === 'floor' ? cycle(FLOORS, site.room(x, y) + 1) : (SURFACES[surface] ?? UNKNOWN);
  return site.room(x, y) >= 0 ? UNKNOWN_BUILDING : (surface !== 'rock' && SURFACES[surface]) || UNKNOWN;
}

type Detail = (pen: Pen, colour: string) => void;

const lines =
  (brightness: number, weight: number, ...paths: number[][]): Detail =>
  (pen, colour) => {
    for (const points of paths) path(pen, points, { line: shade(colour, brightness), weight });
  };
const tuft = (x: number, y: number) => [x - 3, y - 4, x - 1, y, x, y - 6, x + 1, y, x + 4, y - 4];
const ripple = (x: number, y: number) => [x, y, x + 4, y + 2, x + 8, y, x + 12, y + 2];
const crack = lines(0.78, 1, [3, 9, 11, 12, 14, 19, 22, 21, 26, 28], [14, 19, 10, 25]);
const split = lines(0.78, 1, [28, 4, 21, 9, 22, 15, 15, 18], [21, 9, 15, 7]);
const litter: Detail = (pen, colour) => {
  path(pen, [7, 19, 13, 17, 15, 24, 9, 26], { fill: shade(colour, 1.25) });
  path(pen, [21, 8, 26, 10, 24, 14, 20, 12], { fill: shade(colour, 1.18) });
};
const stain: Detail = (pen, colour) => {
  slab(pen, [5, 12, 18, 9, 4.5], { fill: shade(colour, 0.88) });
  slab(pen, [13, 17, 14, 7, 3.5], { fill: shade(colour, 0.88) });
};
const manhole: Detail = (pen, colour) => {
  disc(pen, 16, 16, 7, { fill: shade(colour, 0.88), line: shade(colour, 0.72), weight: 1.4 });
  lines(0.72, 1, [12, 14, 20, 14], [12, 18, 20, 18])(pen, colour);
};
const weeds: Detail = (pen) => path(pen, tuft(8, 30), { line: '#565c40', weight: 1.4 });
const bones: Detail = (pen, colour) =>
  lines(1.45, 1.2, [8, 22, 17, 19], [19, 12, 23, 18], [11, 12, 12, 16], [13, 11, 14, 15])(pen, colour);
const puddle: Detail = (pen, colour) => {
  const fill = '#4d5761';
  slab(pen, [3, 11, 20, 9, 4.5], { fill });
  slab(pen, [11, 16, 18, 8, 4], { fill });
  lines(1.3, 0.8, [8, 14, 15, 14], [17, 20, 24, 20])(pen, colour);
};
const glass: Detail = (pen) => {
  for (const [x, y] of [
    [8, 9],
    [15, 14],
    [9, 20],
    [22, 22],
  ] as const)
    path(pen, [x, y, x + 3.5, y + 1, x + 1, y + 3.5], { fill: '#93a3a6' });
};
const skid = lines(0.74, 2, [2, 25, 13, 21, 22, 13, 27, 3], [7, 31, 19, 26, 28, 17, 31, 11]);
const scorch: Detail = (pen, colour) => {
  star(pen, 16, 16, [14, 8, 11, 9], 4, { fill: shade(colour, 0.8) });
  star(pen, 16, 16, [8, 4, 6, 5], 3, { fill: shade(colour, 0.62) });
};
const planks: Detail = (pen) => path(pen, [6, 23, 21, 17], { line: '#63523f', weight: 2.6 });
const mud: Detail = (pen) => stain(pen, '#625a48');

/** Each surface's details, and among how many cells each of them turns up once. */
const DETAILS: Partial<Record<Ground, { among: number; details: readonly Detail[] }>> = {
  pavement: { among: 34, details: [crack, split, litter, weeds, stain, puddle, glass, planks, scorch] },
  road: { among: 36, details: [crack, split, stain, manhole, litter, puddle, skid, glass, scorch] },
  floor: { among: 24, details: [litter, stain, glass, planks] },
  roof: { among: 20, details: [crack, stain] },
  grass: {
    among: 22,
    details: [lines(0.82, 1.3, tuft(10, 13), tuft(22, 26)), lines(1.16, 1.3, tuft(19, 15)), stain, mud, mud, bones],
  },
  water: { among: 4, details: [lines(1.25, 1.3, ripple(4, 9)), lines(1.25, 1.3, ripple(15, 22))] },
  rock: { among: 5, details: [lines(1.3, 1.2, [5, 20, 12, 13, 20, 16]), lines(1.3, 1.2, [14, 27, 22, 22, 27, 25])] },
};

function drawDetail(panel: Panel, x: number, y: number, surface: Ground): void {
  const { among = 1, details = [] } = DETAILS[surface] ?? {};
  const choice = noise(x, y) % among;
  const detail = details[choice];
  if (!detail) return;
  const colour = surfaceColour(panel, x, y);
  panel.tile(`detail ${colour} ${choice}`, x, y, (pen) => detail(pen, colour));
}

const BORDERS: Partial<Record<Ground, { colour: string; units: number; except: readonly Ground[] }>> = {
  road: { colour: '#424146', units: 2, except: ['floor'] },
  grass: { colour: '#54583f', units: 1.5, except: ['floor', 'water'] },
  water: { colour: '#5d7a83', units: 3, except: [] },
  rock: { colour: '#46423c', units: 4, except: [] },
  roof: { colour: '#92908b', units: 3, except: ['floor'] },
};

function drawBorders(panel: Panel, x: number, y: number, surface: Ground): void {
  const border = BORDERS[surface];
  if (border) {
    const meets = (atX: number, atY: number) => {
      const other = panel.surface(atX, atY);
      return other !== undefined && other !== surface && !border.except.includes(other);
    };
    panel.trim(border.colour, x, y, panel.sides(x, y, meets), border.units);
  }
  if (surface === 'pavement') {
    const kerbs = panel.sides(x, y, (atX, atY) => panel.surface(atX, atY) === 'road');
    panel.trim('#938d84', x, y, kerbs, 3);
  }
}

export function drawGrid(panel: Panel): void {
  const { box, size, drawing } = panel;
  if (size < 20) return;
  for (let x = 0; x < box.width; x += size) drawing.fill('#1b1c211c', boxOf(box.x + x, box.y, 1, box.height));
  for (let y = 0; y < box.height; y += size) drawing.fill('#1b1c211c', boxOf(box.x, box.y + y, box.width, 1));
}

export function drawGround(panel: Panel, isHidden: (x: number, y: number) => boolean, isLittered: boolean): void {
  panel.wash((x, y) => (isHidden(x, y) ? undefined : surfaceColour(panel, x, y)));
  drawGrid(panel);
  panel.each((x, y) => {
    const surface = panel.surface(x, y);
    if (!surface || isHidden(x, y)) return;
    if (isLittered || surface === 'water') drawDetail(panel, x, y, surface);
    drawBorders(panel, x, y, surface);
    if (surface === 'road') drawRoadMarkings(panel, x, y);
  });
}
