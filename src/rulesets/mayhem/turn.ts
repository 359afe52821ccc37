import type { ActorId } from '../../engine/contract/ids.js';
import type { Call, Change } from '../../engine/contract/rules.js';
import { type Dice, recorded } from '../../engine/dice/dice.js';
import { HORDE, hordeCalls } from '../../kit/horde-seat.js';
import { isOver } from '../../kit/missions/standing.js';
import type { Event } from './events.js';
import { type HordeOrder, type Order, STAND, UNAIDED } from './orders/order.js';
import { command } from './phases/command.js';
import { advanceHorde, chargeHorde, consolidateHorde, moveHorde } from './phases/horde.js';
import { fightCloseCombat } from './phases/melee.js';
import { cast, chargeLate, detonate, leave, move, type Ordered, regroup, shoot } from './phases/players.js';
import { rollThreat } from './phases/spawn.js';
import { begin, finish, type Play } from './play.js';
import { STAGE } from './stage.js';
import type { State } from './state.js';
import { modelsOf, unitsInPlay } from './view.js';
import { aliasesOf, unitName } from './wording/names.js';

/** G8: within a phase, units act in the order in which they took the field. */
const byUnit = (act: (play: Play, ordered: Ordered) => void) => (play: Play, units: readonly Ordered[]) => {
  for (const ordered of units) if (ordered.unit.fate === 'playing') act(play, ordered);
};

/** M1 */
const PLAYERS_TURN = [
  byUnit(detonate),
  byUnit(move),
  byUnit(cast),
  byUnit(shoot),
  byUnit(chargeLate),
  fightCloseCombat,
  byUnit(regroup),
  byUnit(leave),
];

/** M9 */
const HORDES_TURN: readonly ((play: Play, order: HordeOrder) => void)[] = [
  rollThreat,
  moveHorde,
  advanceHorde,
  chargeHorde,
  fightCloseCombat,
  consolidateHorde,
];

export function resolveRound(state: State, orders: ReadonlyMap<ActorId, Order>, source: Dice): Change<State, Event> {
  const dice = recorded(source);
  const play = begin(state, dice);
  const units = unitsInPlay(play).flatMap((unit) => {
    const given = orders.get(unit.id);
    const order = given?.by === 'unit' ? given : STAND;
    const [first] = modelsOf(play, unit);
    return first ? { unit, order, rally: order.to ?? first.cell } : [];
  });
  for (const phase of PLAYERS_TURN) phase(play, units);
  play.charging.clear();

  const will = orders.get(HORDE);
  for (const phase of HORDES_TURN) if (!isOver(STAGE, play)) phase(play, will?.by === 'horde' ? will : UNAIDED);
  play.turn++;
  command(play);
  play.events.push({ kind: 'ended', dice: dice.rolled.length });
  return finish(play);
}

export function callsIn(state: State): Call[] {
  const calls = unitsInPlay(state).map((unit) => ({
    actor: unit.id,
    seat: unit.seat,
    name: unitName(state, unit),
    aliases: aliasesOf(state, unit),
  }));
  return [...calls, ...hordeCalls(state)];
}
