import { derived } from '../../engine/board/board.js';
import { type Cell, cellsOf } from '../../engine/board/cells.js';
import { type Terrain, withBodies } from '../../engine/board/terrain.js';
import type { Audience } from '../../engine/contract/rules.js';
import { sightOf } from '../../engine/sight/sight.js';
import { cellsTouching } from './contact.js';
import { doorState, terrainIn } from './doors.js';
import { companyOf, isDog, isSealedOff, livingOf } from './figures.js';
import type { Position, State, Zombie } from './state.js';
import { NIGHT_SIGHT } from './tables.js';
import { isByTheBook, isFirstTerms } from './terms.js';

/** What one audience knows (G7). The party's holds only the zombies that it sees, and doors as it last saw them. */
export interface View extends Position {
  readonly seesAll: boolean;
  /** 1 for each cell that the party sees. */
  readonly sight: Uint8Array;
}

export const sightRange = ({ mission }: Position): number => (mission.night ? NIGHT_SIGHT : Infinity);

/** G6: by the book the living stand in the way of sight, though a dog is too low to. */
const bodiesIn = (position: Position): Cell[] =>
  isByTheBook(position) ? cellsOf(livingOf(position).filter((figure) => !isDog(figure))) : [];

const withFloorsInSight = derived(
  (terrain: Terrain): Terrain => ({ ...terrain, changes: { ...terrain.changes, sightCrossesFloors: true } }),
);

const lastLines = derived((_: Terrain): { bodies?: Cell[]; lines?: Terrain } => ({}));

/** The ground as it is looked across. Someone who plans a move does not stand in their own way at `vacated`. */
export function sightLines(position: Position, vacated?: Cell): Terrain {
  const terrain = terrainIn(position);
  if (isFirstTerms(position)) return terrain;
  const bodies = bodiesIn(position).filter((cell) => cell !== vacated);
  const last = lastLines(terrain);
  const isSame = last.bodies?.length === bodies.length && bodies.every((cell, at) => cell === last.bodies?.[at]);
  if (!last.lines || !isSame) [last.bodies, last.lines] = [bodies, withBodies(withFloorsInSight(terrain), bodies)];
  return last.lines;
}

/** The party looks round several times a turn, mostly from where it last did. */
const lastLook = derived((_: Terrain): { from?: string; sight?: Uint8Array } => ({}));

export function partySight(position: Position): Uint8Array {
  const terrain = terrainIn(position);
  const eyes = cellsOf(companyOf(position));
  const from = `${position.mission.terms} ${sightRange(position)} ${eyes} ${bodiesIn(position)}`;
  const last = lastLook(terrain);
  if (last.sight && last.from === from) return last.sight;
  const sight = sightOf(sightLines(position), eyes, sightRange(position));
  for (const eye of eyes) for (const cell of cellsTouching(terrain, eye)) sight[cell] = 1;
  Object.assign(last, { from, sight });
  return sight;
}

/** S15 hides a lurker even in plain sight. S35 gives every zombie away once the last entry is sealed. */
export const isSpotted = (position: Position, sight: Uint8Array, zombie: Zombie): boolean =>
  (sight[zombie.cell] === 1 && !zombie.lurking) || isSealedOff(position);

function doorsAsSeen({ board, doors }: State): Position['doors'] {
  if (doors.every(({ is, seems }) => is === seems)) return doors;
  return doors
    .filter(({ edge, seems }) => seems !== doorState({ board, doors: [] }, edge))
    .map((door) => ({ ...door, is: door.seems }));
}

const wholeView = derived((state: State): View => {
  const { owed: _owed, laidToRest: _laidToRest, ...position } = state;
  return { ...position, seesAll: true, sight: partySight(state) };
});

export const partyView = derived((state: State): View => {
  const whole = wholeView(state);
  const zombies = state.zombies.filter((zombie) => isSpotted(state, whole.sight, zombie));
  return { ...whole, seesAll: false, doors: doorsAsSeen(state), zombies: zombies.sort((a, b) => a.number - b.number) };
});

export const seesAll = (audience: Audience): boolean => audience === 'horde' || audience === 'revealed';

export const viewOf = (state: State, audience: Audience): View => (seesAll(audience) ? wholeView : partyView)(state);
