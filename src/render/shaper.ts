// Shapes text into outlines, so that both canvases draw it alike and neither needs to know the font.
import * as harfbuzz from 'harfbuzzjs';
import decompress from 'woff2-encoder/decompress';
import type { Pen } from './canvas.js';

const WEIGHTS = { bold: 700, plain: 500 };

/** Shaped text, in ems. */
export interface Shaped {
  readonly width: number;
  /** Adds its outline to the pen's path, from a point on the baseline. */
  trace(pen: Pen, x: number, y: number, size: number): void;
}

export type Shaper = (text: string, face: keyof typeof WEIGHTS) => Shaped;

type Points = [number, number, number, number, number, number];
const STEPS: Record<string, (pen: Pen, points: Points) => void> = {
  M: (pen, [x, y]) => pen.moveTo(x, y),
  L: (pen, [x, y]) => pen.lineTo(x, y),
  Q: (pen, [a, b, x, y]) => pen.quadraticCurveTo(a, b, x, y),
  C: (pen, points) => pen.bezierCurveTo(...points),
  Z: (pen) => pen.closePath(),
};

const buffer = new harfbuzz.Buffer();

export async function shaperFrom(woff2: Uint8Array): Promise<Shaper> {
  const file = new harfbuzz.Face(new harfbuzz.Blob(await decompress(woff2)));
  const fontAt = (weight: number) => {
    const font = new harfbuzz.Font(file);
    font.setVariations([new harfbuzz.Variation('wght', weight)]);
    return font;
  };
  const fonts = { bold: fontAt(WEIGHTS.bold), plain: fontAt(WEIGHTS.plain) };
  return (text, face) => {
    buffer.reset();
    buffer.addText(text);
    buffer.guessSegmentProperties();
    harfbuzz.shape(fonts[face], buffer);
    let advance = 0;
    const glyphs = buffer.getGlyphInfosAndPositions().map(({ codepoint, xAdvance = 0, xOffset = 0, yOffset = 0 }) => {
      advance += xAdvance;
      return { id: codepoint, left: advance - xAdvance + xOffset, rise: yOffset };
    });
    return {
      width: advance / file.upem,
      trace(pen, x, y, size) {
        const scale = size / file.upem;
        for (const { id, left, rise } of glyphs) {
          const placed = (value: number, at: number) =>
            at % 2 ? y - (value + rise) * scale : x + (value + left) * scale;
          for (const { type, values } of fonts[face].glyphToJson(id)) STEPS[type]?.(pen, values.map(placed) as Points);
        }
      },
    };
  };
}
