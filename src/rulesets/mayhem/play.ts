// A turn in progress: a copy of the state that the phases change in place.

import type { Cell } from '../../engine/board/cells.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { copies } from '../../engine/lists.js';
import { noteFall } from '../../kit/missions/mission.js';
import type { Event } from './events.js';
import type { Figure, State } from './state.js';
import { isModel, modelsOf, unitOf, type View, viewOf } from './view.js';

export interface Play extends View {
  readonly dice: Dice;
  readonly events: Event[];
  /** M25: models whose charge has arrived this turn. */
  readonly charging: Set<Figure>;
  /** M8: figures that have been in this turn's close combat. */
  readonly fought: Set<Figure>;
  /** M10: inches added to the horde's move. */
  surge: number;
}

const STAINS_KEPT = 80;

export function begin(state: State, dice: Dice): Play {
  const copy = {
    ...state,
    tallies: { ...state.tallies },
    leaders: copies(state.leaders),
    units: copies(state.units),
    models: copies(state.models),
    zombies: copies(state.zombies),
  };
  return { dice, events: [], charging: new Set(), fought: new Set(), surge: 0, ...viewOf(copy) };
}

export function finish(play: Play): Change<State, Event> {
  const { terrain, ways, standing, dice, events, charging, fought, surge, ...state } = play;
  state.stains = state.stains.slice(-STAINS_KEPT);
  return { state, events };
}

export function place(play: Play, figure: Figure, cell: Cell): void {
  play.standing.delete(figure.cell);
  figure.cell = cell;
  play.standing.set(cell, figure);
}

export function takeOff(play: Play, figure: Figure): void {
  play.standing.delete(figure.cell);
  if (isModel(figure)) play.models = play.models.filter((model) => model !== figure);
  else play.zombies = play.zombies.filter((zombie) => zombie !== figure);
}

/** Takes wounds from a figure, and the figure from the table if they were its last. */
export function harm(play: Play, figure: Figure, lost: number): void {
  figure.wounds = Math.max(0, figure.wounds - lost);
  if (figure.wounds > 0) return;
  takeOff(play, figure);
  if (!isModel(figure)) noteFall(play, figure.kind);
  else if (figure.mate)
    play.mates = play.mates?.map((one) => (one.key === figure.mate ? { ...one, hasFallen: true } : one));
  play.stains = [...play.stains.filter((cell) => cell !== figure.cell), figure.cell];
  const unit = isModel(figure) && unitOf(play, figure.unit);
  if (!unit || modelsOf(play, unit).length > 0) return;
  unit.fate = 'dead';
  play.events.push({ kind: 'wiped-out', by: unit });
}
