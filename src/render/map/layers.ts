import { columnName } from '../../engine/board/cell-names.js';
import type { Cell } from '../../engine/board/cells.js';
import type { Plan } from '../../engine/contract/scene.js';
import type { Trace } from '../../engine/text/report.js';
import { type Box, boxOf } from '../drawing.js';
import type { Portraits } from '../jobs.js';
import { squareAt } from '../pen.js';
import { write } from '../text.js';
import { MUTED, SMALL, WHITE } from '../theme.js';
import { drawFeatures, drawScenery } from './features.js';
import { friendsOf } from './framing.js';
import type { Panel } from './panel.js';
import { drawPlanLetters, drawPlanRoutes } from './plans.js';
import { drawGoalPointers } from './pointers.js';
import { drawSigns } from './signs.js';
import { drawLight, drawTerrain } from './terrain.js';
import { drawTokenMarkings, drawTokens, type Glides } from './tokens.js';
import { cellsOf, drawImpacts, drawTrails } from './traces.js';
import { drawZones } from './zones.js';

export interface Extras {
  readonly traces?: readonly Trace[];
  readonly plans?: readonly Plan[];
  readonly centre?: Cell;
  readonly portraits?: Portraits;
  readonly glides?: Glides;
  /** Leaves out the signs that point to goals beyond the rim. */
  readonly bare?: boolean;
}

/** Figures on the rim stand this many pixels over it, rather than lose their heads. */
const SPILL = 6;

/** The places of figures, things and the friends' doings, which names and pointers keep clear of. */
function busyBoxes(panel: Panel, traces: readonly Trace[]): Box[] {
  const { tokens, features } = panel.scene;
  const standing = [...tokens, ...features.filter(({ name }) => name)].map(({ cell }) => cell);
  const doings = traces.filter((trace) => trace.kind !== 'move' || !trace.hostile).flatMap(cellsOf);
  return [...new Set([...standing, ...doings])]
    .filter((cell) => panel.shows(cell))
    .map((cell) => squareAt(panel.centre(cell).x, panel.centre(cell).y, panel.size));
}

/** Everything in a panel, back to front. */
export function drawPanel(panel: Panel, { traces = [], plans = [], centre, portraits, glides, bare }: Extras): void {
  const reached = (panel.scene.zones ?? []).filter(({ tone }) => tone !== 'danger').flatMap(({ cells }) => cells);
  const attended = [...reached, ...plans.map(({ at }) => at), ...(centre === undefined ? [] : [centre])];
  const doings = [...traces, ...plans.flatMap((plan) => plan.traces)];
  const targets = doings.flatMap((trace) => (trace.kind === 'shot' ? trace.to : []));
  const taken = busyBoxes(panel, doings);
  const { drawing, box } = panel;
  drawing.within(box, () => {
    const isRoofed = drawTerrain(panel, attended);
    drawScenery(panel, isRoofed);
    drawLight(panel, isRoofed);
    drawZones(panel);
    drawSigns(panel, isRoofed, taken);
    drawFeatures(panel);
    drawTrails(panel, traces);
    drawPlanRoutes(panel, plans);
    if (!bare) drawGoalPointers(panel, taken);
  });
  drawing.within(boxOf(box.x - SPILL, box.y - SPILL, box.width + SPILL * 2, box.height + SPILL * 2), () => {
    const placed = drawTokens(panel, portraits, glides);
    drawImpacts(panel, traces);
    drawTokenMarkings(panel, placed, [...(centre === undefined ? friendsOf(panel.scene) : [centre]), ...targets]);
    drawPlanLetters(panel, plans);
  });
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
