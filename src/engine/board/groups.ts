import { groupBy } from '../lists.js';
import { type Cell, cellCount, cellsWithin, type Size } from './cells.js';

/**
 * Splits items into chains in which each stands within `distance` of another. Groups come in the order of their
 * earliest member, which leads its group (G8). Each item looks only at the cells around it, so the cost is linear.
 */
export function groupsWithin<T>(size: Size, items: readonly T[], cellOf: (item: T) => Cell, distance: number): T[][] {
  const waiting = groupBy(items, cellOf);
  const isWaiting = new Uint8Array(cellCount(size));
  for (const cell of waiting.keys()) isWaiting[cell] = 1;
  const take = (cell: Cell): T[] => {
    const standing = isWaiting[cell] ? (waiting.get(cell) ?? []) : [];
    isWaiting[cell] = 0;
    return standing;
  };
  const groups: T[][] = [];
  for (const first of items) {
    const group = take(cellOf(first));
    // The loop also visits the members that it adds.
    for (const member of group) {
      for (const cell of cellsWithin(size, cellOf(member), distance)) if (isWaiting[cell]) group.push(...take(cell));
    }
    if (group.length > 0) groups.push(group);
  }
  return groups;
}
