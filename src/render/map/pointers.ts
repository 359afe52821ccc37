// Signs on a panel's rim, for what lies beyond it.
import { type Cell, floorOf, rangeToNearest, xOf, yOf } from '../../engine/board/cells.js';
import type { Feature, Token } from '../../engine/contract/scene.js';
import { chunks, groupBy, lowest } from '../../engine/lists.js';
import { capitalised } from '../../engine/text/typed-text.js';
import { type Box, boxOf, type Drawing } from '../drawing.js';
import { path, plate, turnAbout } from '../pen.js';
import { floorName } from '../places.js';
import { widthOf, write } from '../text.js';
import { AMBER, DANGER, EMBER, INK, MUTED, PAPER, SMALL, WHITE } from '../theme.js';
import { emphasisOf, type Subject } from './emphasis.js';
import { friendsOf } from './framing.js';
import { type Panel, shows, type Window } from './panel.js';
import { footprintsOf } from './roofs.js';
import type { Room } from './room.js';
import { nameOf } from './tokens.js';

const LOOKS = {
  goal: { fill: AMBER, line: INK, colour: INK },
  warning: { fill: '#b3261e', line: WHITE, colour: WHITE },
  threat: { fill: INK, line: DANGER, colour: WHITE },
  enemy: { fill: INK, line: EMBER, colour: WHITE },
  friend: { fill: INK, line: WHITE, colour: WHITE },
  place: { fill: INK, line: MUTED, colour: PAPER },
};

export interface Pointer {
  readonly look: keyof typeof LOOKS;
  readonly text: string;
  /** A distance in cells, or a floor. */
  readonly note: string;
  /** In radians, clockwise from east. */
  readonly heading: number;
  /** It names a figure that the words do, so if the rim has no room it goes under the map. */
  readonly isOwed?: boolean;
}

export const POINTER_HEIGHT = 30;
const MOST_GOALS = 3;
const MOST_PLACES = 2;
const MOST_UNNAMED = 2;
const NAMES_TO_A_SIGN = 3;
const LONGEST_NAME = 18;
const LONGEST_TEXT = 250;
/** The dead further than this from the living are left to the overview. */
const ABOUT = 10;
const TYPE = { size: SMALL, width: LONGEST_TEXT };
const NUDGES = Array.from({ length: 21 }, (_, index) => Math.ceil(index / 2) * (index % 2 ? 1 : -1));

const textWidth = ({ text }: Pointer) => Math.min(LONGEST_TEXT, widthOf(text, TYPE));
export const pointerWidth = (pointer: Pointer): number =>
  textWidth(pointer) + (pointer.note ? widthOf(pointer.note, TYPE) + 55 : 44);

export function drawPointer(drawing: Drawing, pointer: Pointer, box: Box): void {
  const { fill, line, colour } = LOOKS[pointer.look];
  const heading = Math.round((pointer.heading / Math.PI) * 8);
  plate(drawing, box, 15, { fill, line, weight: 2 });
  drawing.shape(`way ${heading} ${colour}`, boxOf(box.x + 3, box.y, 30, 30), (pen) => {
    turnAbout(pen, 15, 15, (heading * Math.PI) / 8);
    path(pen, [25, 15, 15, 7.5, 15, 12.5, 6, 12.5, 6, 17.5, 15, 17.5, 15, 22.5], { fill: colour });
  });
  write(drawing, pointer.text, box.x + 32, box.y + 15, { ...TYPE, colour });
  if (!pointer.note) return;
  const left = box.x + 37 + textWidth(pointer);
  plate(drawing, boxOf(left, box.y + 4, box.x + box.width - 4 - left, POINTER_HEIGHT - 8), 11, { fill: colour });
  write(drawing, pointer.note, left + 7, box.y + 15, { ...TYPE, colour: fill });
}

/** Places on the rim, the nearest to a pointer's heading first. */
function spotsFor({ box }: Panel, pointer: Pointer): Box[] {
  const [dx, dy, width] = [Math.cos(pointer.heading), Math.sin(pointer.heading), pointerWidth(pointer)];
  const [roomX, roomY] = [(box.width - width) / 2 - 3, (box.height - POINTER_HEIGHT) / 2 - 3];
  const share = Math.min(box.width / Math.abs(dx), box.height / Math.abs(dy)) / 2;
  const isOnSide = box.width / Math.abs(dx) < box.height / Math.abs(dy);
  return NUDGES.map((nudge) => {
    const x = Math.max(-roomX, Math.min(roomX, dx * share + (isOnSide ? 0 : nudge * 24)));
    const y = Math.max(-roomY, Math.min(roomY, dy * share + (isOnSide ? nudge * 16 : 0)));
    const [left, top] = [box.x + (box.width - width) / 2 + x, box.y + (box.height - POINTER_HEIGHT) / 2 + y];
    return boxOf(Math.round(left), Math.round(top), width, POINTER_HEIGHT);
  });
}

/** A long name, or a street's for an exit, gives way to the last word of its drawing's name. */
function wordFor({ name = 'goal', art }: Feature): string {
  const short = name.replace(/^the /i, '');
  return capitalised(
    short.length <= (art === 'exit' ? LONGEST_NAME / 2 : LONGEST_NAME) ? short : (art.split('-').at(-1) ?? art),
  );
}

