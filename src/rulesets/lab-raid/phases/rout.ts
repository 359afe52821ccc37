import { type Cell, cellsOf } from '../../../engine/board/cells.js';
import { terrainIn } from '../../../engine/board/terrain.js';
import { fieldToward } from '../../../engine/routes/routes.js';
import { waysOf } from '../../../engine/routes/ways.js';
import { areaAt, doorsAlong, exitOf } from '../bunker/areas.js';
import { THROUGH_ANY_DOOR } from '../bunker/survey.js';
import { foesOf } from '../crews.js';
import { type Play, takenCells } from '../play.js';
import type { Model } from '../state.js';
import { ROUT_MOVE } from '../tables.js';
import { takeOff } from './harm.js';
import { lookInto, swingDoor } from './reveal.js';
import { THROUGH_DOORS } from './tokens.js';

/** The cells of this turn's flight: round the enemy if there is any such way, and otherwise straight at them. */
function flightOf(play: Play, model: Model, foes: readonly Cell[]): Cell[] {
  const ways = waysOf(terrainIn(play), model.keys > 0 ? THROUGH_ANY_DOOR : THROUGH_DOORS);
  const exit = [exitOf(play.board)];
  const safe = fieldToward(ways, exit, { blocked: foes });
  const field = safe.at(model.cell) < Infinity ? safe : fieldToward(ways, exit);
  return field.wayBack(model.cell).filter((cell) => field.at(model.cell) - field.at(cell) <= ROUT_MOVE);
}

function flee(play: Play, model: Model): void {
  const { board } = play;
  const foes = cellsOf(foesOf(play, model));
  const flight = flightOf(play, model, foes);
  const barredAt = flight.findIndex((cell) => foes.includes(cell));
  const leaves = barredAt >= 0 || flight.at(-1) === exitOf(board);
  const taken = takenCells(play);
  const end = barredAt >= 0 ? barredAt : leaves ? flight.length : flight.findLastIndex((cell) => !taken.has(cell)) + 1;
  const path = flight.slice(0, end);
  model.cell = path.at(-1) ?? model.cell;
  if (path.length > 1) play.events.push({ kind: 'moved', who: model.name, path });
  for (const door of doorsAlong(board, path)) if (!play.open.includes(door)) swingDoor(play, model, door);
  lookInto(play, model, [areaAt(board, model.cell)]);
  if (!leaves) return;
  play.events.push({ kind: 'fled', who: model.name, cutOff: barredAt >= 0 });
  takeOff(play, model, barredAt >= 0 ? 'dead' : 'fled');
}

/** L9. */
export function moveRouters(play: Play): void {
  for (const model of play.models.filter(({ routing }) => routing)) flee(play, model);
}
