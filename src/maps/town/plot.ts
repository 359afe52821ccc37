import type { Edge } from '../../engine/board/board.js';
import { type Draft, type Rect, SIDES, type Side } from '../draft.js';

export const opposite = (side: Side): Side => SIDES[SIDES.indexOf(side) ^ 2] as Side;
export const isLevel = (side: Side): boolean => side === 'north' || side === 'south';

/** A piece of land seen from its street: `across` runs from its left, and `back` away from the street. */
export class Plot {
  readonly width: number;
  readonly depth: number;
  readonly left: Side;

  constructor(
    readonly rect: Rect,
    readonly front: Side,
  ) {
    [this.width, this.depth] = isLevel(front) ? [rect.width, rect.height] : [rect.height, rect.width];
    this.left = isLevel(front) ? 'west' : 'north';
  }

  get rear(): Side {
    return opposite(this.front);
  }

  get right(): Side {
    return opposite(this.left);
  }

  part(across: number, back: number, width: number, depth: number): Plot {
    const { x, y } = this.rect;
    const inward = this.front === 'north' || this.front === 'west' ? back : this.depth - back - depth;
    const rect = isLevel(this.front)
      ? { x: x + across, y: y + inward, width, height: depth }
      : { x: x + inward, y: y + across, width: depth, height: width };
    return new Plot(rect, this.front);
  }

  /** Where a `part` lies. */
  placeOf({ rect, depth }: Plot): { across: number; back: number } {
    const [dx, dy] = [rect.x - this.rect.x, rect.y - this.rect.y];
    const [across, inward] = isLevel(this.front) ? [dx, dy] : [dy, dx];
    return { across, back: this.front === 'north' || this.front === 'west' ? inward : this.depth - inward - depth };
  }

  /** A strip of the whole width. */
  band(back: number, depth = this.depth - back): Plot {
    return this.part(0, back, this.width, depth);
  }

  /** Strips of the whole depth, side by side. */
  slices(widths: readonly number[]): Plot[] {
    let across = 0;
    return widths.map((width) => {
      across += width;
      return this.part(across - width, 0, width, this.depth);
    });
  }

  facing(side: Side): Plot {
    return new Plot(this.rect, side);
  }

  edges(draft: Draft, side: Side): Edge[] {
    return draft.side(this.rect, side);
  }
}
