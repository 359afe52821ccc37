import PDFDocument from 'pdfkit';
import { FONTS } from '../render/canvas.js';
import { INK } from '../render/theme.js';

/** In points. One space of the map is one inch. */
export const INCH = 72;
const PAPERS = { a4: 'A4', letter: 'LETTER' } as const;
export type Paper = keyof typeof PAPERS;

/** What fits both papers inside a home printer's margins, in inches. */
export const ROOM = { across: 7, down: 10 };
const MARK = { gap: 3, length: 9 };

export type Pdf = PDFKit.PDFDocument;

export function openPdf(paper: Paper, title: string): Pdf {
  const pdf = new PDFDocument({
    size: PAPERS[paper],
    margin: 0.75 * INCH,
    autoFirstPage: false,
    info: { Title: title },
  });
  return pdf
    .registerFont('plain', FONTS.plain.file)
    .registerFont('bold', FONTS.bold.file)
    .on('pageAdded', () => pdf.fillColor(INK));
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
}

/** Starts a page with a centred grid of pieces and a cut mark at each end of every cut. Gives a piece's corner. */
export function addSheet(pdf: Pdf, caption: string, { columns, rows, width, height }: Grid) {
  pdf.addPage({ size: pdf.options.size, margin: 0 });
  const [left, top] = [(pdf.page.width - columns * width) / 2, (pdf.page.height - rows * height) / 2];
  const [right, bottom] = [left + columns * width, top + rows * height];
  const [near, far] = [MARK.gap, MARK.gap + MARK.length];
  for (let column = 0; column <= columns; column++) {
    const x = left + column * width;
    pdf
      .moveTo(x, top - near)
      .lineTo(x, top - far)
      .moveTo(x, bottom + near)
      .lineTo(x, bottom + far);
  }
  for (let row = 0; row <= rows; row++) {
    const y = top + row * height;
    pdf
      .moveTo(left - near, y)
      .lineTo(left - far, y)
      .moveTo(right + near, y)
      .lineTo(right + far, y);
  }
  pdf.lineWidth(0.5).stroke(INK);
  pdf
    .font('plain')
    .fontSize(8)
    .text(caption, left, top - far - 11, { lineBreak: false });
  return (index: number) => ({ x: left + (index % columns) * width, y: top + Math.floor(index / columns) * height });
}
