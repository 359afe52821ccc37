import type { Scene } from '../../engine/contract/scene.js';
import { chunks } from '../../engine/lists.js';
import { boxOf, Drawing } from '../drawing.js';
import { drawHand } from '../hand.js';
import type { MapJob } from '../jobs.js';
import { floorName } from '../places.js';
import { write } from '../text.js';
import { MARGIN, PAPER, SMALL, WIDTH } from '../theme.js';
import { friendsOf, windowsFor } from './framing.js';
import { drawHeader } from './header.js';
import { drawPanel, drawRulers, type Leftovers, RULER } from './layers.js';
import { drawLegend } from './legend.js';
import { drawOverview } from './overview.js';
import { Panel, shows, type Window } from './panel.js';
import { drawPointer, POINTER_HEIGHT, type Pointer, pointerWidth } from './pointers.js';
import { nameOf } from './tokens.js';

const INNER = WIDTH - MARGIN * 2;
const CAPTION = 30;
const GAP = 14;
/** The usual height of what lies under the map. */
const BAND = 144;

function captionOf({ board, tokens }: Scene, window: Window, isOneOfMany: boolean): string {
  const friends = tokens.filter(({ role, cell }) => isOneOfMany && role === 'friend' && shows(window, board, cell));
  const names = friends.map(nameOf).join(', ');
  return [board.floors > 1 && floorName(window.floor), names].filter(Boolean).join(' · ');
}

/** The signs for which the rim had no room. Gives the row where they end. */
function drawOverflow(drawing: Drawing, pointers: readonly Pointer[], top: number): number {
  let [x, y] = [Infinity, top - POINTER_HEIGHT - 6];
  for (const pointer of pointers) {
    const width = pointerWidth(pointer);
    if (x + width > WIDTH - MARGIN) [x, y] = [MARGIN + RULER, y + POINTER_HEIGHT + 6];
    drawPointer(drawing, pointer, boxOf(x, y, width, POINTER_HEIGHT));
    x += width + 6;
  }
  return y + POINTER_HEIGHT + 6;
}

/** Lays out a map: the header, a panel for each window, then the overview and the legend. Beside orders, those two are cut to a row. */
export function mapDrawing(job: MapJob): Drawing {
  const { scene, title, centre, cards = [] } = job;
  const { board } = scene;
  const drawing = new Drawing(WIDTH);
  const windows = windowsFor(job);
  const across = windows.length > 2 ? 2 : 1;
  const leftovers: Leftovers[] = [];
  let y = drawHeader(drawing, title, scene);

  for (const row of chunks(windows, across)) {
    const captions = row.map((window) => captionOf(scene, window, windows.length > 1));
    const top = y + RULER + (captions.some(Boolean) ? CAPTION : 0);
    row.forEach((window, column) => {
      const width = window.columns * window.size;
      const x = MARGIN + ((column + 0.5) * INNER) / across - (width - RULER) / 2;
      const panel = new Panel(drawing, scene, window, { x, y: top });
      write(drawing, captions[column] ?? '', x, top - RULER - 12, { size: SMALL + 2, colour: PAPER, width });
      leftovers.push(drawPanel(panel, job, { windows }));
      drawRulers(panel, centre === undefined ? friendsOf(scene) : [centre]);
      y = Math.max(y, top + panel.box.height + GAP);
    });
  }

  y = drawOverflow(
    drawing,
    leftovers.flatMap(({ pointers }) => pointers),
    y,
  );
  const isBrief = job.plans !== undefined || cards.length > 0;
  const isMostShown = windows.some(({ columns, rows }) => columns * rows >= board.width * board.height * 0.8);
  const overview =
    isMostShown || isBrief ? undefined : drawOverview(drawing, scene, windows, { x: MARGIN + RULER + 3, y }).box;
  const left = overview ? overview.x + overview.width + GAP * 1.5 : MARGIN + RULER;
  const shown = { windows, states: leftovers.flatMap(({ states }) => states) };
  const legend = drawLegend(drawing, job, shown, { x: left, y }, WIDTH - MARGIN - left, isBrief ? 0 : BAND);
  y += Math.max(legend, overview?.height ?? 0);
  drawing.height = Math.round(
    (cards.length > 0 ? drawHand(drawing, cards, y + GAP / 2) : y) + (isBrief ? GAP : MARGIN),
  );
  return drawing;
}
