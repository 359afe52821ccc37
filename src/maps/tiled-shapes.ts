// How a tile or object of each role is drawn on the board.
import type { Barrier, Ground, Link, Mark } from '../engine/board/board.js';
import { type Cell, shift, xOf, yOf } from '../engine/board/cells.js';
import { Refusal } from '../engine/refusal.js';
import type { Draft } from './draft.js';
import { shortName } from './limits.js';
import { nameBuilding, roomAround } from './rooms.js';
import type { Shape } from './tiled-file.js';
import type { Role } from './tiled-names.js';
import { boxOf, cellsInside, cellUnder, middleOf, type Point, trace, traceOpening } from './tracing.js';

/** Shapes are drawn in rising order of `pass`, so that doors cut walls whichever lies on top in Tiled. */
export interface Brush {
  readonly pass: number;
  /** Gives false for a shape that it could make nothing of. */
  readonly draw: (draft: Draft, shape: Shape, floor: number) => unknown;
}

export const [MARKING, NAMING] = [3, 4];
/** In cells: anything thinner lies between them. */
const THIN = 0.75;

const under = (draft: Draft, { path }: Shape, floor: number) => cellUnder(draft, middleOf(path), floor);

const ground = (kind: Ground): Brush => ({
  pass: 0,
  draw(draft, shape, floor) {
    const inside = shape.form === 'area' ? cellsInside(draft, shape.path, floor) : [];
    for (const cell of inside.length > 0 ? inside : [under(draft, shape, floor)]) {
      if (cell !== undefined) draft.ground[cell] = kind;
    }
  },
});

/** A rectangle thinner than a cell stands for the line down its middle. */
function lineOf({ form, path }: Shape): readonly Point[] {
  const [a, b, c, d] = path;
  if (form !== 'area' || path.length !== 5 || !a || !b || !c || !d) return path;
  const [across, down] = [Math.hypot(a.x - b.x, a.y - b.y), Math.hypot(b.x - c.x, b.y - c.y)];
  if (Math.min(across, down) > THIN) return path;
  return across > down ? [middleOf([a, d]), middleOf([b, c])] : [middleOf([a, b]), middleOf([d, c])];
}

/** Water, trees and cars block the way already, and keep their look. */
function fill(draft: Draft, cells: readonly (Cell | undefined)[], kind: Ground = 'rock'): void {
  for (const cell of cells)
    if (cell !== undefined && !['water', 'tree', 'car', 'rock'].includes(draft.ground[cell] ?? ''))
      draft.ground[cell] = kind;
}

const solid: Brush = {
  pass: 1,
  draw(draft, shape, floor) {
    if (shape.form === 'tile') return fill(draft, [under(draft, shape, floor)]);
    const { width, height } = boxOf(shape.path);
    if (width + height === 0) return false;
    if (shape.form === 'area' && Math.max(width, height) <= THIN)
      return fill(draft, [under(draft, shape, floor)], 'furniture');
    const line = lineOf(shape);
    const inside = shape.form === 'area' && line === shape.path ? cellsInside(draft, line, floor) : [];
    // A shape round most of the map is its boundary.
    const isOutline = inside.length === 0 || inside.length > draft.width * draft.height * 0.6;
    return isOutline ? trace(draft, line, 'wall', floor) : fill(draft, inside);
  },
};

const wall = (barrier: Barrier): Brush => ({
  pass: 1,
  draw(draft, shape, floor) {
    if (shape.form !== 'tile') return trace(draft, lineOf(shape), barrier, floor);
    if (barrier === 'wall') return ground('rock').draw(draft, shape, floor);
    const cell = under(draft, shape, floor);
    if (cell === undefined) return false;
    return draft.outline({ x: xOf(draft, cell), y: yOf(draft, cell), width: 1, height: 1, floor }, barrier);
  },
});

const opening = (barrier: Barrier): Brush => ({
  pass: 2,
  draw(draft, shape, floor) {
    const { width, height } = boxOf(shape.path);
    const cell = under(draft, shape, floor);
    const isRock = (dx: number) => cell !== undefined && draft.ground[shift(draft, cell, dx, 0) ?? cell] === 'rock';
    const isLikeTile = shape.form === 'tile' || (isRock(0) && Math.max(width, height) <= 1);
    if (!isLikeTile) return traceOpening(draft, lineOf(shape), barrier, floor);
    if (cell === undefined) return false;
    if (isRock(0)) draft.ground[cell] = 'pavement';
    const side = isRock(-1) || isRock(1) ? 'north' : 'west';
    draft.edges[draft.edge(xOf(draft, cell), yOf(draft, cell), side, floor)] = barrier;
    return true;
  },
});

const mark = (kind: Mark['kind']): Brush => ({
  pass: MARKING,
  draw(draft, shape, floor) {
    const [cell, label] = [under(draft, shape, floor), shortName(shape.name)];
    if (shape.isGuess) return cell !== undefined && draft.marks.push({ kind, cell, isGuess: true });
    if (cell === undefined) throw new Refusal(`An object${label && ` named "${label}"`} lies outside the map.`);
    return draft.marks.push({ kind, cell, ...(label && { label }) });
  },
});

const link = (kind: Link['kind']): Brush => ({
  pass: MARKING,
  draw(draft, shape, floor) {
    const [from, to] = [floor, floor + 1].map((level) => under(draft, shape, level));
    return from !== undefined && to !== undefined && floor + 1 < draft.floors && draft.links.push({ kind, from, to });
  },
});

const naming = (name: (draft: Draft, cell: Cell, shape: Shape) => unknown): Brush => ({
  pass: NAMING,
  draw(draft, shape, floor) {
    const cell = under(draft, shape, floor);
    return cell !== undefined && draft.rooms.some(({ cells }) => cells.includes(cell)) && name(draft, cell, shape);
  },
});

const BRUSHES: Record<Role, Brush> = {
  solid,
  walls: wall('wall'),
  fences: wall('fence'),
  'tall fences': wall('tallFence'),
  doors: opening('door'),
  'locked doors': opening('locked'),
  windows: opening('window'),
  pavement: ground('pavement'),
  road: ground('road'),
  grass: ground('grass'),
  floor: ground('floor'),
  roof: ground('roof'),
  cars: ground('car'),
  trees: ground('tree'),
  rubble: ground('rubble'),
  furniture: ground('furniture'),
  water: ground('water'),
  rock: ground('rock'),
  air: ground('air'),
  entries: mark('entry'),
  start: mark('start'),
  objective: mark('objective'),
  loot: mark('loot'),
  stairs: link('stairs'),
  ladders: link('ladder'),
  lifts: link('lift'),
  escalators: link('escalator'),
  buildings: naming((draft, cell, { kind, name }) => nameBuilding(draft, cell, kind || 'building', name)),
  rooms: naming((draft, cell, { name }) => Object.assign(roomAround(draft, cell), { name: shortName(name) || 'Room' })),
};

/** Tiles cannot name a building or a room: they are its outside, or its floor. */
export function brushFor(role: Role, { form }: Shape): Brush {
  if (form === 'tile' && role === 'buildings') return solid;
  return BRUSHES[form === 'tile' && role === 'rooms' ? 'floor' : role];
}
