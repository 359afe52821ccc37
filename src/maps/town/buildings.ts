import { type Barrier, cellsBeside, type Edge } from '../../engine/board/board.js';
import type { Cell } from '../../engine/board/cells.js';
import { type Draft, SIDES, type Side } from '../draft.js';
import type { Kind } from './kinds.js';
import type { Plot } from './plot.js';
import type { Random } from './random.js';

/** A room, and the side on which its door leads toward the way in. */
interface Room {
  readonly plot: Plot;
  readonly door: Side;
}

function planRooms(random: Random, shell: Plot, plan: Kind['plan']): Room[] {
  const { width, depth, front } = shell;
  if (plan === 'corridor' && width >= 7) {
    const corridor = width >= 10 ? 2 : 1;
    const wing = (width - corridor) >> 1;
    const [left, middle, right] = shell.slices([wing, corridor, width - wing - corridor]) as [Plot, Plot, Plot];
    const wingRooms = (plot: Plot, door: Side) =>
      plot
        .facing(door)
        .slices(random.shares(depth, 3, 2))
        .map((room) => ({ plot: room.facing(front), door }));
    return [{ plot: middle, door: front }, ...wingRooms(left, shell.right), ...wingRooms(right, shell.left)];
  }
  if (depth < 4) return [{ plot: shell, door: front }];
  const behind = plan === 'home' ? depth >> 1 : depth >= 9 ? 3 : 2;
  const backRooms = shell.band(depth - behind).slices(random.shares(width, plan === 'home' ? 3 : 4, 2));
  return [shell.band(0, depth - behind), ...backRooms].map((plot) => ({ plot, door: front }));
}

function furnitureOf(draft: Draft, random: Random, room: Plot, pattern: Kind['furniture']): Cell[] {
  const cells: Cell[] = [];
  for (let across = 0; across < room.width; across++) {
    for (let back = 0; back < room.depth; back++) {
      const byWall = across === 0 || across === room.width - 1;
      const isInner = back > 0 && back < room.depth - 1;
      const stands = {
        aisles: isInner && across % 2 === 1 && !byWall && back % 5 !== 0,
        tables: isInner && back % 2 === 1 && across % 3 === 1,
        benches: isInner && back % 2 === 1 && across !== room.width >> 1,
        corners: byWall && !isInner && room.width > 1 && random.chance(room.width * room.depth > 6 ? 45 : 25),
      }[pattern ?? 'corners'];
      if (stands) cells.push(...draft.cells(room.part(across, back, 1, 1).rect));
    }
  }
  return cells;
}

/** Draws a building whose front door is unlocked and leads to every room. Returns that door's place along the front. */
export function build(draft: Draft, random: Random, shell: Plot, id: string, name: string, kind: Kind): number {
  const building = draft.addBuilding(name, id);
  const rooms = planRooms(random, shell, kind.plan);
  const [main, ...others] = kind.rooms;
  for (const [index, { plot }] of rooms.entries()) {
    draft.addRoom(index === 0 ? main : (others[(index - 1) % others.length] ?? main), building, plot.rect);
  }
  const doorways = new Set<Cell>();
  const cut = (edge: Edge, barrier: Barrier) => {
    draft.edges[edge] = barrier;
    for (const cell of cellsBeside(draft, edge)) doorways.add(cell);
    return edge;
  };
  const [frontDoor] = rooms.map(({ plot, door }) => {
    const edges = plot.edges(draft, door);
    return cut(random.pick(edges.length > 2 ? edges.slice(1, -1) : edges), 'door');
  });
  const rear = (kind.plan === 'corridor' ? rooms[0] : rooms.at(-1))?.plot ?? shell;
  cut(random.pick(rear.edges(draft, shell.rear)), random.chance(35) ? 'locked' : 'door');

  for (const [index, { plot }] of rooms.entries()) {
    if (index === 0 && kind.plan === 'corridor' && rooms.length > 1) continue;
    for (const cell of furnitureOf(draft, random, plot, index === 0 ? kind.furniture : undefined)) {
      if (!doorways.has(cell)) draft.ground[cell] = 'furniture';
    }
  }
  const stores = kind.loot > 0 || random.chance(25) ? random.shuffled(rooms.slice(rooms.length > 2 ? 1 : 0)) : [];
  for (const { plot } of stores.slice(0, Math.max(1, kind.loot))) {
    const cell = random.pick(draft.cells(plot.rect));
    draft.ground[cell] = 'floor';
    draft.marks.push({ kind: 'loot', cell, label: name });
  }
  return shell.edges(draft, shell.front).indexOf(frontDoor as Edge);
}

/** Once every building stands: windows go where a wall looks outdoors, and doors that lead nowhere are bricked up. */
export function glaze(draft: Draft, random: Random, shell: Plot, kind: Kind, isIndoors: (cell: Cell) => boolean): void {
  for (const side of SIDES) {
    const isShopFront = side === shell.front && kind.plan === 'hall' && kind.setting !== 'yard';
    const every = kind.setting === 'yard' ? 4 : side === shell.front ? 2 : 3;
    const first = random.between(0, every - 1);
    for (const [index, edge] of shell.edges(draft, side).entries()) {
      const cells = cellsBeside(draft, edge);
      const isEnd = index === 0 || index === (side === shell.front ? shell.width - 1 : -1);
      if (cells.length < 2 || cells.every(isIndoors)) draft.edges[edge] = 'wall';
      else if (draft.edges[edge] === 'wall' && (isShopFront ? !isEnd : index % every === first))
        draft.edges[edge] = 'window';
    }
  }
}
