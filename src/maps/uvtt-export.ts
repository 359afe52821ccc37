import { type Board, barrierAt, type Edge, placeOfEdge } from '../engine/board/board.js';
import { cellPixelsOf } from './picture.js';
import { writeTextMap } from './text.js';
import { middleOf } from './tracing.js';

/** A Universal VTT file with the small picture. What that format cannot say, such as marks, goes along as a text map. */
export function writeUvtt(board: Board): string {
  const { backdrop, ...drawing } = board;
  const lines = Array.from(board.edges, (_, index) => {
    const edge = index as Edge;
    const { x, y, floor, side } = placeOfEdge(board, edge);
    const bounds = [{ x, y }, side === 'north' ? { x: x + 1, y } : { x, y: y + 1 }];
    return { edge, bounds, side, barrier: floor === 0 ? barrierAt(board, edge) : 'none' };
  });
  const portals = lines
    .filter(({ barrier }) => ['door', 'locked', 'window'].includes(barrier))
    .map(({ edge, bounds, side, barrier }) => ({
      position: middleOf(bounds),
      bounds,
      rotation: side === 'north' ? 0 : Math.PI / 2,
      closed: barrier !== 'window' && !board.ajar?.includes(edge),
      freestanding: false,
    }));
  return JSON.stringify({
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: board.width, y: board.height },
      pixels_per_grid: cellPixelsOf(board),
    },
    line_of_sight: lines.flatMap(({ barrier, bounds }) => (barrier === 'wall' ? [bounds] : [])),
    portals,
    lights: [],
    image: backdrop ?? '',
    deadletter: writeTextMap(drawing),
  });
}
