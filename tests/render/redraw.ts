import { LRUCache } from 'lru-cache';
import { type Canvas, createCanvas } from '../../src/render/canvas.js';
import type { Drawing } from '../../src/render/drawing.js';
import { paintClipped } from '../../src/render/sprites.js';

const images = new LRUCache<string, Canvas>({ max: 200 });

/**
 * The same picture painted whole on a fresh canvas, with only its image files kept loaded. It is the reference
 * that the fast path is compared with.
 */
export async function redraw(drawing: Drawing): Promise<Canvas> {
  const canvas = createCanvas(drawing.width, drawing.height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = drawing.background;
  pen.fillRect(0, 0, drawing.width, drawing.height);
  let clip: unknown;
  for (const stroke of drawing.strokes) {
    const { x, y, width, height, source } = stroke;
    if (stroke.clip !== clip) {
      if (clip) pen.restore();
      clip = stroke.clip;
      pen.save();
      pen.beginPath();
      pen.rect(stroke.clip.x, stroke.clip.y, stroke.clip.width, stroke.clip.height);
      pen.clip();
    }
    if (source.kind === 'fill') {
      pen.fillStyle = source.colour;
      pen.fillRect(x, y, width, height);
    } else if (source.kind === 'shape') paintClipped(pen, stroke, source.paint);
    else {
      const key = `${width} ${height} ${source.key}`;
      const image = images.get(key) ?? canvasOf(await source.load(), width, height);
      images.set(key, image);
      pen.drawImage(image as unknown as CanvasImageSource, x, y);
    }
  }
  return canvas;
}

function canvasOf(bytes: Uint8Array, width: number, height: number): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  const image = pen.createImageData(width, height);
  image.data.set(bytes);
  pen.putImageData(image, 0, 0);
  return canvas;
}
