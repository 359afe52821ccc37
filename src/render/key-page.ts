import { Drawing } from './drawing.js';
import type { KeyJob } from './jobs.js';
import { type KeyName, keyPage } from './key.js';
import { SAMPLE, SAMPLES } from './key-samples.js';
import { drawHeader, drawMeter } from './map/header.js';
import { drawPanel } from './map/layers.js';
import { drawOverview } from './map/overview.js';
import { Panel, type Point } from './map/panel.js';
import { wrap, write } from './text.js';
import { MARGIN, MUTED, WIDTH } from './theme.js';

const WINDOW = { ...SAMPLE, floor: 0, left: 0, top: 0, size: 48 };
const ROW = WINDOW.rows * WINDOW.size + 14;
const LEFT = MARGIN + WINDOW.columns * WINDOW.size + 20;
const MEANING = { size: 24, face: 'plain', colour: MUTED, width: WIDTH - MARGIN - LEFT } as const;

function drawSample(drawing: Drawing, name: KeyName, { x, y }: Point): void {
  const subject = SAMPLES[name];
  const [meter] = subject.scene.meters ?? [];
  if (meter) drawMeter(drawing, meter, x, y + WINDOW.size);
  else if (name === 'The overview') drawOverview(drawing, subject.scene, [WINDOW], { x, y: y + WINDOW.size - 7 });
  else drawPanel(new Panel(drawing, subject.scene, WINDOW, { x, y }), subject, { windows: [WINDOW], isPlain: true });
}

/** A page of the key: each entry beside a sample of it. */
export function keyDrawing({ page }: KeyJob): Drawing {
  const { title, entries } = keyPage(page);
  const drawing = new Drawing(WIDTH);
  let y = drawHeader(drawing, title, {}) + 12;
  for (const { name, meaning } of entries) {
    drawSample(drawing, name, { x: MARGIN, y });
    write(drawing, name, LEFT, y + 18, { size: 27 });
    for (const [row, line] of wrap(meaning, MEANING, MEANING.width, 2).entries()) {
      write(drawing, line, LEFT, y + 50 + row * 28, MEANING);
    }
    y += ROW;
  }
  drawing.height = y + MARGIN / 2;
  return drawing;
}
