// Red is kept for what can happen next turn.
import { type Cell, range } from '../../engine/board/cells.js';
import type { Threat } from '../../engine/contract/scene.js';
import { groupBy } from '../../engine/lists.js';
import type { Drawing } from '../drawing.js';
import { squareAt, star } from '../pen.js';
import { DANGER, INK } from '../theme.js';
import { emphasisOf, type Subject } from './emphasis.js';
import type { Figure } from './figures.js';
import type { Panel } from './panel.js';
import { drawRoute, drawTracer } from './traces.js';

const MOST_ARROWS = 5;
const MOST_AT_ONE = 3;

/** Spikes to stand behind something round of this `side`. */
export function drawSpikes(drawing: Drawing, x: number, y: number, side: number): void {
  const radius = Math.round(side * 0.66);
  drawing.shape('spikes', squareAt(x, y, radius * 2 + 4), (pen) =>
    star(pen, radius + 2, radius + 2, [radius, radius * 0.72], 12, { fill: DANGER, line: INK, weight: 1.5 }),
  );
}

/** The nearest enemy of each friend comes first, then the second nearest. On a panel they point only to its figure. */
function arrowsOf(subject: Subject): Threat[] {
  const { dangers } = emphasisOf(subject);
  const own = dangers.filter(({ to }) => subject.centre === undefined || subject.isForHorde || to === subject.centre);
  const nearestPrey = [...groupBy(own, ({ from }) => from).values()].flatMap((alike) => alike.slice(0, 1));
  const byPrey = [...groupBy(nearestPrey, ({ to }) => to).values()];
  return Array.from({ length: MOST_AT_ONE })
    .flatMap((_, rank) => byPrey.flatMap((alike) => alike[rank] ?? []))
    .slice(0, MOST_ARROWS);
}

export function drawThreatArrows(panel: Panel, subject: Subject): void {
  for (const { way, to } of arrowsOf(subject)) {
    const last = way.at(-1) as Cell;
    const isShot = range(panel.board, last, to) > 1.5;
    if (isShot && panel.isOnFloor(last) && panel.isOnFloor(to)) drawTracer(panel, last, to, DANGER, false);
    if (way.length > 1)
      drawRoute(panel, isShot ? way : [...way, to], { colour: DANGER, weight: 1.8, casing: true, arrow: true });
  }
}

/** In a pack, the ground under a figure turns red instead. */
export function drawThreats(panel: Panel, subject: Subject, figures: readonly Figure[]): void {
  const { threatening } = emphasisOf(subject);
  for (const { token, x, y, side, isInPack } of figures) {
    if (threatening.has(token.cell) && !isInPack && token.role !== 'friend') drawSpikes(panel.drawing, x, y, side);
  }
}
