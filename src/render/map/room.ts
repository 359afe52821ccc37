import { type Box, boxOf, overlaps } from '../drawing.js';

/** Boxes are filed by the bands of this many rows that they cross, so that a search looks at few of them. */
const BAND = 64;

class Boxes {
  readonly #bands: Box[][] = [];

  add(box: Box): void {
    for (let band = Math.max(0, Math.floor(box.y / BAND)); band * BAND < box.y + box.height; band++) {
      this.#bands[band] ??= [];
      this.#bands[band]?.push(box);
    }
  }

  meets(box: Box): boolean {
    for (let band = Math.max(0, Math.floor(box.y / BAND)); band * BAND < box.y + box.height; band++) {
      if (this.#bands[band]?.some((other) => overlaps(box, other))) return true;
    }
    return false;
  }
}

/** A box of whole pixels about a point. */
export const boxAbout = (x: number, y: number, width: number, height: number): Box =>
  boxOf(Math.round(x - width / 2), Math.round(y - height / 2), width, height);

/** Shares out a panel among its labels, first come first served, so that none covers a face or another. */
export class Room {
  /** Faces and labels, which nothing may cover. */
  readonly taken = new Boxes();
  /** Figures, things and routes, which are better left clear. */
  readonly busy = new Boxes();
  readonly #painters: (() => void)[] = [];

  constructor(readonly bounds: Box) {}

  #isFree(box: Box): boolean {
    const { x, y, width, height } = this.bounds;
    const isInside = box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height;
    return isInside && !this.taken.meets(box);
  }

  /** The first of `spots` that covers no face or label. */
  free(spots: readonly Box[]): Box | undefined {
    return spots.find((spot) => this.#isFree(spot));
  }

  /** The first that covers nothing at all. */
  clear(spots: readonly Box[]): Box | undefined {
    return spots.find((spot) => !this.busy.meets(spot) && this.#isFree(spot));
  }

  /** Keeps a spot, if there is one, for a label that is painted when all else has been. */
  take(spot: Box | undefined, paint: (spot: Box) => void): Box | undefined {
    if (!spot) return undefined;
    this.taken.add(spot);
    this.#painters.push(() => paint(spot));
    return spot;
  }

  paint(): void {
    for (const paint of this.#painters) paint();
  }
}
