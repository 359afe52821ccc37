import sharp from 'sharp';
import { type Board, derived } from '../../engine/board/board.js';
import type { Cell } from '../../engine/board/cells.js';
import { digestOf } from '../art.js';
import { drawBarriers } from './barriers.js';
import { drawGrid, drawGround } from './ground.js';
import { Panel } from './panel.js';
import { drawLinks, drawProps } from './props.js';
import { drawRoofs, knownBuildings, liftedRooms } from './roofs.js';
import { drawUnknown, UNKNOWN } from './street-plan.js';

export type CellTest = (x: number, y: number) => boolean;

const backdropKey = derived((board: Board) => digestOf(board.backdrop ?? ''));
const hasBackdrop = ({ board, floor }: Panel): boolean => floor === 0 && board.backdrop !== undefined;

function drawBackdrop(panel: Panel): void {
  const { board, box, size } = panel;
  const { left, top } = panel.window;
  panel.drawing.image(`backdrop ${backdropKey(board)} ${board.width} ${board.height} ${left} ${top} ${size}`, box, () =>
    sharp(Buffer.from(board.backdrop ?? '', 'base64'))
      .resize(board.width * size, board.height * size, { fit: 'fill' })
      .extract({ left: left * size, top: top * size, width: box.width, height: box.height })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer(),
  );
  drawGrid(panel);
  panel.wash((x, y) => (panel.fog(x, y) ? undefined : panel.room(x, y) < 0 ? `${UNKNOWN}d8` : UNKNOWN));
}

/** From an upper floor, the street shows dimly through the open air. */
function drawStreetBelow(panel: Panel): void {
  const street = new Panel(panel.drawing, panel.scene, { ...panel.window, floor: 0 }, panel.box);
  drawFloor(street, new Set());
  panel.drawing.fill('#14182699', panel.box);
}

function drawFloor(panel: Panel, lifted: ReadonlySet<number>): CellTest {
  const known = hasBackdrop(panel) ? new Set() : knownBuildings(panel.scene, panel.floor);
  const isRoofed: CellTest = (x, y) => {
    const room = panel.room(x, y);
    return room >= 0 && !lifted.has(room) && known.has(panel.building(x, y));
  };
  const isHidden: CellTest = (x, y) => isRoofed(x, y) || isOpenAir(panel, x, y);
  if (hasBackdrop(panel)) drawBackdrop(panel);
  else {
    if (panel.floor > 0) drawStreetBelow(panel);
    drawGround(panel, isHidden);
    drawUnknown(panel, isHidden);
    drawProps(panel, isRoofed);
    drawRoofs(panel, isRoofed);
  }
  drawLinks(panel, isRoofed);
  drawBarriers(panel, isRoofed);
  return isRoofed;
}

const isOpenAir = (panel: Panel, x: number, y: number) => panel.floor > 0 && panel.planned(x, y) === 'air';

/** Draws the town, with the roofs off wherever `attended` cells lie. Gives the test of what is still roofed. */
export const drawTerrain = (panel: Panel, attended: readonly Cell[]): CellTest =>
  drawFloor(panel, liftedRooms(panel.scene, attended));

const DUSK = ['#10183a1a', '#10183a40', '#10183a66', '#0d143488'];
const [REMEMBERED, REMEMBERED_AT_NIGHT] = ['#171a2b5c', '#090d249c'];
const LAMP_STEP = 2.5;

/** Dims what is only remembered and, at night, whatever is far from a friend or a fire. */
export function drawLight(panel: Panel, isRoofed: CellTest): void {
  const { fog, night, tokens, features } = panel.scene;
  if (!fog && !night) return;
  const lamps = [...tokens.filter(({ role }) => role === 'friend'), ...features.filter(({ art }) => art === 'fire')]
    .filter(({ cell }) => night && panel.isOnFloor(cell))
    .map(({ cell }) => panel.place(cell));
  panel.wash((x, y) => {
    if (isRoofed(x, y) || isOpenAir(panel, x, y) || panel.fog(x, y) === 0) return night ? DUSK.at(-1) : undefined;
    if (panel.fog(x, y) === 1) return night ? REMEMBERED_AT_NIGHT : REMEMBERED;
    if (!night) return undefined;
    const nearest = Math.sqrt(Math.min(...lamps.map((lamp) => (lamp.x - x) ** 2 + (lamp.y - y) ** 2)));
    return DUSK[Math.min(DUSK.length - 1, Math.floor(nearest / LAMP_STEP))];
  });
}
