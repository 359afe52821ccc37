import { type Barrier, type Board, GROUNDS, type Ground, type Link, type Mark } from '../engine/board/board.js';
import { cellName } from '../engine/board/cell-names.js';
import { type Cell, floorOf, shift, xOf, yOf } from '../engine/board/cells.js';
import { Refusal } from '../engine/refusal.js';
import { Draft } from './draft.js';
import { checkMarks, checkSize, shortName } from './limits.js';
import { findRooms, nameBuilding, roomAround } from './rooms.js';
import { shaped } from './shape.js';
import { layersOf, type Shape, tiledSchema } from './tiled-file.js';
import { boxOf, cellsInside, cellUnder, middleOf, type Point, trace, traceOpening } from './tracing.js';

/** Layers are drawn in rising order of `pass`, so that doors cut walls whichever lies on top in Tiled. */
interface Meaning {
  readonly pass: number;
  readonly draw: (draft: Draft, shape: Shape, floor: number) => void;
}

const [MARKING, NAMING] = [3, 4];

function cellOf(draft: Draft, { path, name }: Shape, floor: number): Cell {
  const cell = cellUnder(draft, middleOf(path), floor);
  if (cell === undefined)
    throw new Refusal(`An object${name ? ` named "${shortName(name)}"` : ''} lies outside the map.`);
  return cell;
}

const ground = (kind: Ground): Meaning => ({
  pass: 0,
  draw(draft, { form, path }, floor) {
    const inside = form === 'area' ? cellsInside(draft, path, floor) : [];
    for (const cell of inside.length > 0 ? inside : [cellUnder(draft, middleOf(path), floor)]) {
      if (cell !== undefined) draft.ground[cell] = kind;
    }
  },
});

/** A rectangle thinner than a cell stands for the line down its middle. */
function lineOf({ form, path }: Shape): readonly Point[] {
  const [a, b, c, d] = path;
  if (form !== 'area' || path.length !== 5 || !a || !b || !c || !d) return path;
  const [across, down] = [Math.hypot(a.x - b.x, a.y - b.y), Math.hypot(b.x - c.x, b.y - c.y)];
  if (Math.min(across, down) > 0.75) return path;
  return across > down ? [middleOf([a, d]), middleOf([b, c])] : [middleOf([a, b]), middleOf([d, c])];
}

const wall = (barrier: Barrier): Meaning => ({
  pass: 1,
  draw(draft, shape, floor) {
    if (shape.form !== 'tile') trace(draft, lineOf(shape), barrier, floor);
    else if (barrier === 'wall') ground('rock').draw(draft, shape, floor);
    else throw new Refusal('Fences run between cells, so draw them as lines on an object layer.');
  },
});

const opening = (barrier: Barrier): Meaning => ({
  pass: 2,
  draw(draft, shape, floor) {
    if (shape.form !== 'tile') return traceOpening(draft, lineOf(shape), barrier, floor);
    const cell = cellOf(draft, shape, floor);
    const isRock = (dx: number) => draft.ground[shift(draft, cell, dx, 0) ?? cell] === 'rock';
    if (draft.ground[cell] === 'rock') draft.ground[cell] = 'pavement';
    draft.edges[draft.edge(xOf(draft, cell), yOf(draft, cell), isRock(-1) || isRock(1) ? 'north' : 'west', floor)] =
      barrier;
  },
});

const mark = (kind: Mark['kind']): Meaning => ({
  pass: MARKING,
  draw: (draft, shape, floor) =>
    draft.marks.push({
      kind,
      cell: cellOf(draft, shape, floor),
      ...(shape.name ? { label: shortName(shape.name) } : {}),
    }),
});

const link = (kind: Link['kind']): Meaning => ({
  pass: MARKING,
  draw(draft, shape, floor) {
    const from = cellOf(draft, shape, floor);
    if (floorOf(draft, from) + 1 === draft.floors) {
      throw new Refusal(
        `The ${kind} at ${cellName(draft, from)} must lead up to a group of layers named "floor ${floor + 1}".`,
      );
    }
    draft.links.push({ kind, from, to: cellOf(draft, shape, floor + 1) });
  },
});

const MEANINGS = new Map<string, Meaning>(
  Object.entries({
    ...Object.fromEntries(Object.keys(GROUNDS).map((kind) => [kind, ground(kind as Ground)])),
    wall: wall('wall'),
    fence: wall('fence'),
    tallfence: wall('tallFence'),
    door: opening('door'),
    lockeddoor: opening('locked'),
    window: opening('window'),
    entry: mark('entry'),
    entries: mark('entry'),
    start: mark('start'),
    objective: mark('objective'),
    loot: mark('loot'),
    stair: link('stairs'),
    ladder: link('ladder'),
    lift: link('lift'),
    escalator: link('escalator'),
    building: {
      pass: NAMING,
      draw: (draft, shape, floor) =>
        nameBuilding(draft, cellOf(draft, shape, floor), shape.kind || 'building', shape.name),
    },
    room: {
      pass: NAMING,
      draw(draft, shape, floor) {
        roomAround(draft, cellOf(draft, shape, floor)).name = shortName(shape.name) || 'Room';
      },
    },
  } satisfies Record<string, Meaning>),
);

/** An infinite map is cut to what is drawn on it. */
function boundsOf(shapes: readonly Shape[]) {
  const box = boxOf(shapes.flatMap(({ path }) => path));
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  return { x, y, width: Math.ceil(box.x + box.width) - x, height: Math.ceil(box.y + box.height) - y };
}

export function readTiled(json: unknown, name: string): Board {
  const map = shaped(tiledSchema, json, 'Tiled');
  if (map.orientation !== 'orthogonal')
    throw new Refusal(`The map is ${shortName(map.orientation)}; the game needs an orthogonal (square) grid.`);
  if (!map.infinite) checkSize({ ...map, floors: 1 });
  const layers = layersOf(map).flatMap((layer) => {
    const meaning = MEANINGS.get(layer.name) ?? MEANINGS.get(layer.name.replace(/s$/, ''));
    return meaning ? [{ ...meaning, floor: layer.floor, shapes: layer.shapes() }] : [];
  });
  if (layers.length === 0) {
    throw new Refusal(
      'No layer has a name that the game knows, such as walls, doors, floor, road, grass, trees or water.',
    );
  }
  checkMarks(layers.reduce((count, { pass, shapes }) => count + (pass >= MARKING ? shapes.length : 0), 0));
  const bounds = map.infinite ? boundsOf(layers.flatMap(({ shapes }) => shapes)) : { ...map, x: 0, y: 0 };
  const draft = new Draft(
    checkSize({ ...bounds, floors: layers.reduce((floors, { floor }) => Math.max(floors, floor + 1), 1) }),
  );
  for (let pass = 0; pass <= NAMING; pass++) {
    if (pass === NAMING) findRooms(draft);
    for (const { draw, floor, shapes } of layers.filter((layer) => layer.pass === pass)) {
      for (const shape of shapes) {
        draw(draft, { ...shape, path: shape.path.map(({ x, y }) => ({ x: x - bounds.x, y: y - bounds.y })) }, floor);
      }
    }
  }
  return draft.finish(name);
}
