import { drawArt } from '../art.js';
import { boxOf, Drawing } from '../drawing.js';
import { drawFace } from '../faces.js';
import { legible } from '../glyphs.js';
import { drawHeader } from '../map/header.js';
import { plate, squareAt } from '../pen.js';
import { shrunk, write, writeLines } from '../text.js';
import { MARGIN, MUTED, PAPER, SKY, SLATE, WIDTH } from '../theme.js';
import type { MemorialJob } from './jobs.js';

const [LEFT, RIGHT] = [MARGIN + 190, WIDTH - MARGIN - 84];
const LEAST_HEIGHT = 176;

/** A shelf for each of the fallen. A candle burns for those who are at rest. */
export function memorialDrawing({ title, fallen }: MemorialJob): Drawing {
  const drawing = new Drawing(WIDTH);
  let top = drawHeader(drawing, title, {}) + 6;
  for (const { name, face, isTurned, lines, letter } of fallen) {
    const type = { size: 24, face: 'plain', width: RIGHT - LEFT } as const;
    const heading = legible(name) ?? '?';
    write(drawing, heading, LEFT, top + 36, shrunk(heading, { size: 40, width: RIGHT - LEFT }, 26));
    let y = top + 62;
    for (const [index, line] of lines.entries())
      y = writeLines(drawing, line, LEFT, y, { ...type, colour: index === 0 ? PAPER : MUTED }, 2);
    if (letter) {
      drawArt(drawing, 'letter', boxOf(LEFT, y + 1, 32, 32));
      y = writeLines(drawing, letter, LEFT + 40, y + 2, { ...type, colour: SKY, width: type.width - 40 }, 2);
    }
    const shelf = Math.max(top + LEAST_HEIGHT, y + 14);
    drawFace(drawing, face, squareAt(MARGIN + 90, (top + shelf) / 2, 148), isTurned ? '#7f8f5f' : '#a5a3a6', 'grey');
    const x = RIGHT + 42;
    if (!isTurned) plate(drawing, squareAt(x, shelf - 62, 76), 76, { fill: '#2e2920' });
    drawArt(
      drawing,
      isTurned ? 'walker' : 'candle',
      isTurned ? squareAt(x, shelf - 40, 64) : squareAt(x, shelf - 37, 84),
    );
    drawing.fill('#6b4f33', boxOf(MARGIN, shelf, WIDTH - MARGIN * 2, 8));
    drawing.fill(SLATE, boxOf(MARGIN + 8, shelf + 8, WIDTH - MARGIN * 2 - 16, 4));
    top = shelf + 18;
  }
  drawing.height = top + MARGIN - 6;
  return drawing;
}
