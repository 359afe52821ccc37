import type { Cell } from '../../engine/board/cells.js';
import { lowest, sum } from '../../engine/lists.js';
import type { Trace } from '../../engine/text/report.js';
import { drawArt } from '../art.js';
import type { Pen } from '../canvas.js';
import { disc, path, squareAt, star, turnAbout } from '../pen.js';
import { AMBER, BLOOD, EMBER, INK, PAPER, WHITE } from '../theme.js';
import type { Panel } from './panel.js';

/** With more of the dead on the move than this, their trails would only hide the ground. */
const MOST_TRAILS = 24;

export function cellsOf(trace: Trace): readonly Cell[] {
  if (trace.kind === 'move') return trace.path;
  if (trace.kind === 'blast') return trace.cells;
  return trace.kind === 'fall' ? [trace.cell] : [trace.from, trace.to];
}

interface Route {
  readonly colour: string;
  readonly weight: number;
  readonly casing?: boolean;
  /** A share of a cell by which to set the route aside from others that take the same way. */
  readonly aside?: number;
}

export function drawRoute(panel: Panel, cells: readonly Cell[], { colour, weight, casing, aside = 0 }: Route): void {
  const steps = cells.slice(1).flatMap((to, index) => {
    const from = cells[index] as Cell;
    if (!panel.isOnFloor(from) || !panel.isOnFloor(to) || !(panel.shows(from) || panel.shows(to))) return [];
    const [a, b] = [panel.place(from), panel.place(to)];
    return [{ x: a.x, y: a.y, dx: b.x - a.x, dy: b.y - a.y }];
  });
  for (const look of [...(casing ? [{ line: INK, weight: weight + 2.6 }] : []), { line: colour, weight }]) {
    for (const { x, y, dx, dy } of steps) {
      const [left, top] = [Math.min(0, dx), Math.min(0, dy)];
      const points = [-left, -top, dx - left, dy - top].map((cell) => cell * 32 + 16);
      const key = `step ${look.line} ${look.weight} ${dx} ${dy}`;
      const paint = (pen: Pen) => path(pen, points, look);
      panel.tile(key, x + left + aside, y + top - aside, paint, 0, Math.abs(dx) + 1, Math.abs(dy) + 1);
    }
  }
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last || !casing) return;
  const inked = { fill: colour, line: INK, weight: 1.4 };
  panel.tile(`start ${colour}`, first.x + aside, first.y - aside, (pen) => disc(pen, 16, 16, 4, inked));
  const [x, y] = [last.x + last.dx * 0.35 + aside, last.y + last.dy * 0.35 - aside];
  panel.tile(`arrow ${colour} ${last.dx} ${last.dy}`, x, y, (pen) => {
    turnAbout(pen, 16, 16, Math.atan2(last.dy, last.dx));
    path(pen, [22, 16, 11, 9.5, 13.5, 16, 11, 22.5], inked);
  });
}

