import type { Art, Card, Scene } from '../engine/contract/scene.js';
import { artImage } from './art.js';
import { cardHeight, drawCard } from './cards.js';
import { boxOf, Drawing } from './drawing.js';
import { withFonts } from './fallback-fonts.js';
import { wholeFloor } from './map/framing.js';
import { drawPanel } from './map/layers.js';
import { Panel, type Window } from './map/panel.js';
import { toPng } from './png.js';
import { widthOf, write } from './text.js';
import { INK, WHITE } from './theme.js';

/** A drawing from `assets/art` as a square PNG with a clear background. */
export const spritePng = (art: Art, side: number, colour?: string): Promise<Buffer> =>
  artImage(art, side, colour).png().toBuffer();

/** A line of text in any script, on white. */
export function linePng(text: string): Promise<Buffer> {
  const type = { size: 64, colour: INK };
  return withFonts(() => {
    const drawing = new Drawing(Math.ceil(widthOf(text, type)) + 8, 96, WHITE);
    write(drawing, text, 4, 48, type);
    return drawing;
  }).then(toPng);
}

/** One card on white, shaped like a playing card unless its text needs it taller. */
export function cardPng(card: Card, width: number): Promise<Buffer> {
  return withFonts(() => {
    const drawing = new Drawing(width, cardHeight(card, width), WHITE);
    drawCard(drawing, card, boxOf(0, 0, width, drawing.height));
    return drawing;
  }).then(toPng);
}

/** A floor, or the block of it that `part` names, with no frame, rulers or legend. */
export function boardPng(
  scene: Scene,
  pixelsPerCell: number,
  part: Partial<Omit<Window, 'size'>> = {},
): Promise<Buffer> {
  const window = { ...wholeFloor(scene.board, 0, Math.round(pixelsPerCell)), ...part };
  return withFonts(() => {
    const drawing = new Drawing(window.columns * window.size, window.rows * window.size);
    drawPanel(new Panel(drawing, scene, window, { x: 0, y: 0 }), { scene }, { isPlain: true });
    return drawing;
  }).then(toPng);
}
