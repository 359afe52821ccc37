import type { Ground } from '../../engine/board/board.js';
import type { Pen } from '../canvas.js';
import { boxOf } from '../drawing.js';
import { disc, path, slab } from '../pen.js';
import { cycle, noise, shade } from '../theme.js';
import type { Panel } from './panel.js';
import { drawRoadMarkings } from './roads.js';
import type { Site } from './site.js';
import { planColour, UNKNOWN } from './street-plan.js';

const SURFACES: Partial<Record<Ground, string>> = {
  pavement: '#aea696',
  road: '#5a5d66',
  grass: '#7c8b57',
  roof: '#8b8a88',
  water: '#47788c',
  rock: '#38342f',
};
const FLOORS = ['#d6bd92', '#cfcbb8', '#c9a981', '#bfc6bd'];

function surfaceColour(site: Site, x: number, y: number): string | undefined {
  const surface = site.surface(x, y);
  if (surface === 'floor') return cycle(FLOORS, site.room(x, y) + 1);
  return surface ? SURFACES[surface] : planColour(site, x, y);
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
const weeds: Detail = (pen) => path(pen, tuft(8, 30), { line: '#6c7c48', weight: 1.4 });
const flowers: Detail = (pen) => {
  for (const [x, y] of [[9, 10] as const, [15, 14] as const, [8, 18] as const])
    disc(pen, x, y, 1.3, { fill: '#d9d3a4' });
};

/** Each surface's details, and among how many cells each of them turns up once. */
const DETAILS: Partial<Record<Ground, { among: number; details: readonly Detail[] }>> = {
  pavement: { among: 36, details: [crack, split, litter, weeds, stain] },
  road: { among: 48, details: [crack, split, stain, manhole, litter] },
  floor: { among: 30, details: [litter, stain] },
  roof: { among: 20, details: [crack, stain] },
  grass: {
    among: 13,
    details: [lines(0.82, 1.3, tuft(10, 13), tuft(22, 26)), lines(1.16, 1.3, tuft(19, 15)), stain, flowers],
  },
  water: { among: 4, details: [lines(1.25, 1.3, ripple(4, 9)), lines(1.25, 1.3, ripple(15, 22))] },
  rock: { among: 5, details: [lines(1.3, 1.2, [5, 20, 12, 13, 20, 16]), lines(1.3, 1.2, [14, 27, 22, 22, 27, 25])] },
};

function drawDetail(panel: Panel, x: number, y: number, surface: Ground): void {
  const { among = 1, details = [] } = DETAILS[surface] ?? {};
  const choice = noise(x, y) % among;
  const detail = details[choice];
  if (!detail) return;
  const colour = surfaceColour(panel, x, y) ?? UNKNOWN;
  panel.tile(`detail ${colour} ${choice}`, x, y, (pen) => detail(pen, colour));
}

const BORDERS: Partial<Record<Ground, { colour: string; units: number; except: readonly Ground[] }>> = {
  road: { colour: '#44464e', units: 2, except: ['floor'] },
  grass: { colour: '#69784a', units: 1.5, except: ['floor', 'water'] },
  water: { colour: '#86b0b8', units: 3, except: [] },
  rock: { colour: '#5b544a', units: 4, except: [] },
  roof: { colour: '#b5b2aa', units: 3, except: ['floor'] },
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
    panel.trim('#d0c9b8', x, y, kerbs, 3);
  }
}

export function drawGrid(panel: Panel): void {
  const { box, size, drawing } = panel;
  if (size < 20) return;
  for (let x = 0; x < box.width; x += size) drawing.fill('#1b1c211c', boxOf(box.x + x, box.y, 1, box.height));
  for (let y = 0; y < box.height; y += size) drawing.fill('#1b1c211c', boxOf(box.x, box.y + y, box.width, 1));
}

export function drawGround(panel: Panel, isHidden: (x: number, y: number) => boolean): void {
  panel.wash((x, y) => (isHidden(x, y) ? undefined : surfaceColour(panel, x, y)));
  drawGrid(panel);
  panel.each((x, y) => {
    const surface = panel.surface(x, y);
    if (!surface || isHidden(x, y)) return;
    drawDetail(panel, x, y, surface);
    drawBorders(panel, x, y, surface);
    if (surface === 'road') drawRoadMarkings(panel, x, y);
  });
}
