import { type Ground, groundAt } from '../../engine/board/board.js';
import { isInside } from '../../engine/board/cells.js';
import type { Pen } from '../canvas.js';
import { disc, path, slab } from '../pen.js';
import type { Panel } from './panel.js';
import type { Site } from './site.js';
import type { CellTest } from './terrain.js';

export const UNKNOWN = '#262932';
const BUILDING = '#52525e';
const PLAN: Partial<Record<Ground, string>> = {
  pavement: '#41454f',
  road: '#2e313a',
  grass: '#37413f',
  water: '#2b3f50',
  roof: '#484a54',
};
const OUTLINE = { fill: '#ffffff14', line: '#1b1c2160', weight: 1.4 };
const OBSTACLES: Partial<Record<Ground, (pen: Pen) => void>> = {
  tree: (pen) => disc(pen, 16, 16, 12, OUTLINE),
  car: (pen) => slab(pen, [3, 3, 26, 26, 6], OUTLINE),
};

/** The streets and the outsides of buildings are public. What lies indoors or underground is not shown. */
export function planColour(site: Site, x: number, y: number): string {
  return site.room(x, y) >= 0 ? BUILDING : (PLAN[site.planned(x, y) as Ground] ?? UNKNOWN);
}

function hatch(pen: Pen): void {
  for (const x of [0, 16, 32, 48, 64]) path(pen, [x + 2, -2, x - 34, 34], { line: '#1b1c2140', weight: 1.2 });
}

/** Hatches the cells that nobody has seen, so that they differ from the remembered by more than their shade. */
export function drawUnknown(panel: Panel, isHidden: CellTest): void {
  if (!panel.scene.fog) return;
  panel.each((x, y) => {
    if (panel.fog(x, y) || !isInside(panel.board, x, y) || isHidden(x, y)) return;
    const ground = groundAt(panel.board, panel.cell(x, y));
    const obstacle = panel.room(x, y) < 0 && OBSTACLES[ground];
    if (obstacle) panel.tile(`plan ${ground}`, x, y, obstacle);
    else if (panel.size >= 20) panel.tile('unknown', x, y, hatch);
  });
}
