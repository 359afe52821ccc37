import sharp from 'sharp';
import { BARRIERS, type Board, type Edge, GROUNDS, placeOfEdge } from '../src/engine/board/board.js';
import { writeTextMap } from '../src/maps/text.js';

const CELL_PIXELS = 40;

/** The two ends of every edge that holds `barrier`, in cells. */
const linesOf = (board: Board, barrier: string) =>
  [...board.edges.matchAll(new RegExp(barrier, 'g'))].map(({ index }) => {
    const { x, y, side } = placeOfEdge(board, index as Edge);
    return [{ x, y }, side === 'west' ? { x, y: y + 1 } : { x: x + 1, y }];
  });

/** One board as a file of each kind that can be imported, by name. */
export async function mapFilesOf(board: Board): Promise<Record<string, string | Buffer>> {
  const { width, height } = board;
  const [walls, doors] = [linesOf(board, BARRIERS.wall), linesOf(board, BARRIERS.door)];
  const picture = await sharp(Buffer.from(board.ground), { raw: { width, height, channels: 1 } })
    .resize(width * CELL_PIXELS)
    .png()
    .toBuffer();
  const objects = (lines: typeof walls) => lines.map((polyline) => ({ x: 0, y: 0, polyline }));
  return {
    'map.txt': writeTextMap(board),
    'map.png': picture,
    'map.uvtt': JSON.stringify({
      resolution: { map_size: { x: width, y: height } },
      line_of_sight: walls,
      portals: doors.map((bounds) => ({ bounds, closed: true })),
      image: picture.toString('base64'),
    }),
    'map.tmj': JSON.stringify({
      ...{ width, height, tilewidth: 1, tileheight: 1 },
      layers: [
        { name: 'trees', data: [...board.ground].map((letter) => +(letter === GROUNDS.tree)) },
        { name: 'walls', objects: objects(walls) },
        { name: 'doors', objects: objects(doors) },
      ],
    }),
  };
}
