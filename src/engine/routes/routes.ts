import type { Cell } from '../board/cells.js';
import { Field, type Search } from './field.js';
import { offsetsOn, type Ways } from './ways.js';

export type { Field };

export interface Stride {
  readonly to: Cell;
  /** In inches. */
  readonly cost: number;
}

/** What it costs to get from `sources` to each cell. */
export const fieldFrom = (ways: Ways, sources: Iterable<Cell>, search: Search = {}): Field =>
  new Field(ways, [...sources], search, false);

/** What it costs to get from each cell to the nearest of `goals`. */
export const fieldToward = (ways: Ways, goals: Iterable<Cell>, search: Search = {}): Field =>
  new Field(ways, [...goals], search, true);

/** G4: whoever may move at all may take one step on open ground, even a diagonal one. */
export const allowance = (move: number): number => (move > 0 ? Math.max(move, 1.5) : 0);

/** Where a figure can get to with `move` inches. */
export const reach = (ways: Ways, from: Cell, move: number, blocked: Iterable<Cell> = []): Field =>
  fieldFrom(ways, [from], { limit: allowance(move), blocked });

export function stepsFrom({ steps, links, board }: Ways, cell: Cell): Stride[] {
  const found: Stride[] = [];
  const offsets = offsetsOn(board);
  for (let direction = 0; direction < 8; direction++) {
    const halves = steps[cell * 8 + direction];
    const to = cell + (offsets[direction] as number);
    if (halves) found.push({ to: to as Cell, cost: halves / 2 });
  }
  for (const { to, cost } of links.get(cell) ?? []) found.push({ to, cost: cost / 2 });
  return found;
}

/** The first step of the shortest way down a `fieldToward`, among the steps that `allows` lets by. */
export function stepDown(ways: Ways, field: Field, from: Cell, allows: (step: Stride) => boolean): Stride | undefined {
  const here = field.at(from);
  let best: Stride | undefined;
  let shortest = Infinity;
  for (const step of stepsFrom(ways, from)) {
    const there = field.at(step.to);
    if (there < here && there + step.cost < shortest && allows(step)) {
      best = step;
      shortest = there + step.cost;
    }
  }
  return best;
}

export interface Pursuit {
  readonly move: number;
  readonly isFree: (cell: Cell) => boolean;
  /** Ends the move early, as on making contact. */
  readonly stopsAt?: (cell: Cell) => boolean;
}

/** The cells that a figure walks, its own first, going down a `fieldToward` and round whoever is in the way. */
export function pursue(ways: Ways, field: Field, from: Cell, { move, isFree, stopsAt }: Pursuit): Cell[] {
  const path = [from];
  let left = allowance(move);
  const allows = ({ to, cost }: Stride) => cost <= left && isFree(to);
  for (let at = from; !stopsAt?.(at); ) {
    const step = stepDown(ways, field, at, allows);
    if (!step) break;
    at = step.to;
    left -= step.cost;
    path.push(at);
  }
  return path;
}

/** Up to `count` free cells, the nearest on foot to `around` first: where a crowd can stand. */
export function freeCellsNear(ways: Ways, around: Cell, count: number, isFree: (cell: Cell) => boolean): Cell[] {
  const within = (limit: number) => fieldFrom(ways, [around], { limit }).cells().filter(isFree);
  const close = within(3 + Math.sqrt(count));
  return (close.length >= count ? close : within(Infinity)).slice(0, count);
}
