import { type Board, cellsBeside, type Edge } from '../../../engine/board/board.js';
import { cellAt } from '../../../engine/board/cells.js';
import { type Dice, pick, shuffled } from '../../../engine/dice/dice.js';
import { Draft, type Rect } from '../../../maps/draft.js';
import { VAULTS } from '../tables.js';
import { ROOMS } from '../wording/labels.js';

const VAULT_SIDE = 4;
const SIZE = { width: VAULTS * VAULT_SIDE, height: 22, floors: 1 };
const LOOPS = 5;

/** L6. Bands from north to south: vaults, a gallery, rooms, halls, rooms, and the entry between two more. */
function layOut(dice: Dice): { name: string; rect: Rect }[] {
  const between = (low: number, high: number) => low + dice.roll(high - low + 1, 'wall') - 1;
  const spare = shuffled(dice, ROOMS.spare, 'room name');
  const band = (y: number, height: number, cuts: number[], names: (string | undefined)[] = []) =>
    [0, ...cuts].map((x, index) => ({
      name: names[index] ?? spare.pop() ?? ROOMS.room,
      rect: { x, y, width: (cuts[index] ?? SIZE.width) - x, height },
    }));
  const thirds = () => [between(5, 7), between(12, 15)];
  const [hall, entry] = [between(10, 12), between(5, 13)];
  return [
    ...band(0, VAULT_SIDE, [4, 8, 12, 16], Array(VAULTS).fill(ROOMS.vault)),
    ...band(4, 2, [], [ROOMS.gallery]),
    ...band(6, hall - 6, thirds()),
    ...band(hall, 2, [between(7, 13)], ROOMS.halls),
    ...band(hall + 2, 16 - hall, thirds()),
    ...band(18, 4, [entry, entry + 2], [undefined, ROOMS.entry]),
  ];
}

/** A bunker whose rooms all join up, with loops enough for a token to slip round the raiders. */
export function generateBunker(dice: Dice): Board {
  const draft = new Draft(SIZE);
  const rooms = layOut(dice);
  const building = draft.addBuilding(ROOMS.bunker, 'bunker');
  for (const { name, rect } of rooms) draft.addRoom(name, building, rect);
  const walls = rooms.map(({ rect }) => [...draft.side(rect, 'south'), ...draft.side(rect, 'east')]);
  const roomOf = (wall: Edge) =>
    draft.rooms.findIndex(({ cells }) => cells.includes(cellsBeside(draft, wall)[1] ?? (-1 as never)));
  const joins = walls.flatMap((own, from) =>
    rooms.flatMap((_, to) => {
      const shared = own.filter((wall) => roomOf(wall) === to);
      return shared.length >= 2
        ? [{ from, to, door: pick(dice, shared.length > 2 ? shared.slice(1, -1) : shared, 'door') }]
        : [];
    }),
  );
  for (const { from, to, door } of joins) if (from < VAULTS && to === VAULTS) draft.edges[door] = 'locked';

  let groups = rooms.map((_, index) => index);
  let loops = LOOPS;
  for (const { from, to, door } of shuffled(
    dice,
    joins.filter(({ from }) => from >= VAULTS),
    'door',
  )) {
    const [kept, merged] = [groups[from] ?? 0, groups[to]];
    if (kept === merged && loops-- <= 0) continue;
    draft.edges[door] = 'door';
    groups = groups.map((group) => (group === merged ? kept : group));
  }
  for (const { name, rect } of rooms) {
    const inner = draft.cells({ x: rect.x + 1, y: rect.y + 1, width: rect.width - 2, height: rect.height - 2 });
    if (name === ROOMS.entry) draft.marks.push({ kind: 'start', cell: cellAt(draft, rect.x, SIZE.height - 1) });
    if (name !== ROOMS.vault)
      for (const cell of shuffled(dice, inner, 'furniture').slice(0, 3)) draft.ground[cell] = 'furniture';
  }
  return draft.finish(ROOMS.plan);
}
