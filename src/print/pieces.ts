import type { Kit } from '../engine/contract/scene.js';
import { chunks } from '../engine/lists.js';
import { cardPng, spritePng } from '../render/print.js';
import { seatColour } from '../render/theme.js';
import { addSheet, INCH, type Pdf, ROOM } from './sheets.js';

/** Nine to a page, and small enough for poker sleeves. */
const CARD = { columns: 3, rows: 3, width: 2.3 * INCH, height: 3.3 * INCH };
const COUNTER = { columns: ROOM.across, rows: ROOM.down, width: INCH, height: INCH };
const CARD_PIXELS = 600;
const COUNTER_PIXELS = 216;

/** pdfkit embeds a picture once for each name, and a data address serves as one. */
const addressOf = (png: Buffer) => `data:image/png;base64,${png.toString('base64')}`;

export async function addCards(pdf: Pdf, { cards }: Kit): Promise<void> {
  const pictures = new Map<string, string>();
  for (const page of chunks(cards, CARD.columns * CARD.rows)) {
    const cornerOf = addSheet(pdf, 'Cards: cut from mark to mark', CARD);
    for (const [index, card] of page.entries()) {
      const picture = pictures.get(card.title) ?? addressOf(await cardPng(card, CARD_PIXELS));
      pictures.set(card.title, picture);
      const { x, y } = cornerOf(index);
      pdf.image(picture, x + 2, y + 2, { fit: [CARD.width - 4, CARD.height - 4], align: 'center', valign: 'center' });
    }
  }
}

export async function addCounters(pdf: Pdf, { counters }: Kit): Promise<void> {
  // Art that takes a seat's colour gets a different one on each copy.
  const copies = counters.flatMap(({ art, name, count }) =>
    Array.from({ length: count }, (_, seat) => ({ art, name, colour: seatColour(seat) })),
  );
  for (const page of chunks(copies, COUNTER.columns * COUNTER.rows)) {
    const cornerOf = addSheet(pdf, 'Figures and counters: cut from mark to mark', COUNTER);
    for (const [index, { art, name, colour }] of page.entries()) {
      const { x, y } = cornerOf(index);
      pdf.image(addressOf(await spritePng(art, COUNTER_PIXELS, colour)), x + 9, y + 4, { width: INCH - 18 });
      pdf.text(name, x, y + INCH - 13, { width: INCH, align: 'center' });
    }
  }
}
