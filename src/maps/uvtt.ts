import { z } from 'zod';
import { type Board, cellsBeside, type Edge } from '../engine/board/board.js';
import { allCells } from '../engine/board/cells.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { Draft } from './draft.js';
import { MAP_LIMITS, shortName } from './limits.js';
import { isWayOff } from './marks.js';
import { backdropOf, sizeCovering } from './picture.js';
import { areasOf, findRooms } from './rooms.js';
import { listOf, shaped } from './shape.js';
import { readTextMap } from './text.js';
import { edgesAlong, type Point, trace, traceOpening } from './tracing.js';

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
const paths = listOf(listOf(point)).nullish();

/** Everything is measured in cells, from the corner of the whole drawing, which a cropped export does not show. */
const uvttSchema = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: point }),
  line_of_sight: paths,
  objects_line_of_sight: paths,
  portals: listOf(
    z.object({
      bounds: listOf(point).refine((ends) => ends.length > 1, 'It needs two ends'),
      closed: z.boolean().nullish(),
    }),
  ).nullish(),
  image: z.string().nullish(),
  /** In a file from `deadletter map --save`, the whole board as a text map. */
  deadletter: z.string().optional(),
});

/** Sorts out what the format leaves unsaid: which windows are the only way through, and what is indoors. */
function interpret(draft: Draft, name: string): void {
  const areas = areasOf(draft, allCells(draft));
  const areaAt = new Map(areas.flatMap((cells, area) => cells.map((cell) => [cell, area] as const)));
  const leaders = [...areas.keys()];
  const leaderOf = (area: number) => {
    let at = area;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] as number] as number;
    return at;
  };
  for (const barrier of ['door', 'window']) {
    for (const [edge, standing] of draft.edges.entries()) {
      if (standing !== barrier) continue;
      const [one, other] = cellsBeside(draft, edge as Edge).map((cell) => leaderOf(areaAt.get(cell) ?? 0));
      if (one === undefined || other === undefined || one === other) continue;
      leaders[one] = other;
      draft.edges[edge] = 'door';
    }
  }
  const board = draft.finish(name);
  const isOutdoors = areas.map((cells) => cells.some((cell) => isWayOff(board, cell)));
  const outdoors = new Set(leaders.filter((_, area) => isOutdoors[area]).map(leaderOf));
  const floor = (hasWayOut: boolean) => {
    for (const [area, cells] of areas.entries()) {
      if (isOutdoors[area] || outdoors.has(leaderOf(area)) !== hasWayOut) continue;
      for (const cell of cells) draft.ground[cell] = 'floor';
    }
  };
  // Only what can be entered from outdoors is a building. A cave or a bunker is the table itself, and gets no roof.
  floor(true);
  findRooms(draft);
  floor(false);
}

export async function readUvtt(json: unknown, name: string): Promise<{ board: Board; notes: string[] }> {
  const file = shaped(uvttSchema, json, 'Universal VTT');
  const { map_size: size, map_origin: origin } = file.resolution;
  const extent = { width: size.x, height: size.y };
  const draft = new Draft(sizeCovering(extent));
  const walls = [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])];
  const portals = file.portals ?? [];
  if (
    [...walls, ...portals.map(({ bounds }) => bounds)].reduce((count, path) => count + path.length, 0) >
    MAP_LIMITS.points
  ) {
    throw new Refusal(
      `The walls have over ${MAP_LIMITS.points} points. Simplify the caves or leave out the objects' shadows.`,
    );
  }
  const image = file.image?.replace(/^data:[^,]{0,100},/, '');
  // Base64 has no dots, colons or backslashes.
  const path = image && /[.:\\]/.test(image.slice(0, 2000)) && shortName(image.replace(/.*[\\/]/s, ''));
  const notes = path ? [`The picture is in another file, ${path}, so the game draws the map itself.`] : [];
  const backdrop = image && !path ? { backdrop: await backdropOf(Buffer.from(image, 'base64'), extent) } : {};
  if (file.deadletter) return { board: { ...orThrow(readTextMap(file.deadletter, name)), ...backdrop }, notes };

  const placed = (points: Point[]) => points.map(({ x, y }) => ({ x: x - (origin?.x ?? 0), y: y - (origin?.y ?? 0) }));
  for (const wall of walls) trace(draft, placed(wall), 'wall');
  const linesOf = (isOpen: boolean) =>
    portals.flatMap(({ bounds, closed }) => ((closed === false) === isOpen ? [placed(bounds)] : []));
  // An open portal is a door where the wall leaves a gap for it, and a window where the wall runs on.
  const open = linesOf(true).map((line) => {
    const edges = edgesAlong(draft, line);
    return { line, isWindow: edges.length > 0 && edges.every((edge) => draft.edges[edge] === 'wall') };
  });
  const opened = open.flatMap(({ line, isWindow }) => traceOpening(draft, line, isWindow ? 'window' : 'door'));
  const shut = new Set(linesOf(false).flatMap((line) => traceOpening(draft, line, 'door')));
  interpret(draft, name);
  const ajar = [...new Set(opened)].filter((edge) => draft.edges[edge] === 'door' && !shut.has(edge));
  return { board: { ...draft.finish(name), ...backdrop, ...(ajar.length > 0 && { ajar }) }, notes };
}
