import { unzipSync } from 'node:zlib';
import { z } from 'zod';
import { memoised } from '../engine/memo.js';
import { Refusal } from '../engine/refusal.js';
import { MAP_LIMITS, shortName } from './limits.js';
import { listOf, shaped } from './shape.js';
import { collides, type Properties } from './tiled-names.js';
import { boxOf, type Point } from './tracing.js';
import { unzstd } from './zstd.js';

const pixels = z.number().min(-1e9).max(1e9);
const points = listOf(z.object({ x: pixels, y: pixels })).optional();
/** Before Tiled 1.2 they were one object. */
const properties = z
  .union([
    listOf(z.object({ name: z.string(), value: z.unknown().optional() })),
    z.record(z.string(), z.unknown()).transform((all) => Object.entries(all).map(([name, value]) => ({ name, value }))),
  ])
  .default([]);
const objectSchema = z.object({
  properties,
  visible: z.boolean().default(true),
  text: z.unknown().optional(),
  name: z.string().default(''),
  /** Tiled 1.9 alone saved an object's class as `class`. */
  type: z.string().optional(),
  class: z.string().optional(),
  x: pixels,
  y: pixels,
  width: pixels.default(0),
  height: pixels.default(0),
  rotation: pixels.default(0),
  gid: z.number().optional(),
  ellipse: z.boolean().optional(),
  polygon: points,
  polyline: points,
  template: z.string().optional(),
});
const tiles = z.union([z.string(), listOf(z.number())]);
const chunkSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
  data: tiles,
});
const layerSchema = z.object({
  properties,
  visible: z.boolean().default(true),
  class: z.string().default(''),
  name: z.string().default(''),
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  compression: z.enum(['', 'zlib', 'gzip', 'zstd']).default(''),
  data: tiles.optional(),
  chunks: listOf(chunkSchema).optional(),
  objects: listOf(objectSchema).default([]),
  layers: z.array(z.unknown()).optional(),
});
const groupSchema = z.object({ layers: listOf(layerSchema) });
const tileSchema = z.object({
  id: z.int(),
  properties,
  objectgroup: z.object({ objects: listOf(objectSchema).default([]) }).optional(),
});
const tilesetSchema = z.object({
  firstgid: z.int().default(1),
  source: z.string().optional(),
  tilewidth: pixels.optional(),
  tileheight: pixels.optional(),
  objectalignment: z.string().default('unspecified'),
  tiles: z.preprocess((tiles) => (Array.isArray(tiles) ? tiles : []), listOf(tileSchema)).default([]),
  /** Where Tiled kept them before 1.2. */
  tileproperties: z.record(z.string(), properties).default({}),
});
export const tiledSchema = z.object({
  tilesets: listOf(tilesetSchema).default([]),
  orientation: z.string().default('orthogonal'),
  infinite: z.boolean().default(false),
  width: z.int(),
  height: z.int(),
  tilewidth: z.number().min(1),
  tileheight: z.number().min(1),
  layers: z.array(z.unknown()),
});
type TiledMap = z.infer<typeof tiledSchema>;
type RawLayer = z.infer<typeof layerSchema>;

/** A tile or an object, measured in cells. */
export interface Shape {
  readonly form: 'tile' | 'line' | 'area';
  readonly path: readonly Point[];
  readonly name: string;
  readonly kind: string;
  readonly properties: Properties;
  readonly isHidden: boolean;
  /** Its tileset says that it collides. */
  readonly isSolid: boolean;
  /** Its role comes from a usual name, and not from one of ours. */
  readonly isGuess?: boolean;
}

export interface Layer {
  readonly name: string;
  /** Its name, fit to show, and numbered if another has the same. */
  readonly label: string;
  readonly kind: string;
  /** The names of the groups that it is in, the nearest first. */
  readonly groups: readonly string[];
  readonly properties: Properties;
  readonly isHidden: boolean;
  /** It has no objects, and no tile in the map collides. */
  readonly isPlainTiles: boolean;
  /** How many of its objects have their shape in another file. */
  readonly templated: number;
  readonly floor: number;
  /** Decoded only for a layer that means something. */
  readonly shapes: () => Shape[];
}

const DEEPEST = 10;
const MOST_LAYERS = 500;

