import type { Scene } from '../../engine/contract/scene.js';
import { chunks } from '../../engine/lists.js';
import { Drawing } from '../drawing.js';
import { drawHand } from '../hand.js';
import type { MapJob } from '../jobs.js';
import { floorName } from '../places.js';
import { write } from '../text.js';
import { MARGIN, PAPER, SMALL, WIDTH } from '../theme.js';
import { friendsOf, windowsFor } from './framing.js';
import { drawHeader } from './header.js';
import { drawPanel, drawRulers, RULER } from './layers.js';
import { drawLegend } from './legend.js';
import { drawOverview } from './overview.js';
import { Panel, shows, type Window } from './panel.js';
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

/** Lays out a map: the header, a panel for each window, then the overview and the legend. */
export function mapDrawing(job: MapJob): Drawing {
  const { scene, title, centre, cards = [] } = job;
  const { board } = scene;
  const drawing = new Drawing(WIDTH);
  const windows = windowsFor(job);
  const across = windows.length > 2 ? 2 : 1;
  let y = drawHeader(drawing, title, scene);

  for (const row of chunks(windows, across)) {
    const captions = row.map((window) => captionOf(scene, window, windows.length > 1));
    const top = y + RULER + (captions.some(Boolean) ? CAPTION : 0);
    row.forEach((window, column) => {
      const width = window.columns * window.size;
      const x = MARGIN + ((column + 0.5) * INNER) / across - (width - RULER) / 2;
      const panel = new Panel(drawing, scene, window, { x, y: top });
      write(drawing, captions[column] ?? '', x, top - RULER - 12, { size: SMALL + 2, colour: PAPER, width });
      drawPanel(panel, job);
      drawRulers(panel, centre === undefined ? friendsOf(scene) : [centre]);
      y = Math.max(y, top + panel.box.height + GAP);
    });
  }

  const isMostShown = windows.some(({ columns, rows }) => columns * rows >= board.width * board.height * 0.8);
  const overview =
    isMostShown || cards.length > 0
      ? undefined
      : drawOverview(drawing, scene, windows, { x: MARGIN + RULER + 3, y }).box;
  const left = overview ? overview.x + overview.width + GAP * 1.5 : MARGIN + RULER;
  const legend = drawLegend(drawing, job, windows, { x: left, y }, WIDTH - MARGIN - left, cards.length > 0 ? 0 : BAND);
  y += Math.max(legend, overview?.height ?? 0);
  drawing.height = Math.round((cards.length > 0 ? drawHand(drawing, cards, y + GAP / 2) : y) + MARGIN);
  return drawing;
}
