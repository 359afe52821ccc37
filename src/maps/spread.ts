import { type Cell, range, type Size } from '../engine/board/cells.js';
import { lowest } from '../engine/lists.js';

/** Up to `count` of `choices`, each as far as can be from those `taken` and from the others. */
export function spreadOut(size: Size, choices: readonly Cell[], taken: readonly Cell[], count: number): Cell[] {
  const gaps = new Map(choices.map((cell) => [cell, Number.MAX_VALUE]));
  const take = (cell: Cell) => {
    gaps.delete(cell);
    for (const [other, gap] of gaps) gaps.set(other, Math.min(gap, range(size, cell, other)));
  };
  taken.forEach(take);
  const chosen: Cell[] = [];
  while (chosen.length < count) {
    const [cell] = lowest(gaps, ([, gap]) => -gap) ?? [];
    if (cell === undefined) break;
    chosen.push(cell);
    take(cell);
  }
  return chosen;
}
