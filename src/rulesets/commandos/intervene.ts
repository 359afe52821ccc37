// Changes from outside the turn: latecomers, and the game master's hand.
import { cellName } from '../../engine/cell-names.js';
import type { Dice } from '../../engine/dice.js';
import { admitHorde, HORDE_SIDE } from '../../engine/horde-seat.js';
import type { Alteration, Intervention, Spawning } from '../../engine/orders.js';
import { accept, type Checked, refuse } from '../../engine/refusal.js';
import { counted, eitherOf } from '../../engine/report.js';
import type { Change, Entrant } from '../../engine/ruleset.js';
import { folded } from '../../engine/typed-text.js';
import type { Event } from './events.js';
import { livingOf, zombieName } from './figures.js';
import { isWalkable, roomNear } from './ground.js';
import { outcomeOf } from './outcome.js';
import { begin, destroy, finish, type Play, raise } from './play.js';
import { enlist } from './setup.js';
import type { Soldier, State, Zombie } from './state.js';
import { type Grade, MOST_ZOMBIES, STORES } from './tables.js';

export const SPAWNABLE = new Map<string, Grade>([
  ['zombie', 'inexperienced'],
  ['super', 'regular'],
  ['veteran-super', 'veteran'],
]);
export const EDITABLE = ['pins', 'wounds', ...STORES] as const;
const HIGHEST_VALUE = 30;

export function admit(state: State, entrant: Entrant, dice: Dice): Checked<Change<State, Event>> {
  const [guide] = livingOf(state);
  if (!guide || outcomeOf(state)) return refuse('This mission is over.');
  if (entrant.side === HORDE_SIDE.id) return admitHorde(state, entrant.seat);
  const namesake = state.soldiers.find(({ name }) => entrant.names.map(folded).includes(folded(name)));
  if (namesake) return refuse(`This mission already has a ${namesake.name}. Pick another name.`);
  const play = begin(state, dice);
  const squad = enlist(play, entrant, guide.cell);
  if (squad.length === 0) return refuse('There is no room on the table for another squad.');
  play.events.push({ kind: 'joined', names: squad.map(({ name }) => name) });
  return accept(finish(play));
}

export function intervene(state: State, change: Intervention, dice: Dice): Checked<Change<State, Event>> {
  if ('cell' in change && !isWalkable(state, change.cell)) {
    return refuse(`Nothing could walk to or from ${cellName(state.board, change.cell)}.`);
  }
  const play = begin(state, dice);
  const done = change.kind === 'spawn' ? spawn(play, change) : alter(play, change);
  if (!done.ok) return done;
  play.events.push({ kind: 'ruled', what: done.value });
  return accept(finish(play));
}

function spawn(play: Play, { what, cell, count }: Spawning): Checked<string> {
  const grade = SPAWNABLE.get(what);
  if (!grade) return refuse(`You can spawn ${eitherOf([...SPAWNABLE.keys()])}.`);
  const { length } = raise(play, roomNear(play, cell, Math.max(0, count)), () => grade);
  if (length === 0) return refuse(`There is no room for more; a table holds at most ${MOST_ZOMBIES} zombies.`);
  return accept(`${counted(length, what)} placed at ${cellName(play.board, cell)}`);
}

function alter(play: Play, change: Alteration): Checked<string> {
  const { token } = change;
  const figure =
    livingOf(play).find(({ name }) => name === token) ?? play.zombies.find((z) => zombieName(play, z) === token);
  if (!figure) return refuse(`There is no ${token} on the table.`);
  if (change.kind === 'edit') return edit(figure, change);
  if (change.kind === 'move') {
    if (figure.cell !== change.cell) figure.cell = roomNear(play, change.cell, 1)[0] ?? figure.cell;
    return accept(`${token} is moved to ${cellName(play.board, figure.cell)}`);
  }
  if ('number' in figure) destroy(play, figure);
  else figure.fate = 'safe';
  return accept(`${token} is taken off the table`);
}

function edit(figure: Soldier | Zombie, { token, field, value }: Extract<Intervention, { kind: 'edit' }>) {
  const name = EDITABLE.find((editable) => editable === field);
  if (!name) return refuse(`You can edit ${eitherOf(EDITABLE)}.`);
  if (!Number.isInteger(value) || value < 0 || value > HIGHEST_VALUE) {
    return refuse(`Give ${name} a whole number from 0 to ${HIGHEST_VALUE}.`);
  }
  if (name === 'pins' || name === 'wounds') figure[name] = value;
  else if ('stores' in figure) figure.stores[name] = value;
  else return refuse('A zombie has only pins and wounds.');
  return accept(`${token} now has ${name} ${value}`);
}
