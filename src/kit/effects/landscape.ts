// The effects that touch the ground: `door`, `terrain` and `reveal`. A board is never edited, so a change makes another.
import {
  BARRIERS,
  type Board,
  cellsBeside,
  doorsOf,
  type Edge,
  GROUNDS,
  type Ground,
  groundAt,
} from '../../engine/board/board.js';
import { type Cell, cellsOf, cellsWithin, range, rangeToNearest } from '../../engine/board/cells.js';
import { withDoorsOpen } from '../../engine/board/terrain.js';
import type { DoorState, Landscaping } from '../../engine/contract/intervention.js';
import { lowest } from '../../engine/lists.js';
import { fieldFrom } from '../../engine/routes/routes.js';
import { type Mobility, ON_FOOT, waysOf } from '../../engine/routes/ways.js';
import type { OnMission } from '../missions/mission.js';
import { buildingsCalled } from '../missions/places.js';
import { SAYS } from '../wording.js';
import type { Run } from './run.js';
import type { GroundEffect } from './vocabulary.js';

/** How far from a cell or a mark its door may be. */
const DOOR_WITHIN = 3;
const WALKING: Mobility = { ...ON_FOOT, links: { stairs: 1, escalator: 1 } };

export const isFirm = (ground: Ground): boolean => ground in ON_FOOT.ground;

function lettered(letters: string, places: readonly number[], letter: string): string {
  const all = [...letters];
  for (const place of places) all[place] = letter;
  return all.join('');
}

export const withGround = (board: Board, cells: readonly Cell[], ground: Ground): Board => ({
  ...board,
  ground: lettered(board.ground, cells, GROUNDS[ground]),
});

/** For `Powers.setDoors`, where a table lists its open doors, and its board says which are locked. */
export function swingDoors(play: { board: Board; open: readonly Edge[] }, doors: readonly Edge[], is: DoorState): void {
  const edges = lettered(play.board.edges, doors, is === 'locked' ? BARRIERS.locked : BARRIERS.door);
  if (edges !== play.board.edges) play.board = { ...play.board, edges };
  play.open = [...play.open.filter((door) => !doors.includes(door)), ...(is === 'open' ? doors : [])];
}

/** Every way out of a building or room, or else the nearest door. */
function doorsAt(board: Board, cell: Cell, inside: readonly Cell[] | undefined): Edge[] {
  if (inside)
    return doorsOf(board).filter((door) => cellsBeside(board, door).filter((at) => inside.includes(at)).length === 1);
  const away = (door: Edge) => rangeToNearest(board, cellsBeside(board, door), cell);
  const near = doorsOf(board).filter((door) => away(door) <= DOOR_WITHIN);
  return [lowest(near, away) ?? []].flat();
}

/** Ground that blocks the way goes under nothing, and never cuts one part of the table off. A string says why not. */
function cellsToAlter<State extends OnMission>(run: Run<State>, area: readonly Cell[], is: Ground): Cell[] | string {
  const { board, progress } = run.state;
  const other = area.filter((cell) => ![is, 'air', 'roof'].includes(groundAt(board, cell)));
  if (isFirm(is)) return other;
  const { tokens, features, zones = [] } = run.sceneOf(run.state);
  const kept = new Set([
    ...cellsOf([...tokens, ...features, ...board.marks, ...(progress.ambushes ?? [])]),
    ...zones.flatMap(({ cells }) => cells),
    ...run.stage.entries(run.state),
    ...board.links.flatMap(({ from, to }) => [from, to]),
  ]);
  const cells = other.filter((cell) => !kept.has(cell));
  const start = cellsOf(run.stage.party(run.state).slice(0, 1));
  const reachOn = (table: Board) => fieldFrom(waysOf(withDoorsOpen(table), WALKING), start);
  const after = reachOn(withGround(board, cells, is));
  const isCut = (cell: Cell) => after.at(cell) === Infinity && !cells.includes(cell);
  return reachOn(board).cells().some(isCut) ? SAYS.cutsOff : cells;
}

/** What an effect does about `cell`, or why it can do nothing. */
export function landscapingFor<State extends OnMission>(
  run: Run<State>,
  effect: GroundEffect,
  cell: Cell,
): Landscaping | string {
  const { board } = run.state;
  const { at, within }: { at: string; within?: number | undefined } = Object.values(effect)[0];
  const inside = buildingsCalled(board, at).find((cells) => cells.includes(cell));
  if ('door' in effect) {
    const edges = doorsAt(board, cell, inside);
    const beside = edges.flatMap((edge) => cellsBeside(board, edge));
    const nearest = lowest(beside, (one) => range(board, cell, one));
    return nearest === undefined
      ? SAYS.noDoor(DOOR_WITHIN)
      : { kind: 'door', cell: nearest, edges, is: effect.door.is };
  }
  const usual = 'reveal' in effect ? DOOR_WITHIN : 0;
  const area = within === undefined && inside ? inside : cellsWithin(board, cell, within ?? usual);
  if ('reveal' in effect) {
    const dead = run.sceneOf(run.state).tokens.filter((token) => token.role === 'dead' && area.includes(token.cell));
    return { kind: 'reveal', cell, cells: area, found: dead.map(({ kind }) => kind) };
  }
  const cells = cellsToAlter(run, area, effect.terrain.is);
  return typeof cells === 'string' ? cells : { kind: 'terrain', cell, cells, is: effect.terrain.is };
}
