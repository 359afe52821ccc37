import type { Cell } from '../../engine/board/cells.js';
import type { Scene, Token } from '../../engine/contract/scene.js';
import { groupBy } from '../../engine/lists.js';
import { drawArt } from '../art.js';
import type { Drawing } from '../drawing.js';
import type { MapJob } from '../jobs.js';
import { squareAt } from '../pen.js';
import { widthOf, write } from '../text.js';
import { MUTED, PAPER, SMALL } from '../theme.js';
import { emphasisOf } from './emphasis.js';
import { drawBadge } from './labels.js';
import { type Point, shows, type Window } from './panel.js';
import { footprintsOf } from './roofs.js';
import { drawSpikes } from './threats.js';
import { drawFigure, nameOf } from './tokens.js';
import { drawZoneKey } from './zones.js';

const ROW = 36;
const ICON = 32;
const MOST_ROWS = 7;
const MOST_HURT = 6;
const [COLUMN, PACKED] = [176, 12];
const TYPE = { size: SMALL + 2, face: 'plain', colour: PAPER } as const;

interface Entry {
  readonly name: string;
  /** A count or a figure's health, after the name. */
  readonly note?: string;
  readonly icon: (x: number, y: number) => void;
}

/** What the panels hold. */
interface Shown {
  readonly windows: readonly Window[];
  /** Those that have a badge in view. */
  readonly states: readonly string[];
}

const inAny = (windows: readonly Window[], { board }: Scene, cell: Cell) =>
  windows.some((window) => shows(window, board, cell));

function keyOf(drawing: Drawing, job: MapJob, { windows, states }: Shown): Entry[] {
  const { scene } = job;
  const { tokens, features, zones = [] } = scene;
  const isShown = (cell: Cell) => inAny(windows, scene, cell);
  const isThreatened = [
    ...emphasisOf(job).threatening,
    ...(job.isForHorde ? [] : (job.threats ?? []).map(({ to }) => to)),
  ].some(isShown);
  const shaded = groupBy(
    zones.filter(({ cells }) => cells.some(isShown)),
    ({ name }) => name,
  );
  const kinds = groupBy(
    tokens.filter(({ role, cell }) => role !== 'friend' && isShown(cell)),
    ({ kind }) => kind,
  );
  const things = groupBy(
    features.filter(({ name, cell }) => name && isShown(cell)),
    ({ art }) => art,
  );
  const isSearched = scene.searched?.some((building) => footprintsOf(scene.board)[0]?.get(building)?.some(isShown));
  const searched: Entry = { name: 'searched', icon: (x, y) => drawArt(drawing, 'searched', squareAt(x, y, ICON)) };
  const threat: Entry = {
    name: job.isForHorde ? 'in reach of the living' : 'can reach you',
    icon: (x, y) => drawSpikes(drawing, x, y, ICON * 0.75),
  };
  return [
    ...(isThreatened ? [threat] : []),
    ...[...new Set(states)].map(
      (name): Entry => ({ name, icon: (x, y) => drawBadge(drawing, scene, name, squareAt(x, y, 24)) }),
    ),
    ...[...shaded].map(
      ([name, [zone]]): Entry => ({
        name,
        icon: (x, y) => zone && drawZoneKey(drawing, zone, zones, squareAt(x, y, ICON - 2)),
      }),
    ),
    ...[...kinds]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(
        ([name, alike]): Entry => ({
          // A kind such as “walker, once Mara” is one figure’s, and the key must say whose.
          name: alike.length > 1 ? name : name.replace(/^.*?(?=,)/, () => nameOf(alike[0] as Token)),
          note: alike.length > 1 ? `×${alike.length}` : '',
          icon: (x, y) => drawFigure(drawing, alike[0] as Token, squareAt(x, y, ICON + 2)),
        }),
      ),
    ...(isSearched ? [searched] : []),
    ...[...things].map(
      ([art, alike]): Entry => ({
        name: new Set(alike.map(({ name }) => name)).size > 1 ? art.replaceAll('-', ' ') : (alike[0]?.name ?? art),
        icon: (x, y) => drawArt(drawing, art, squareAt(x, y, ICON)),
      }),
    ),
  ];
}

const partyOf = (
  drawing: Drawing,
  { scene, portraits }: MapJob,
  windows: readonly Window[],
): (Entry & { isHurt: boolean })[] =>
  scene.tokens
    .filter(({ role, label, cell }) => role === 'friend' && label && inAny(windows, scene, cell))
    .map((token) => ({
      name: nameOf(token),
      isHurt: token.health !== undefined && token.health.left < token.health.full,
      note: token.health && `${token.health.left}/${token.health.full}`,
      icon: (x, y) => drawFigure(drawing, token, squareAt(x, y, ICON + 2), portraits),
    }));

/** Sets entries in columns of at least `narrowest` pixels. A long one takes as many as it needs. */
function arrange(entries: readonly Entry[], width: number, narrowest: number) {
  const column = Math.floor(width / Math.floor(width / narrowest));
  const room = width - ICON - 70;
  let [x, row] = [0, 0];
  return entries.map((entry) => {
    const span = ICON + 13 + Math.min(room, widthOf(entry.name, TYPE)) + widthOf(entry.note ?? '', TYPE);
    if (x + span > width) [x, row] = [0, row + 1];
    const placed = { ...entry, x, row, room };
    x += Math.ceil((span + 8) / column) * column;
    return placed;
  });
}

/**
 * A key to the threats, badges, zones, figures and things in view, led by the friends if `spare` pixels hold them too,
 * and otherwise by those who are hurt. With none to spare, it keeps to one row. Gives its height.
 */
export function drawLegend(
  drawing: Drawing,
  job: MapJob,
  shown: Shown,
  corner: Point,
  width: number,
  spare: number,
): number {
  const key = keyOf(drawing, job, shown);
  const party = partyOf(drawing, job, shown.windows);
  const heightOf = (entries: readonly { row: number }[]) => ((entries.at(-1)?.row ?? -1) + 1) * ROW;
  const hurt = spare ? party.filter(({ isHurt }) => isHurt).slice(0, MOST_HURT) : [];
  const entries =
    [COLUMN, PACKED]
      .map((column) => arrange([...party, ...key], width, column))
      .find((placed) => heightOf(placed) <= spare) ??
    arrange([...hurt, ...key], width, PACKED).filter(({ row }) => row < (spare ? MOST_ROWS : 1));
  for (const { name, note, icon, x, row, room } of entries) {
    const [left, y] = [corner.x + x, corner.y + (row + 0.5) * ROW];
    icon(left + ICON / 2, y);
    const written = write(drawing, name, left + ICON + 8, y, { ...TYPE, width: room });
    if (note) write(drawing, note, left + ICON + 13 + written, y, { ...TYPE, colour: MUTED });
  }
  return heightOf(entries);
}
