import type { Card } from '../engine/contract/scene.js';
import { chunks } from '../engine/lists.js';
import { bandOf, drawCardArt } from './cards.js';
import { type Box, boxOf, type Drawing } from './drawing.js';
import { plate } from './pen.js';
import { fillLines, shrunk, wrap, write } from './text.js';
import { INK, MARGIN, PAPER, SMALL } from './theme.js';

const MOST_CARDS = 9;
const MOST_LINES = 8;
const [GAP, BORDER, BAND, ART, LINE] = [8, 4, 34, 76, 23];
const TEXT = { size: SMALL + 1, face: 'plain', colour: INK } as const;

function linesOf({ facts, text }: Card, width: number) {
  const room = width - BORDER * 2 - 12;
  const figures = fillLines(
    facts.map((fact) => fact.join(' ')),
    ' · ',
    { size: TEXT.size },
    room,
  );
  return [
    ...figures.map((line) => ({ line, face: 'bold' as const })),
    ...wrap(text, TEXT, room, MOST_LINES).map((line) => ({ line, face: TEXT.face })),
  ];
}

function drawSmallCard(drawing: Drawing, card: Card, box: Box): void {
  const [left, width] = [box.x + BORDER, box.width - BORDER * 2];
  plate(drawing, box, 10, { fill: PAPER, line: bandOf(card), weight: BORDER });
  drawing.fill(bandOf(card), boxOf(left, box.y + BORDER, width, BAND - BORDER));
  const title = shrunk(card.title, { size: 25, align: 'centre', width: width - 8 }, SMALL - 2);
  write(drawing, card.title, left + width / 2, box.y + BAND / 2, title);
  drawCardArt(drawing, card, boxOf(left, box.y + BAND, width, ART));
  for (const [row, { line, face }] of linesOf(card, box.width).entries()) {
    write(drawing, line, left + 6, box.y + BAND + ART + 15 + row * LINE, { ...TEXT, face, width: width - 10 });
  }
}

/** Small cards, three to a row so that their text reads on a phone. Gives the row where they end. */
export function drawHand(drawing: Drawing, cards: readonly Card[], top: number): number {
  const across = cards.length === 4 ? 4 : 3;
  const width = Math.floor((drawing.width - MARGIN * 2 + GAP) / across) - GAP;
  let y = top;
  for (const row of chunks(cards.slice(0, MOST_CARDS), across)) {
    const height = BAND + ART + 10 + LINE * Math.max(...row.map((card) => linesOf(card, width).length));
    const left = (drawing.width - row.length * (width + GAP) + GAP) >> 1;
    for (const [column, card] of row.entries()) {
      drawSmallCard(drawing, card, boxOf(left + column * (width + GAP), y, width, height));
    }
    y += height + GAP;
  }
  return y;
}
