import { BARRIERS, type Board, barrierAt, cellsBeside, doorsOf, marksOf, roomAt } from '../../../engine/board/board.js';
import type { Cell } from '../../../engine/board/cells.js';
import { asBuilt } from '../../../engine/board/terrain.js';
import { Refusal } from '../../../engine/refusal.js';
import { fieldFrom, stepsFrom } from '../../../engine/routes/routes.js';
import { type Mobility, ON_FOOT, waysOf } from '../../../engine/routes/ways.js';
import { groupsOf } from '../../../maps/rooms.js';
import { BROWN_TOKENS, namesIn, VAULTS } from '../tables.js';
import { ROOMS } from '../wording/labels.js';
import { NEEDS, WHY } from '../wording/refusals.js';
import { areaAt, areasOf, exitOf, hidingPlaces, vaultsOf } from './areas.js';

export const THROUGH_ANY_DOOR: Mobility = { ...ON_FOOT, barriers: { door: 0, locked: 0 } };
const LONGEST_SIDE = 48;
const MOST_AREAS = 60;

/** L6. Numbers the areas that can be reached from the start, vaults first, and signs each on the map. */
export function surveyed(board: Board): Board {
  const start = marksOf(board, 'start')[0]?.cell;
  if (start === undefined) throw new Refusal(WHY.noStart);
  const terrain = asBuilt(board);
  const floor = fieldFrom(waysOf(terrain, THROUGH_ANY_DOOR), [start])
    .cells()
    .sort((a, b) => a - b);
  const onFloor = new Set(floor);
  const doors = doorsOf(board).filter(
    (door) => cellsBeside(board, door).filter((cell) => onFloor.has(cell)).length === 2,
  );
  const areas = groupsOf(floor, (cell) => stepsFrom(waysOf(terrain, ON_FOOT), cell).map(({ to }) => to)).map(
    (cells) => {
      const inside = new Set(cells);
      const own = doors.filter((door) => cellsBeside(board, door).some((cell) => inside.has(cell)));
      const isLocked = own.length === 1 && own.every((door) => barrierAt(board, door) === 'locked');
      const kind = inside.has(start) ? 'entry' : isLocked ? 'vault' : 'room';
      const given = board.rooms[roomAt(board, cells[0] as Cell)]?.name.replace(/\s*\d+$/, '') || ROOMS.room;
      return { cells, own, kind, name: kind === 'room' ? given : ROOMS[kind] };
    },
  );
  const vaults = areas.filter(({ kind }) => kind === 'vault');
  const ordered = [...vaults, ...areas.filter(({ kind }) => kind !== 'vault')];
  // A door that leads nowhere is a wall, and only a vault's needs a key.
  const edges = [...board.edges];
  for (const door of doorsOf(board)) edges[door] = doors.includes(door) ? BARRIERS.door : BARRIERS.wall;
  for (const door of vaults.flatMap(({ own }) => own)) edges[door] = BARRIERS.locked;
  return {
    ...board,
    edges: edges.join(''),
    buildings: ordered.map(({ name, kind }, index) => ({ name: `${name} ${index + 1}`, kind })),
    rooms: ordered.map(({ name, cells }, building) => ({ name, building, cells })),
    marks: [{ kind: 'start', cell: start }],
  };
}

/** Surveys a floor plan, or says why a raid cannot be played on it. */
export function bunkerFrom(drawn: Board): Board {
  const need = (holds: boolean, what: string) => {
    if (!holds) throw new Refusal(WHY.unfit(what));
  };
  need(drawn.floors === 1, NEEDS.oneFloor);
  need(Math.max(drawn.width, drawn.height) <= LONGEST_SIDE, NEEDS.size(LONGEST_SIDE));
  const board = surveyed(drawn);
  const [vaults, rooms] = [vaultsOf(board).length, hidingPlaces(board).length];
  need(vaults === VAULTS, NEEDS.vaults(vaults));
  need(rooms >= BROWN_TOKENS, NEEDS.rooms(rooms));
  need(areasOf(board).length <= MOST_AREAS, NEEDS.fewerAreas(MOST_AREAS));
  need(areaAt(board, exitOf(board)).cells.length >= namesIn('raiders').length, NEEDS.entry);
  return board;
}
