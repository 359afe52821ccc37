import { range } from '../../engine/board/cells.js';
import type { Feature } from '../../engine/contract/scene.js';
import { groupBy, lowest } from '../../engine/lists.js';
import { capitalised } from '../../engine/text/typed-text.js';
import { type Box, boxOf, overlaps } from '../drawing.js';
import { path, plate, turnAbout } from '../pen.js';
import { widthOf, write } from '../text.js';
import { AMBER, INK, SMALL } from '../theme.js';
import type { Panel } from './panel.js';

const MOST_POINTERS = 3;
const LONGEST_NAME = 10;
const HEIGHT = 30;
const TYPE = { size: SMALL, colour: INK };
const NUDGES = Array.from({ length: 25 }, (_, index) => Math.ceil(index / 2) * (index % 2 ? 1 : -1));

/** A long name gives way to the last word of its drawing's name: "Exit". */
const wordFor = ({ name = 'goal', art }: Feature) =>
  capitalised(name.length <= LONGEST_NAME ? name : (art.split('-').at(-1) ?? art));

/** The clear place on the rim that is nearest to the way to a goal. */
function spotToward({ box }: Panel, dx: number, dy: number, width: number, taken: readonly Box[]): Box | undefined {
  const [roomX, roomY] = [(box.width - width) / 2 - 4, (box.height - HEIGHT) / 2 - 4];
  const share = Math.min(roomX / Math.abs(dx), roomY / Math.abs(dy));
  const isOnSide = roomX / Math.abs(dx) < roomY / Math.abs(dy);
  return NUDGES.map((nudge) => {
    const x = Math.max(-roomX, Math.min(roomX, dx * share + (isOnSide ? 0 : nudge * 24)));
    const y = Math.max(-roomY, Math.min(roomY, dy * share + (isOnSide ? nudge * 17 : 0)));
    return boxOf(box.x + (box.width - width) / 2 + x, box.y + (box.height - HEIGHT) / 2 + y, width, HEIGHT);
  }).find((spot) => !taken.some((other) => overlaps(spot, other)));
}

/** A sign on the panel's rim for each goal out of view, with its distance from the nearest friend shown. */
export function drawGoalPointers(panel: Panel, taken: Box[]): void {
  const { scene, board, box, drawing, window } = panel;
  const friends = scene.tokens.filter(({ role, cell }) => role === 'friend' && panel.shows(cell));
  const middle = panel.cell(window.left + (window.columns >> 1), window.top + (window.rows >> 1));
  const origins = friends.length > 0 ? friends.map(({ cell }) => cell) : [middle];
  const distance = ({ cell }: Feature) => Math.min(...origins.map((origin) => range(board, origin, cell)));
  const goals = scene.features.filter(({ goal, cell }) => goal && panel.isOnFloor(cell));
  const unseen = [...groupBy(goals, ({ name }) => name).values()]
    .filter((alike) => !alike.some(({ cell }) => panel.shows(cell)))
    .flatMap((alike) => lowest(alike, distance) ?? [])
    .sort((a, b) => distance(a) - distance(b));

  for (const goal of unseen.slice(0, box.width > 400 ? MOST_POINTERS : 1)) {
    const [name, far] = [wordFor(goal), String(Math.round(distance(goal)))];
    const [nameWidth, farWidth] = [widthOf(name, TYPE), widthOf(far, TYPE) + 14];
    const { x, y } = panel.centre(goal.cell);
    const [dx, dy] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
    const spot = spotToward(panel, dx, dy, nameWidth + farWidth + 41, taken);
    if (!spot) continue;
    taken.push(spot);
    const heading = Math.round((Math.atan2(dy, dx) / Math.PI) * 8);
    plate(drawing, spot, 15, { fill: AMBER, line: INK, weight: 2 });
    drawing.shape(`goal ${heading}`, boxOf(spot.x + 3, spot.y, 30, 30), (pen) => {
      turnAbout(pen, 15, 15, (heading * Math.PI) / 8);
      path(pen, [26, 15, 15, 7, 15, 12.5, 5, 12.5, 5, 17.5, 15, 17.5, 15, 23], { fill: INK });
    });
    write(drawing, name, spot.x + 32, spot.y + 15, TYPE);
    plate(drawing, boxOf(spot.x + 37 + nameWidth, spot.y + 4, farWidth, HEIGHT - 8), 11, { fill: INK });
    write(drawing, far, spot.x + 44 + nameWidth, spot.y + 15, { ...TYPE, colour: AMBER });
  }
}
