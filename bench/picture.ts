import assert from 'node:assert/strict';
import { LRUCache } from 'lru-cache';
import sharp, { type Sharp } from 'sharp';
import { autoplay } from '../src/engine/autoplay.js';
import { type Canvas, createCanvas, library } from '../src/render/canvas.js';
import { draw, drawingOf } from '../src/render/draw.js';
import type { Drawing, Stroke } from '../src/render/drawing.js';
import type { MapJob } from '../src/render/jobs.js';
import { turnPicture } from '../src/render/map-jobs.js';
import { paintClipped } from '../src/render/sprites.js';
import { ruleset, setupOf } from './games.js';
import { inputsFrom, note, race } from './race.js';
import { type Row, rowOf } from './row.js';

const TURNS = 8;
const GAMES = 4;
/** V8 takes this long to compile the renderer, as it has in a running bot. */
const WARM_UP_GAMES = 6;
/** "No visible loss", in levels out of 255: the most for a picture's mean error, and for all but 1 pixel in 1,000. */
const MOST_MEAN_ERROR = 3;
const PLAIN_ERROR = 32;

const ENCODERS: Record<string, (image: Sharp) => Sharp> = {
  'palette PNG': (image) => image.png({ palette: true, effort: 1, dither: 0, compressionLevel: 3 }),
  'smaller palette PNG': (image) => image.png({ palette: true, effort: 1, dither: 0, compressionLevel: 6 }),
  'lossless WebP': (image) => image.webp({ lossless: true, effort: 0, quality: 1 }),
  'lossy WebP': (image) => image.webp({ effort: 0, quality: 80 }),
};

/** The pictures that a game's first posts carry, its opening included. */
function picturesOf(seed: string, index: number): MapJob[] {
  const jobs: MapJob[] = [];
  autoplay(ruleset, setupOf(index), seed, {
    mostTurns: TURNS,
    watch({ state, events }) {
      const view = ruleset.view(state, 'public');
      const { traces } = ruleset.report(events, view, 'public');
      jobs.push(turnPicture(ruleset, view, { title: `Turn ${state.turn}`, traces }));
    },
  });
  return jobs.slice(0, TURNS);
}

const layers = new LRUCache<string, Canvas>({ max: 20_000 });
let page = createCanvas(1, 1);

async function layerOf({ width, height }: Stroke, source: Exclude<Stroke['source'], { kind: 'fill' }>) {
  const layer = createCanvas(width, height);
  const pen = layer.getContext('2d');
  if (source.kind === 'shape') paintClipped(pen, { x: 0, y: 0, width, height }, source.paint);
  else {
    const image = pen.createImageData(width, height);
    image.data.set(await source.load());
    pen.putImageData(image, 0, 0);
  }
  return layer;
}

/** The canvas library alone: every shape and image is a layer that is painted once, and one page serves every picture. */
export async function onCanvas({ width, height, background, strokes }: Drawing): Promise<Sharp> {
  if (page.width < width || page.height < height) page = createCanvas(width, Math.max(height, page.height));
  const pen = page.getContext('2d');
  pen.fillStyle = background;
  pen.fillRect(0, 0, width, height);
  for (const stroke of strokes) {
    const { source, clip } = stroke;
    const [x, y] = [Math.max(stroke.x, clip.x), Math.max(stroke.y, clip.y)];
    const across = Math.min(stroke.x + stroke.width, clip.x + clip.width) - x;
    const down = Math.min(stroke.y + stroke.height, clip.y + clip.height) - y;
    if (source.kind === 'fill') {
      pen.fillStyle = source.colour;
      pen.fillRect(x, y, across, down);
      continue;
    }
    const key = `${stroke.width} ${stroke.height} ${source.key}`;
    if (!layers.has(key)) layers.set(key, await layerOf(stroke, source));
    const layer = layers.get(key) as unknown as CanvasImageSource;
    pen.drawImage(layer, x - stroke.x, y - stroke.y, across, down, x, y, across, down);
  }
  return sharp(pen.getImageData(0, 0, width, height).data, { raw: { width, height, channels: 4 } }).removeAlpha();
}

/** Each pixel's error is that of its worst colour. */
async function lossOf(file: Buffer, exact: Buffer): Promise<{ mean: number; plain: number }> {
  const pixels = await sharp(file).removeAlpha().raw().toBuffer();
  assert(pixels.length === exact.length, 'The two pictures differ in size.');
  let [sum, plain] = [0, 0];
  for (let at = 0; at < exact.length; at += 3) {
    let worst = 0;
    for (let band = at; band < at + 3; band++)
      worst = Math.max(worst, Math.abs((pixels[band] as number) - (exact[band] as number)));
    sum += worst;
    if (worst > PLAIN_ERROR) plain++;
  }
  return { mean: sum / (exact.length / 3), plain: plain / (exact.length / 3) };
}

export async function run(seed: string): Promise<Row[]> {
  const games = inputsFrom(seed, GAMES, picturesOf, WARM_UP_GAMES);
  const names = ['ours', ...Object.keys(ENCODERS)];
  // The drawing process is sent a copy of each job, so nothing remembered of a board object may help any side.
  const copiesOf = (job: MapJob) => names.map(() => structuredClone(job));
  const inputs = games.inputs.flat().map(copiesOf);
  const tallies = names.map((name) => ({ name, kilobytes: 0, error: 0 }));
  const times = await race({
    warmUp: games.warmUp.flat().map(copiesOf),
    inputs,
    sides: [
      async ([job]) => (await draw(job as MapJob)).data,
      ...Object.values(ENCODERS).map(
        (encode, at) => async (jobs: MapJob[]) => encode(await onCanvas(drawingOf(jobs[at + 1] as MapJob))).toBuffer(),
      ),
    ],
    async check(files, [job], isCounted) {
      if (!isCounted) return;
      const exact = await (await onCanvas(drawingOf(job as MapJob))).raw().toBuffer();
      for (const [at, tally] of tallies.entries()) {
        const { mean, plain } = await lossOf(files[at] as Buffer, exact);
        assert(at > 0 || (mean <= MOST_MEAN_ERROR && plain <= 0.001), `Our loss would show: ${mean}, ${plain}.`);
        tally.kilobytes += (files[at] as Buffer).length / 1000 / inputs.length;
        tally.error += mean / inputs.length;
      }
    },
  });
  for (const [at, { name, kilobytes, error }] of tallies.entries())
    note(
      'picture',
      `${name} (${library}): ${times[at]?.toFixed(1)} ms, ${kilobytes.toFixed(0)} kB, error ${error.toFixed(2)}`,
    );
  // The quickest counts even if its pictures are worse or larger than ours.
  const [own = 0, ...theirs] = times;
  return [rowOf('picture', own, Math.min(...theirs), 'ms')];
}
