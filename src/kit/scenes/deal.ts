// H12: brings a scene to the table, when an effect calls it or from the deck.
import { type Board, groundAt, roomAt } from '../../engine/board/board.js';
import { type Cell, cellsOf, cellsWithin, range, rangeToNearest } from '../../engine/board/cells.js';
import type { ActorId } from '../../engine/contract/ids.js';
import { groupBy } from '../../engine/lists.js';
import { holds } from '../effects/conditions.js';
import { byLot, type Role, type Run, record } from '../effects/run.js';
import type { OnMission } from '../missions/mission.js';
import { isOver } from '../missions/standing.js';
import { castOf, partyRolesIn } from './cast.js';
import { foundIn, type PackScene } from './schema.js';

/** Any more that are called while so many wait are passed over. */
const MOST_WAITING = 4;
/** How far a figure's surroundings reach, and how far off the dead must be for it to have time for them. */
const AROUND = 3;
const DEALT = { fromTurn: 2, turnsApart: 2, firstChance: 60, laterChance: 30, firstBy: 3 };

interface Player {
  readonly actor: ActorId;
  readonly cell: Cell;
}

function playersIn<State extends OnMission>({ stage, state }: Run<State>): Player[] {
  const squads = groupBy(
    stage.party(state).filter((figure) => !stage.isAnimal?.(figure)),
    (figure) => stage.actorOf(state, figure),
  );
  return [...squads].flatMap(([actor, [first]]) => (first ? { actor, cell: first.cell } : []));
}

/** The other roles go to those who are nearest. */
function begin<State extends OnMission>(run: Run<State>, scene: PackScene, lead: Player): void {
  const { board, progress } = run.state;
  const apart = ({ cell }: Player) => Math.min(range(board, lead.cell, cell), board.ground.length);
  const others = playersIn(run).filter(({ actor }) => actor !== lead.actor);
  const players = [lead, ...others.sort((a, b) => apart(a) - apart(b))];
  const roles = partyRolesIn(scene).map((role, index) => ({ role, ...(players[index] ?? lead) }));
  const played = [...new Set([...(progress.played ?? []), scene.id])];
  record(run, { waiting: [...(progress.waiting ?? []), { scene, roles }], played });
  run.events.push({ kind: 'news', text: scene.text, cast: castOf(run.stage, run.state, { scene, roles }) });
}

/** It falls to whoever set it off, or else to anyone. */
export function callScene<State extends OnMission>(run: Run<State>, id: string, cast: readonly Role[]): void {
  const { stage, state, dice, events } = run;
  const scene = foundIn(id, state.mission.scenes, run.commons.scenes);
  if (!scene || isOver(stage, state) || (state.progress.waiting?.length ?? 0) >= MOST_WAITING) return;
  if (scene.if && !holds(stage, state, scene.if, dice, events)) return;
  const players = playersIn(run);
  const lead = players.find(({ actor }) => actor === cast[0]?.actor) ?? byLot(run, players);
  if (lead) begin(run, scene, lead);
}

/** The words that a scene's `where` can use of a cell. */
function surroundings(board: Board, cell: Cell): Set<string> {
  const isIndoors = roomAt(board, cell) >= 0;
  const words = new Set([isIndoors ? 'indoors' : 'outdoors']);
  for (const near of cellsWithin(board, cell, AROUND)) {
    // The street's scenes do not come through a wall.
    if (isIndoors && roomAt(board, near) < 0) continue;
    const building = board.buildings[board.rooms[roomAt(board, near)]?.building ?? -1];
    words.add(groundAt(board, near));
    if (building) words.add('building').add(building.kind);
  }
  return words;
}

/** Once a turn, a scene that fits someone's place and moment may be dealt. */
export function deal<State extends OnMission>(run: Run<State>): void {
  const { stage, state, dice, events } = run;
  const { deck, played = [], waiting = [] } = state.progress;
  if (!deck || deck.left === 0 || deck.lookedOn === state.turn || state.turn < DEALT.fromTurn) return;
  record(run, { deck: { ...deck, lookedOn: state.turn } });
  if (waiting.length > 0 || state.turn < (deck.dealtOn ?? -Infinity) + DEALT.turnsApart || isOver(stage, state)) return;
  const own = state.mission.scenes ?? [];
  const cards = [...own, ...run.commons.scenes.filter(({ id }) => !foundIn(id, own))].filter(
    ({ id, at }) => at === 'mission' && !played.includes(id),
  );
  const dead = cellsOf(stage.horde(state));
  const players = playersIn(run);
  const free = players.filter(({ cell }) => rangeToNearest(state.board, dead, cell) > AROUND);
  if (cards.length === 0 || free.length === 0) return;
  const isFirst = deck.dealtOn === undefined;
  const chance = isFirst ? DEALT.firstChance : DEALT.laterChance;
  if (!(isFirst && state.turn >= DEALT.firstBy) && !holds(stage, state, { chance }, dice, events)) return;
  const lead = byLot(run, free) as Player;
  const around = surroundings(state.board, lead.cell);
  const fitting = cards.filter(
    (scene) =>
      (scene.where?.some((word) => around.has(word)) ?? true) &&
      partyRolesIn(scene).length <= players.length &&
      (!scene.if || holds(stage, state, scene.if, dice, events)),
  );
  // A mission's own scenes are why it has them.
  const scene = byLot(
    run,
    fitting.some((one) => own.includes(one)) ? fitting.filter((one) => own.includes(one)) : fitting,
  );
  if (!scene) return;
  record(run, { deck: { left: deck.left - 1, lookedOn: state.turn, dealtOn: state.turn } });
  begin(run, scene, lead);
}
