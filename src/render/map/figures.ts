// Where each figure stands in a panel, and which of the dead are lost in a pack.
import { roomAt } from '../../engine/board/board.js';
import { floorOf, rangeToNearest } from '../../engine/board/cells.js';
import { groupsWithin } from '../../engine/board/groups.js';
import type { Token } from '../../engine/contract/scene.js';
import { groupBy } from '../../engine/lists.js';
import { type Box, boxOf } from '../drawing.js';
import { emphasisOf, type Subject } from './emphasis.js';
import { friendsOf } from './framing.js';
import { LABELLED, type Panel, type Point } from './panel.js';

/** Where figures stand in mid-move, in cells. */
export type Glides = ReadonlyMap<Token, Point>;

export interface Figure extends Point {
  readonly token: Token;
  readonly side: number;
  readonly isNamed: boolean;
  readonly isLabelled: boolean;
  readonly isInPack: boolean;
  /** One of a pack, with nothing to set it apart. It has no sign of its own, and gives way to any label. */
  readonly isCrowd: boolean;
}

const SMALLEST_PACK = 5;
/** Of the dead that are not named or fought, so many of the nearest are numbered. */
const MOST_NUMBERED = 14;
const MOST_NUMBERED_IN_PACKS = 4;
/** Those in a pack are numbered only within this many cells of the living. */
const FRONT_RANK = 1.5;
/** The share of a cell that each takes where several stand in it. */
const SHARED = 0.66;

/** The part of every token's drawing that holds its head. A label half a cell high fits between one face and the next. */
export function faceOf({ x, y, side }: Figure): Box {
  const [half, rise] = [Math.floor(side / 4), Math.floor(side * 0.38)];
  return boxOf(x - half, y - rise, half * 2, rise + Math.ceil(side / 10));
}

/** The dead who stand shoulder to shoulder, with no wall between. */
export function packsIn({ board, scene, floor }: Panel): Token[][] {
  const dead = scene.tokens.filter(({ role, cell }) => role === 'dead' && floorOf(board, cell) === floor);
  return [...groupBy(dead, ({ cell }) => roomAt(board, cell)).values()]
    .filter(({ length }) => length >= SMALLEST_PACK)
    .flatMap((together) => groupsWithin(board, together, ({ cell }) => cell, 1.5))
    .filter(({ length }) => length >= SMALLEST_PACK);
}

function numbered(panel: Panel, subject: Subject, dead: readonly Token[], packed: ReadonlySet<Token>): Token[] {
  const { named, fought } = emphasisOf(subject);
  const { centre, zoom, scene } = subject;
  if (zoom === 'close') return [...dead];
  const isPicked = (token: Token) => named.has(token) || token.cell === centre;
  if (panel.size < LABELLED) return dead.filter(isPicked);
  const focus = centre === undefined ? friendsOf(scene) : [centre];
  const rest = dead
    .filter((token) => !isPicked(token))
    .map((token) => ({ token, far: Math.min(1e6, rangeToNearest(panel.board, focus, token.cell)) }))
    .map(({ token, far }) => ({ token, far: fought.has(token.cell) ? far / 1e3 : far }))
    .sort((a, b) => a.far - b.far);
  const front = rest.filter(({ token, far }) => packed.has(token) && far <= FRONT_RANK);
  const loose = rest.filter(({ token }) => !packed.has(token));
  return [
    ...dead.filter(isPicked),
    ...[...front.slice(0, MOST_NUMBERED_IN_PACKS), ...loose].slice(0, MOST_NUMBERED).map(({ token }) => token),
  ];
}

/** Back to front: the dead, then the living. */
export function figuresIn(panel: Panel, subject: Subject, packs: readonly Token[][], glides?: Glides): Figure[] {
  const { size } = panel;
  const { named } = emphasisOf(subject);
  const shown = panel.scene.tokens.filter((token) => panel.shows(token.cell) || glides?.has(token));
  const packed = new Set(packs.flat());
  const dead = shown.filter(({ role }) => role === 'dead');
  const labelled = new Set(numbered(panel, subject, dead, packed));
  const figures = [...groupBy(shown, ({ cell }) => cell).values()].flatMap((sharers) =>
    sharers.map((token, index): Figure => {
      const place = glides?.get(token) ?? panel.place(token.cell);
      const fan = sharers.length > 1 ? (index / (sharers.length - 1) - 0.5) * 0.5 : 0;
      const { x, y } = panel.area(place.x + 0.5 + fan, place.y + 0.5);
      const isFriend = token.role === 'friend';
      const side = Math.max(isFriend ? 24 : 14, sharers.length > 1 ? size * SHARED : size);
      const isLabelled = token.role === 'dead' ? labelled.has(token) : isFriend || size >= LABELLED || named.has(token);
      const isInPack = packed.has(token);
      return {
        token,
        x: Math.round(x),
        y: Math.round(y),
        side: Math.round(side),
        isNamed: named.has(token),
        isLabelled,
        isInPack,
        isCrowd: isInPack && !isLabelled,
      };
    }),
  );
  return figures.sort((a, b) => +(a.token.role === 'friend') - +(b.token.role === 'friend') || a.y - b.y);
}
