/** Pixels as places in a palette of RGB bytes. */
interface Indexed {
  readonly palette: Uint8Array;
  readonly indices: Uint8Array;
}

/** One place is left over, for a GIF's clear colour. */
const MOST_COLOURS = 255;
/** A colour earns a place while its weight times its squared distance from the palette is above this. */
const NOTICEABLE = 19_000;
/** A squared distance that does not show on the thin edges of things. */
const CLOSE_ENOUGH = 1500;

/** Colours that agree in their top five or six bits share a bucket. */
const bucketOf = (pixel: number) => ((pixel >> 3) & 0x1f) | ((pixel >> 5) & 0x7e0) | ((pixel >> 8) & 0xf800);

const counts = new Int32Array(1 << 16);
const longest = new Int32Array(1 << 16);
const typical = new Int32Array(1 << 16);
const places = new Uint8Array(1 << 16);

/** Runs of one colour, row by row: each holds its length above its bucket's 16 bits. */
let runs = new Uint32Array(0);
let lent = new Uint8Array(0);

/** Counts pixels by bucket. A bucket stands for the colour of its longest run, which keeps flat colours exact. */
function census(pixels: Int32Array, width: number): number[] {
  if (runs.length < pixels.length) runs = new Uint32Array(pixels.length);
  const [found, buckets] = [runs, [] as number[]];
  counts.fill(0);
  for (let row = 0, run = 0; row < pixels.length; row += width) {
    for (let at = row, end = row + width; at < end; ) {
      const first = at;
      const pixel = pixels[at++] as number;
      while (at < end && pixels[at] === pixel) at++;
      const bucket = bucketOf(pixel);
      const length = at - first;
      found[run++] = (length << 16) | bucket;
      if (counts[bucket] === 0) {
        buckets.push(bucket);
        longest[bucket] = 0;
      }
      counts[bucket] = (counts[bucket] as number) + length;
      if (length > (longest[bucket] as number)) {
        longest[bucket] = length;
        typical[bucket] = pixel;
      }
    }
  }
  return buckets;
}

/** Takes, again and again, the colour that the palette so far serves worst. */
function choose(buckets: readonly number[]): Uint8Array {
  const colours = new Int32Array(buckets.map((bucket) => typical[bucket] as number));
  const weights = new Float32Array(buckets.map((bucket) => (counts[bucket] as number) ** 0.62));
  const errors = new Int32Array(buckets.length).fill(1 << 30);
  const palette: number[] = [];
  for (let place = 0, worst = 0, open = buckets.length; worst >= 0 && place < MOST_COLOURS; place++) {
    const chosen = colours[worst] as number;
    const [red, green, blue] = [chosen & 255, (chosen >> 8) & 255, (chosen >> 16) & 255];
    palette.push(red, green, blue);
    worst = -1;
    for (let index = 0, most = NOTICEABLE; index < open; index++) {
      const colour = colours[index] as number;
      const r = (colour & 255) - red;
      const g = ((colour >> 8) & 255) - green;
      const b = ((colour >> 16) & 255) - blue;
      // A change of hue shows more than one of brightness, which is all that the soft edges of things differ by.
      const error = r * r + 2 * g * g + b * b + 6 * (r - g) * (r - g) + 3 * (g - b) * (g - b);
      if (error < (errors[index] as number)) {
        errors[index] = error;
        places[bucketOf(colour)] = place;
        if (error < CLOSE_ENOUGH && error * (weights[index] as number) <= NOTICEABLE) {
          // It is well served, and need not be looked at again.
          colours[index] = colours[--open] as number;
          weights[index] = weights[open] as number;
          errors[index--] = errors[open] as number;
          continue;
        }
      }
      const harm = (errors[index] as number) * (weights[index] as number);
      if (harm > most) {
        most = harm;
        worst = index;
      }
    }
  }
  return Uint8Array.from(palette);
}

function placesOf(width: number, height: number, gap: number): Uint8Array {
  const length = (width + gap) * height;
  if (lent.length < length + 3) lent = new Uint8Array(length + 3);
  const [found, indices] = [runs, lent.fill(0, 0, gap)];
  const words = new DataView(indices.buffer);
  for (let row = 0, run = 0; row < height; row++) {
    const end = (row + 1) * (width + gap);
    for (let to = end - width; to < end; ) {
      const entry = found[run++] as number;
      const four = Math.imul(places[entry & 0xffff] as number, 0x01010101);
      const next = to + (entry >>> 16);
      // Four at a time: the next run, or the line below, writes over any excess.
      for (; to < next; to += 4) words.setInt32(to, four, true);
      to = next;
    }
    indices.fill(0, end, end + gap);
  }
  return indices.subarray(0, length);
}

/** Reduces flat-coloured art to a palette, without dithering. Each row starts with `gap` zeros. The next call reuses `indices`. */
export function toIndexed(pixels: Int32Array, width: number, gap = 0): Indexed {
  const palette = choose(census(pixels, width));
  return { palette, indices: placesOf(width, pixels.length / width, gap) };
}
