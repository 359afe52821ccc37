import { drawArt } from '../art.js';
import { squareAt } from '../pen.js';
import { widthOf } from '../text.js';
import { INK, noise, PAPER, SMALL } from '../theme.js';
import { drawTag } from './labels.js';
import { LABELLED, type Panel } from './panel.js';
import { boxAbout, type Room } from './room.js';
import { drawSpikes } from './threats.js';

const SMALLEST_GOAL = 24;
/** These overflow their cells, so that neighbours join into one blaze or cloud. */
const BILLOWS: Record<string, number> = { fire: 1.25, smoke: 1.5 };

/** Nameless features are scenery: they lie under the fog, and under roofs. */
export function drawScenery(panel: Panel, isRoofed: (x: number, y: number) => boolean): void {
  for (const { cell, art, name, goal } of panel.scene.features) {
    const { x, y } = panel.place(cell);
    if (name || goal || !panel.shows(cell) || isRoofed(x, y)) continue;
    // Splashes differ in size and place, or a massacre would look like wallpaper.
    const stray = (salt: number) => (art === 'blood' ? ((noise(x + salt, y) % 3) - 1) * 0.2 : 0);
    const middle = panel.area(x + 0.5 + stray(0), y + 0.5 + stray(7));
    drawArt(panel.drawing, art, squareAt(middle.x, middle.y, panel.size * (BILLOWS[art] ?? 1 + stray(13))));
  }
}

export function drawFeatures(panel: Panel): void {
  const { drawing, size } = panel;
  for (const { cell, art, name, goal, warning } of panel.scene.features) {
    if (!(name || goal) || !panel.shows(cell)) continue;
    const { x, y } = panel.centre(cell);
    const side = goal || warning ? Math.max(size, SMALLEST_GOAL) : size * (BILLOWS[art] ?? 0.86);
    if (warning) drawSpikes(drawing, x, y, side);
    drawArt(drawing, art, squareAt(x, y, side));
  }
}

export function placeFeatureLabels(panel: Panel, room: Room): void {
  const { drawing, size, scene } = panel;
  const standing = new Set(scene.tokens.map(({ cell }) => cell));
  for (const { cell, label } of size < LABELLED ? [] : scene.features) {
    // Under a figure, it would be taken for that figure's.
    if (!label || !panel.shows(cell) || standing.has(cell)) continue;
    const { x, y } = panel.centre(cell);
    const spot = boxAbout(x, y + size / 2 - 8, Math.max(18, widthOf(label, { size: SMALL - 2 }) + 6), 18);
    room.take(room.free([spot]), (box) =>
      drawTag(drawing, label, box, SMALL - 2, { fill: PAPER, line: INK, colour: INK }),
    );
  }
}
