import type { Kit } from '../engine/contract/scene.js';
import { boardPng } from '../render/print.js';
import { INK, WHITE } from '../render/theme.js';
import { tilesOf } from './map.js';
import { INCH, type Pdf } from './sheets.js';

const STEPS = [
  'Print on one side, at 100% or "actual size", never "fit to page". The square below should measure one inch (25.4 mm).',
  'Glue the pages of any cards and counters to thin card, such as a cereal box, and cut from mark to mark. Secret cards must look alike from behind.',
  'Trim each page of the map at its corner marks, lay the pages out as numbered below, and tape them together from behind. Pencil the letters and numbers along the top and left edges.',
];
const PLAN_PIXELS = 16;

function addSection(pdf: Pdf, heading: string, paragraphs: readonly string[]): void {
  pdf.font('bold').fontSize(16).text(heading, { paragraphGap: 6 }).font('plain').fontSize(11.5);
  for (const paragraph of paragraphs) pdf.text(paragraph, { paragraphGap: 7 });
}

/** The street level in small, with each page's number on it. */
async function addPlan(pdf: Pdf, { scene }: Kit, x: number, y: number): Promise<void> {
  const { board } = scene;
  const scale = Math.min((pdf.page.width - INCH - x) / board.width, (pdf.page.maxY() - y) / board.height);
  pdf
    .image(await boardPng(scene, PLAN_PIXELS), x, y, { width: board.width * scale })
    .font('bold')
    .fontSize(11);
  for (const [index, { floor, left, top, columns, rows }] of tilesOf(board).entries()) {
    if (floor > 0) break;
    const [tileX, tileY] = [x + left * scale, y + top * scale];
    pdf
      .rect(tileX, tileY, columns * scale, rows * scale)
      .lineWidth(1)
      .stroke(INK);
    pdf.rect(tileX, tileY, 17, 15).fillAndStroke(WHITE, INK).fillColor(INK);
    pdf.text(String(index + 1), tileX + 3, tileY + 1, { lineBreak: false });
  }
}

/** A page on making the pieces up, and one on playing with them. */
export async function addGuide(pdf: Pdf, title: string, kit: Kit): Promise<void> {
  pdf.addPage().font('bold').fontSize(24).text(title, { paragraphGap: 10 });
  addSection(
    pdf,
    'Making it up',
    STEPS.map((step, index) => `${index + 1}. ${step}`),
  );
  const [x, y] = [pdf.x, pdf.y + 10];
  pdf
    .rect(x, y, INCH, INCH)
    .lineWidth(1)
    .stroke(INK)
    .text('one inch', x, y + 29, { width: INCH, align: 'center' });
  await addPlan(pdf, kit, x + INCH * 1.5, y);
  addSection(pdf.addPage(), 'Playing', kit.instructions);
}