/** What a panel points to, the most needed first. Of several `windows`, a figure belongs to the nearest. */
function pointersOf(panel: Panel, subject: Subject, windows: readonly Window[]): Pointer[] {
  const { scene, board, window, box } = panel;
  const { named, namedBuildings, threatening } = emphasisOf(subject);
  const offset = ({ left, top, columns, rows }: Window, cell: Cell) =>
    [yOf(board, cell) + 0.5 - top - rows / 2, xOf(board, cell) + 0.5 - left - columns / 2] as const;
  const apart = (other: Window, cell: Cell) =>
    Math.hypot(...offset(other, cell)) + Math.abs(other.floor - floorOf(board, cell)) * 1e3;
  const isOurs = (cell: Cell) =>
    !windows.some((other) => shows(other, board, cell)) && lowest(windows, (other) => apart(other, cell)) === window;
  const standing = (subject.centre === undefined ? friendsOf(scene) : [subject.centre]).filter((at) => panel.shows(at));
  const origins =
    standing.length > 0 ? standing : [panel.cell(window.left + (window.columns >> 1), window.top + (window.rows >> 1))];
  const distance = (cell: Cell) => Math.min(1e6, rangeToNearest(board, origins, cell));
  const toward = (cell: Cell) => ({
    heading: Math.atan2(...offset(window, cell)),
    note: panel.isOnFloor(cell) ? String(Math.round(distance(cell))) : floorName(floorOf(board, cell)).toLowerCase(),
  });
  const byWay = (tokens: readonly Token[]) => [
    ...groupBy(
      tokens.toSorted((a, b) => distance(a.cell) - distance(b.cell)),
      ({ cell, role }) =>
        `${role === 'friend'} ${panel.isOnFloor(cell) ? Math.round((toward(cell).heading / Math.PI) * 4) & 7 : toward(cell).note}`,
    ).values(),
  ];
  const toFigures = (tokens: readonly Token[], text: string): Pointer => {
    const [{ cell, role }] = tokens as [Token];
    const isThreat = tokens.some((token) => threatening.has(token.cell));
    return {
      ...toward(cell),
      // A distance would be taken for a number or a count.
      ...(panel.isOnFloor(cell) && { note: '' }),
      text,
      look: isThreat ? 'threat' : role === 'dead' || role === 'rival' ? 'enemy' : 'friend',
    };
  };

  const beyond = scene.tokens.filter(({ cell }) => isOurs(cell));
  const owed = byWay(beyond.filter((token) => named.has(token)))
    .flatMap((tokens) => chunks(tokens, tokens.some((token) => nameOf(token).length > 6) ? 1 : NAMES_TO_A_SIGN))
    .map((tokens): Pointer => ({ ...toFigures(tokens, tokens.map(nameOf).join(', ')), isOwed: true }));
  const isOfNote = ({ cell }: Token) => subject.isForHorde || threatening.has(cell) || distance(cell) <= ABOUT;
  const unnamed = byWay(beyond.filter((token) => token.role === 'dead' && !named.has(token) && isOfNote(token)))
    .map((tokens) => toFigures(tokens, `${tokens.length} more`))
    .filter(({ look }, index) => subject.isForHorde || index < MOST_UNNAMED * (look === 'threat' ? 2 : 1));

  const flagged = scene.features.filter(({ goal, warning, cell }) => (goal || warning) && panel.isOnFloor(cell));
  const goals = [...groupBy(flagged, ({ name }) => name).values()]
    .filter((alike) => !alike.some(({ cell }) => panel.shows(cell)))
    .flatMap((alike) => lowest(alike, ({ cell }) => distance(cell)) ?? [])
    .sort((a, b) => +!a.warning - +!b.warning || distance(a.cell) - distance(b.cell))
    .slice(0, box.width > 400 ? MOST_GOALS : 1)
    .map((goal): Pointer => ({ ...toward(goal.cell), text: wordFor(goal), look: goal.warning ? 'warning' : 'goal' }));
  const places = namedBuildings.flatMap((building): Pointer[] => {
    const cells = footprintsOf(board)[panel.floor]?.get(building) ?? [];
    const nearest = lowest(cells, distance);
    const isShown = cells.some((cell) => windows.some((other) => shows(other, board, cell)));
    if (nearest === undefined || isShown || !isOurs(cells[0] as Cell)) return [];
    return [{ ...toward(nearest), note: '', text: board.buildings[building]?.name ?? '', look: 'place' }];
  });
  return [...owed, ...goals, ...unnamed, ...places.slice(0, MOST_PLACES)];
}

/** Gives those that are owed and found no room. */
export function placePointers(panel: Panel, room: Room, subject: Subject, windows: readonly Window[]): Pointer[] {
  return pointersOf(panel, subject, windows).filter((pointer) => {
    const spots = spotsFor(panel, pointer);
    const mayIntrude = pointer.isOwed || pointer.look === 'goal' || pointer.look === 'warning';
    const spot = room.clear(spots) ?? (mayIntrude ? room.free(spots) : undefined);
    return !room.take(spot, (box) => drawPointer(panel.drawing, pointer, box)) && pointer.isOwed;
  });
}
