import { type Cell, cellsOf } from '../../engine/board/cells.js';
import { asBuilt } from '../../engine/board/terrain.js';
import type { Dice } from '../../engine/dice/dice.js';
import { copies } from '../../engine/lists.js';
import { freeCellsNear } from '../../engine/routes/routes.js';
import { ON_FOOT, waysOf } from '../../engine/routes/ways.js';
import { tagOf } from '../../kit/tags.js';
import { THROUGH_ANY_DOOR } from './bunker/survey.js';
import { isZombie } from './crews.js';
import type { Event } from './events.js';
import type { Model, State } from './state.js';
import { profileOf, type Squad } from './tables.js';

/** A working copy of a state, or of a view, for one step. `open` is replaced and never edited, since it keys a cache. */
export interface Play extends State {
  readonly dice: Dice;
  readonly events: Event[];
  /** Squads that owe a test (L4). */
  readonly shaken: Set<Squad>;
  /** Set when a raider turns up a token, which stops the order under way (L2). */
  halted: boolean;
  /** Whether the part of the order under way goes on past a token that hides nothing. */
  goesOn: boolean;
}

export const begin = (state: State, dice: Dice): Play => ({
  // A new key before the spread keeps the shape steady; see `extended`.
  dice,
  ...state,
  models: copies(state.models),
  tokens: copies(state.tokens),
  gone: [...state.gone],
  bodies: [...state.bodies],
  keys: [...state.keys],
  placing: [...state.placing],
  events: [],
  shaken: new Set(),
  halted: false,
  goesOn: false,
});

export function finish(play: Play): { state: State; events: Event[] } {
  const { dice, shaken, halted, goesOn, events, ...state } = play;
  return { state, events };
}

/** For trying an order out: every attack misses, so the shots listed are all that would be fired before the first kill. */
export const rehearse = (view: State): Play => begin(view, { roll: () => 1 });

export const takenCells = ({ models, tokens }: State): Set<Cell> => new Set(cellsOf(models).concat(cellsOf(tokens)));

/** The nearest free cell, which is in another area only if this one is full. */
export function roomNear(state: State, cell: Cell): Cell {
  const taken = takenCells(state);
  const isFree = (other: Cell) => !taken.has(other);
  const terrain = asBuilt(state.board);
  const inside = freeCellsNear(waysOf(terrain, ON_FOOT), cell, 1, isFree);
  return inside[0] ?? freeCellsNear(waysOf(terrain, THROUGH_ANY_DOOR), cell, 1, isFree)[0] ?? cell;
}

export function enter(play: Play, name: string, near: Cell, keys = 0): Model {
  const model: Model = {
    name,
    cell: roomNear(play, near),
    keys,
    spent: 0,
    done: false,
    routing: false,
    hurt: 0,
    kills: {},
  };
  const { kind } = profileOf(model);
  const armour = kind === 'raider' || kind === 'trooper' ? play.mission.armour?.[kind] : undefined;
  if (armour !== undefined) model.armour = armour;
  play.models.push(model);
  return model;
}

export const nextZombie = ({ board, models, gone }: State): string =>
  tagOf(board, [...models, ...gone].filter(isZombie).length + 1);