/** Dashes from one figure to another, close together for a hit and sparse for a miss. */
export function drawTracer(panel: Panel, from: Cell, to: Cell, colour: string, isHit: boolean): void {
  const [a, b] = [panel.centre(from), panel.centre(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const heading = Math.round((Math.atan2(b.y - a.y, b.x - a.x) / Math.PI) * 24);
  const side = Math.max(12, panel.pixels(14));
  for (let far = panel.size * 0.55; far < length - panel.size * 0.4; far += side * (isHit ? 0.8 : 1.1)) {
    const box = squareAt(a.x + ((b.x - a.x) * far) / length, a.y + ((b.y - a.y) * far) / length, side);
    panel.drawing.shape(`tracer ${colour} ${isHit && heading}`, box, (pen) => {
      pen.scale(side / 14, side / 14);
      if (!isHit) return disc(pen, 7, 7, 2.3, { fill: colour, line: INK, weight: 1.2 });
      turnAbout(pen, 7, 7, (heading * Math.PI) / 24);
      path(pen, [3.5, 7, 10.5, 7], { line: INK, weight: 5 });
      path(pen, [3.5, 7, 10.5, 7], { line: colour, weight: 2.8 });
    });
  }
}

const burst = (pen: Pen, radius: number, fill: string) => {
  star(pen, 16, 16, [radius, radius * 0.45, radius * 0.75, radius * 0.45], 4, { fill, line: INK, weight: 1.2 });
  disc(pen, 16, 16, radius * 0.25, { fill: WHITE });
};

function cross(pen: Pen): void {
  for (const look of [
    { line: INK, weight: 7 },
    { line: PAPER, weight: 3.6 },
  ]) {
    path(pen, [9, 9, 23, 23], look);
    path(pen, [23, 9, 9, 23], look);
  }
}

/** A mark on the way from one cell to another, `cells` short of the second. */
function mark(panel: Panel, from: Cell, to: Cell, cells: number, key: string, paint: (pen: Pen) => void): void {
  const [a, b] = [panel.place(from), panel.place(to)];
  const share = cells / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  panel.tile(key, b.x + (a.x - b.x) * share, b.y + (a.y - b.y) * share, paint);
}

/** The cells that a blast reached, and one great burst amid them. */
function drawBlast(panel: Panel, cells: readonly Cell[]): void {
  const places = cells.map((cell) => panel.place(cell));
  const isOutside = (x: number, y: number) => !places.some((place) => place.x === x && place.y === y);
  for (const { x, y } of places) {
    panel.drawing.fill(`${EMBER}70`, panel.area(x, y));
    panel.trim(EMBER, x, y, panel.sides(x, y, isOutside), 2);
  }
  const heart = lowest(places, (place) => sum(places.map(({ x, y }) => Math.hypot(x - place.x, y - place.y))));
  if (!heart) return;
  const radius = places.length > 8 ? 42 : 22;
  const paint = (pen: Pen) => {
    const rays = (share: number) => [1, 0.55, 0.8, 0.5].map((ray) => ray * radius * share);
    star(pen, 16, 16, rays(1), 6, { fill: EMBER, line: INK, weight: 1.6 });
    star(pen, 16, 16, rays(0.7), 5, { fill: AMBER });
    star(pen, 16, 16, rays(0.38), 4, { fill: WHITE });
  };
  panel.tile(`blast ${radius}`, heart.x, heart.y, paint, 1);
}

/** What lies under the figures: routes, blasts, the fallen and lines of fire. */
export function drawTrails(panel: Panel, traces: readonly Trace[]): void {
  const moves = traces.filter((trace) => trace.kind === 'move');
  const hostile = moves.filter(({ hostile, path }) => hostile && path.some((cell) => panel.shows(cell)));
  if (hostile.length <= MOST_TRAILS) {
    for (const { path } of hostile) drawRoute(panel, path, { colour: '#7d2b2b', weight: 2.2 });
  }
  for (const { path } of moves.filter(({ hostile }) => !hostile)) {
    drawRoute(panel, path, { colour: '#d9f0ff', weight: 2.8, casing: true });
  }
  for (const trace of traces) {
    if (trace.kind === 'move') continue;
    const cells = cellsOf(trace).filter((cell) => panel.isOnFloor(cell));
    if (trace.kind === 'shot' && cells.length === 2) drawTracer(panel, trace.from, trace.to, AMBER, trace.hit);
    if (trace.kind === 'blast') drawBlast(panel, cells);
    if (trace.kind !== 'fall' || cells.length === 0) continue;
    const { x, y } = panel.place(trace.cell);
    drawArt(panel.drawing, 'blood', panel.area(x - 0.15, y - 0.15, 1.3, 1.3));
    panel.tile('fall', x, y, cross);
  }
}

/** What lies over the figures: muzzle flashes, hits and blows. */
export function drawImpacts(panel: Panel, traces: readonly Trace[]): void {
  for (const trace of traces) {
    if ((trace.kind !== 'shot' && trace.kind !== 'blow') || !panel.isOnFloor(trace.to)) continue;
    const { from, to, hit, kind } = trace;
    if (kind === 'shot' && panel.isOnFloor(from)) mark(panel, to, from, 0.62, 'flash', (pen) => burst(pen, 7, AMBER));
    if (hit) mark(panel, from, to, 0.5, `hit ${kind}`, (pen) => burst(pen, 10, kind === 'shot' ? EMBER : BLOOD));
    else if (kind === 'blow') mark(panel, from, to, 0.5, 'parry', (pen) => burst(pen, 7, PAPER));
  }
}