const UNPACKING_MS = 1_500;
/** The rest of a tile's number says how it is flipped. */
const TILE_BITS = 0x0fffffff;
/** A tile is solid if its collision shapes cover this much of it. */
const SOLID_SHARE = 0.4;

type RawObject = z.infer<typeof objectSchema>;

function solidTilesOf(map: TiledMap): Set<number> {
  const solid = map.tilesets.flatMap(({ firstgid, tiles, tileproperties, tilewidth, tileheight }) => {
    const whole = (tilewidth ?? map.tilewidth) * (tileheight ?? map.tileheight);
    const covered = (objects: RawObject[] = []) =>
      objects.map((object) => boxOf(outlineOf(object))).reduce((area, { width, height }) => area + width * height, 0);
    return [
      ...tiles.filter((tile) => collides(tile.properties) || covered(tile.objectgroup?.objects) >= whole * SOLID_SHARE),
      ...Object.entries(tileproperties).flatMap(([id, own]) => (collides(own) ? { id: Number(id) } : [])),
    ].map(({ id }) => firstgid + id);
  });
  return new Set(solid);
}

function unpack(layer: RawLayer, text: string, bytes: number, deadline: number): Buffer {
  const packed = Buffer.from(text, 'base64');
  try {
    if (layer.compression === 'zstd') return unzstd(packed, bytes, deadline);
    return layer.compression ? unzipSync(packed, { maxOutputLength: bytes }) : packed;
  } catch {
    throw new Refusal(`The tiles of the layer "${layer.name.slice(0, 40)}" are damaged, or more than its size allows.`);
  }
}

function tilesOf(
  layer: RawLayer,
  { x, y, width, height, data }: z.infer<typeof chunkSchema>,
  offset: Point,
  deadline: number,
  solid: ReadonlySet<number>,
): Shape[] {
  const count = width * height;
  const bytes = typeof data === 'string' ? unpack(layer, data, count * 4, deadline) : undefined;
  const found = bytes ? bytes.length / 4 : data.length;
  if (found !== count)
    throw new Refusal(
      `The layer "${layer.name.slice(0, 40)}" has ${found} tiles where ${width}×${height} needs ${count}.`,
    );
  const shapes: Shape[] = [];
  for (let at = 0; at < count; at++) {
    const tile = (bytes ? bytes.readUInt32LE(at * 4) : Number(data[at])) & TILE_BITS;
    if (!tile) continue;
    const centre = { x: x + (at % width) + 0.5 + offset.x, y: y + Math.floor(at / width) + 0.5 + offset.y };
    shapes.push({
      form: 'tile',
      path: [centre],
      name: '',
      kind: '',
      properties: [],
      isHidden: false,
      isSolid: solid.has(tile),
    });
  }
  return shapes;
}

function outlineOf(object: RawObject): Point[] {
  const { width, height, polygon, polyline } = object;
  if (polyline ?? polygon) return polyline ?? [...(polygon ?? []), ...(polygon ?? []).slice(0, 1)];
  if (object.ellipse) {
    const angles = Array.from({ length: 65 }, (_, step) => ((step % 64) * Math.PI) / 32);
    return angles.map((angle) => ({ x: (width / 2) * (1 + Math.cos(angle)), y: (height / 2) * (1 + Math.sin(angle)) }));
  }
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
    { x: 0, y: 0 },
  ];
}

/** The point of an object that its position names. A tile placed as an object hangs as its tileset says. */
function anchorOf({ tilesets, orientation }: TiledMap, { gid, width, height }: RawObject): Point {
  if (!gid) return { x: 0, y: 0 };
  const stated = tilesets.findLast(({ firstgid }) => firstgid <= (gid & TILE_BITS))?.objectalignment ?? 'unspecified';
  const alignment = stated !== 'unspecified' ? stated : orientation === 'isometric' ? 'bottomright' : 'bottomleft';
  const along = (near: string, far: string) => (alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5);
  return { x: width * along('left', 'right'), y: height * along('top', 'bottom') };
}

