import { type Board, marksOf, roomAt } from '../../engine/board/board.js';
import { type Cell, cellsOf } from '../../engine/board/cells.js';
import { lowest } from '../../engine/lists.js';
import { Refusal } from '../../engine/refusal.js';
import { cellsFrom, type Field, fieldFrom } from '../../engine/routes/routes.js';
import { findAim } from '../../kit/missions/aims.js';
import { drawnMap } from '../../packs/shipped.js';
import { townFor } from '../../packs/towns.js';
import { waysFor } from './movement.js';
import { hasErrand, type ScenarioFile } from './scenario.js';
import { SAFE_RADIUS } from './tables.js';
import { WHY } from './wording/refusals.js';

/** No zombie starts nearer to the humans than so many steps. */
const BREATHING_SPACE = 8;
const LEAST_ROOM = 20;

export interface Layout {
  readonly board: Board;
  readonly start: Cell;
  /** Where the bystander, object, leader or device is. */
  readonly site: Cell;
  readonly safeZone: Cell[];
  readonly entries: Cell[];
  readonly fromStart: Field;
  /** Where zombies can start. */
  readonly wilds: Cell[];
}

const boardFor = (scenario: ScenarioFile, seed: string): Board =>
  typeof scenario.map === 'string' ? drawnMap(scenario.map) : townFor(scenario.map, scenario, seed);

/** A drawn map has its own start and objective. A town is played from one end to the other. */
export function layOut(scenario: ScenarioFile, seed: string, own?: Board): Layout {
  const board = own ?? boardFor(scenario, seed);
  const isTown = !own && typeof scenario.map !== 'string';
  const ways = waysFor(board, 'walking');
  const gates = cellsOf(marksOf(board, 'entry'));
  const start = isTown ? lowest(gates, (cell) => -cell) : marksOf(board, 'start')[0]?.cell;
  if (start === undefined) throw new Refusal(WHY.noStart);
  const fromStart = fieldFrom(ways, [start]);
  const wilds = fromStart.cells().filter((cell) => fromStart.at(cell) >= BREATHING_SPACE);
  if (wilds.length < LEAST_ROOM) throw new Refusal(WHY.smallMap(LEAST_ROOM, BREATHING_SPACE));

  const isEscape = findAim(scenario, 'reach', 'exit') && !hasErrand(scenario);
  const marked = cellsOf(marksOf(board, 'objective'));
  const suits = (cell: Cell) =>
    !isTown ? marked.includes(cell) : isEscape ? gates.includes(cell) : roomAt(board, cell) >= 0;
  const site = fromStart.cells().findLast(suits) ?? (wilds.at(-1) as Cell);
  const needsSafety = scenario.aims.some(({ kind, what }) => what === 'exit' || kind === 'carry' || kind === 'escort');
  const safeZone = needsSafety ? cellsFrom(ways, [isEscape ? site : start], { limit: SAFE_RADIUS }) : [];
  const entries = gates.filter((cell) => fromStart.at(cell) > SAFE_RADIUS);
  return { board, start, site, safeZone, entries: entries.length > 0 ? entries : wilds.slice(-1), fromStart, wilds };
}
