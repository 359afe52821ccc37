import type { Kit } from '../engine/contract/scene.js';
import { INCH, type Pdf } from './sheets.js';

const MARGIN = INCH / 2;
const GAP = 18;

/** The rules on one page, in two columns. */
export function addSummary(pdf: Pdf, title: string, kit: Kit): void {
  const summary = kit.summary ?? kit.instructions.slice(1).map((text) => ['', text] as const);
  pdf.addPage({ size: pdf.options.size, margin: MARGIN });
  pdf.font('bold').fontSize(18).text(title, { paragraphGap: 8 });
  const [top, width] = [pdf.y, (pdf.page.width - 2 * MARGIN - GAP) / 2];
  const half = Math.ceil(summary.length / 2) + 1;
  for (const [column, sections] of [summary.slice(0, half), summary.slice(half)].entries()) {
    [pdf.x, pdf.y] = [MARGIN + column * (width + GAP), top];
    for (const [heading, text] of sections) {
      pdf.font('bold').fontSize(11).text(heading, { width });
      pdf.font('plain').fontSize(10).text(text, { width, paragraphGap: 6 });
    }
  }
}