function shapeOf(map: TiledMap, raw: RawObject, offset: Point, solid: ReadonlySet<number>): Shape {
  // On an isometric map both axes are measured in tile heights, and a tile stands on the near corner of its cell.
  const isIsometric = map.orientation === 'isometric';
  const [across, down] = [isIsometric ? map.tileheight : map.tilewidth, map.tileheight];
  const object = raw.gid && (isIsometric || !raw.width) ? { ...raw, width: across, height: down } : raw;
  const [turn, anchor] = [(object.rotation * Math.PI) / 180, anchorOf(map, object)];
  const path = outlineOf(object)
    .map(({ x, y }) => ({ x: x - anchor.x, y: y - anchor.y }))
    .map(({ x, y }) => ({
      x: (object.x + x * Math.cos(turn) - y * Math.sin(turn)) / across + offset.x,
      y: (object.y + x * Math.sin(turn) + y * Math.cos(turn)) / down + offset.y,
    }));
  return {
    form: object.polyline ? 'line' : 'area',
    path,
    name: object.name,
    kind: object.type || object.class || '',
    properties: object.properties,
    isHidden: !object.visible,
    isSolid: solid.has((object.gid ?? 0) & TILE_BITS),
  };
}

const lacksShape = ({ template, width, polygon, polyline }: RawObject) => template && !width && !polygon && !polyline;

/** The layers inside all groups, from the bottom up. */
export function layersOf(map: TiledMap): Layer[] {
  let [tilesLeft, pointsLeft]: [number, number] = [MAP_LIMITS.tiles, MAP_LIMITS.points];
  const deadline = performance.now() + UNPACKING_MS;
  const solid = solidTilesOf(map);
  const shapesOf = (layer: RawLayer, offset: Point) => {
    const chunks =
      layer.chunks ??
      (layer.data !== undefined ? [{ x: 0, y: 0, width: map.width, height: map.height, data: layer.data }] : []);
    const objects = layer.objects
      .filter(({ text }) => text === undefined)
      .map((object) => {
        const shape = shapeOf(map, object, offset, solid);
        pointsLeft -= shape.path.length;
        if (pointsLeft < 0) throw new Refusal(`The objects have over ${MAP_LIMITS.points} points between them.`);
        return shape;
      });
    for (const { width, height } of chunks) tilesLeft -= Math.abs(width * height);
    for (const { form, path } of objects) {
      const { width, height } = boxOf(path);
      if (form === 'area') tilesLeft -= Math.min(MAP_LIMITS.cells, (width + 1) * (height + 1));
    }
    if (tilesLeft < 0) throw new Refusal(`The layers cover over ${MAP_LIMITS.tiles} tiles between them.`);
    return [...chunks.flatMap((chunk) => tilesOf(layer, chunk, offset, deadline, solid)), ...objects];
  };
  let layersLeft = MOST_LAYERS;
  const seen = new Map<string, number>();
  const labelOf = (name: string) => {
    const label = shortName(name) || 'Unnamed';
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return count > 1 ? `${label} #${count}` : label;
  };
  type Around = Pick<Layer, 'groups' | 'floor' | 'isHidden' | 'properties'>;
  const walk = (raw: unknown[], from: Point, around: Around): Layer[] => {
    layersLeft -= raw.length;
    if (layersLeft < 0) throw new Refusal(`The map has over ${MOST_LAYERS} layers.`);
    if (around.groups.length > DEEPEST) throw new Refusal(`Groups of layers can nest ${DEEPEST} deep at most.`);
    return shaped(groupSchema, { layers: raw }, 'Tiled').layers.flatMap((layer): Layer[] | Layer => {
      const { name, objects } = layer;
      const offset = { x: from.x + layer.offsetx / map.tilewidth, y: from.y + layer.offsety / map.tileheight };
      const storey = layer.layers && /^floor[\s_-]*(\d+)$/i.exec(name.trim())?.[1];
      const own = {
        groups: layer.layers ? [storey ? '' : name, ...around.groups] : around.groups,
        floor: Number(storey ?? around.floor),
        // Upper floors are hidden in order to draw the ones below.
        isHidden: around.isHidden || (!layer.visible && !storey),
        properties: [...layer.properties, ...around.properties],
      };
      if (layer.layers) return walk(layer.layers, offset, own);
      return {
        ...own,
        name,
        label: labelOf(name),
        kind: layer.class,
        isPlainTiles: objects.length === 0 && solid.size === 0,
        templated: objects.filter(lacksShape).length,
        shapes: memoised(() => shapesOf(layer, offset)),
      };
    });
  };
  return walk(map.layers, { x: 0, y: 0 }, { groups: [], floor: 0, isHidden: false, properties: [] });
}
