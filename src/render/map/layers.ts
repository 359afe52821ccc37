import { columnName } from '../../engine/board/cell-names.js';
import type { Cell } from '../../engine/board/cells.js';
import { boxOf } from '../drawing.js';
import { squareAt } from '../pen.js';
import { write } from '../text.js';
import { MUTED, SMALL, WHITE } from '../theme.js';
import { emphasisOf, type Subject } from './emphasis.js';
import { drawFeatures, placeFeatureLabels } from './features.js';
import { type Figure, faceOf, figuresIn, type Glides, packsIn } from './figures.js';
import { placeBadges, placeLabels } from './labels.js';
import { drawPacks, placeCounts } from './packs.js';
import type { Panel, Window } from './panel.js';
import { drawPlans, placePlanLetters } from './plans.js';
import { type Pointer, placePointers } from './pointers.js';
import { Room } from './room.js';
import { drawSigns } from './signs.js';
import { drawTerrain } from './terrain.js';
import { drawThreatArrows, drawThreats } from './threats.js';
import { drawGroups, drawTokens } from './tokens.js';
import { drawImpacts, drawTrails, tellingTraces } from './traces.js';
import { drawZones } from './zones.js';

export interface Staging {
  /** All the picture's windows. Without them, nothing is pointed to from the rim. */
  readonly windows?: readonly Window[];
  readonly glides?: Glides;
  /** Leaves out rain and litter, for paper and for the key. */
  readonly isPlain?: boolean;
}

/** What a panel leaves for the legend to say. */
export interface Leftovers {
  readonly states: readonly string[];
  readonly pointers: readonly Pointer[];
}

/** Figures and labels on the rim stand this many pixels over it, rather than be cut. */
const SPILL = 5;

function roomFor(panel: Panel, figures: readonly Figure[]): Room {
  const { box, scene, size } = panel;
  const room = new Room(boxOf(box.x - SPILL, box.y - SPILL, box.width + SPILL * 2, box.height + SPILL * 2));
  for (const figure of figures) {
    if (!figure.isCrowd) room.taken.add(faceOf(figure));
    room.busy.add(squareAt(figure.x, figure.y, figure.side - 4));
  }
  for (const { cell, name } of scene.features) {
    if (name && panel.shows(cell)) room.busy.add(squareAt(panel.centre(cell).x, panel.centre(cell).y, size - 4));
  }
  return room;
}

/** Finds room for every label, the most needed first, and then draws everything back to front. */
export function drawPanel(panel: Panel, subject: Subject, { windows, glides, isPlain }: Staging = {}): Leftovers {
  const { plans = [], centre, portraits, zoom } = subject;
  const packs = glides || zoom === 'close' ? [] : packsIn(panel);
  const figures = figuresIn(panel, subject, packs, glides);
  const room = roomFor(panel, figures);
  placeLabels(panel, room, figures);
  const letters = placePlanLetters(panel, room, subject);
  const states = placeBadges(panel, room, figures);
  placeCounts(panel, room, packs);
  placeFeatureLabels(panel, room);
  const pointers = windows ? placePointers(panel, room, subject, windows) : [];

  const reached = (panel.scene.zones ?? []).filter(({ tone }) => tone !== 'danger').flatMap(({ cells }) => cells);
  const attended = [...reached, ...plans.map(({ at }) => at), ...(centre === undefined ? [] : [centre])];
  const traces = tellingTraces(subject);
  panel.drawing.within(panel.box, () => {
    const isRoofed = drawTerrain(panel, attended, !isPlain);
    drawZones(panel);
    drawFeatures(panel);
    drawTrails(panel, traces);
    drawThreatArrows(panel, subject);
    drawPacks(panel, packs, emphasisOf(subject).threatening);
    if (!glides) drawGroups(panel, figures);
    drawThreats(panel, subject, figures);
    drawPlans(panel, letters);
    drawImpacts(panel, traces);
    drawSigns(panel, isRoofed, room, emphasisOf(subject).namedBuildings);
  });
  panel.drawing.within(room.bounds, () => {
    drawTokens(panel, figures, room, portraits);
    room.paint();
  });
  return { states, pointers };
}

/** Room for row numbers on a panel's left, and column letters above it. */
export const RULER = 30;

/** Column letters and row numbers; those of `picked` cells are bright. Small cells are named at intervals. */
export function drawRulers(panel: Panel, picked: readonly Cell[]): void {
  const { drawing, box, size } = panel;
  const { left, top, columns, rows } = panel.window;
  const places = picked.filter((cell) => panel.shows(cell)).map((cell) => panel.place(cell));
  const type = (isPicked: boolean) =>
    ({ size: SMALL, colour: isPicked ? WHITE : MUTED, face: isPicked ? 'bold' : 'plain' }) as const;
  for (let x = left; x < left + columns; x += Math.ceil((size < 30 ? 40 : 30) / size)) {
    const look = type(places.some((place) => place.x === x));
    write(drawing, columnName(x), panel.area(x + 0.5, top).x, box.y - 14, { ...look, align: 'centre' });
  }
  for (let y = top; y < top + rows; y += Math.ceil(24 / size)) {
    const look = type(places.some((place) => place.y === y));
    write(drawing, String(y + 1), box.x - 6, panel.area(left, y + 0.5).y, { ...look, align: 'right' });
  }
}
