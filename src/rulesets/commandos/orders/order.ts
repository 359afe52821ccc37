import type { Cell } from '../../../engine/board/cells.js';
import { MOVES } from '../tables.js';

/** B3's six orders, with a run into melee named apart, and the three that skills and missions add. */
export const VERBS = ['fire', 'advance', 'run', 'charge', 'ambush', 'rally', 'down', 'hide', 'smoke', 'plant'] as const;
export type Verb = (typeof VERBS)[number];

/** What one figure does. Without a weapon it uses its gun, and without a target it takes the nearest. */
export interface Act {
  readonly verb: Verb;
  readonly to?: Cell;
  readonly target?: number;
  readonly weapon?: 'grenade' | 'flamethrower';
}

export const moveOf = (verb: Verb): number =>
  verb === 'run' ? MOVES.run : verb === 'advance' || verb === 'hide' ? MOVES.advance : 0;

export const TACTIC_NAMES = ['hurry', 'sneak', 'push', 'assault', 'hold', 'lie low', 'fall back'] as const;
export type TacticName = (typeof TACTIC_NAMES)[number];

interface Doctrine {
  readonly heading: 'goal' | 'nowhere' | 'away';
  readonly arms: 'none' | 'knives' | 'guns' | 'everything';
}

/** A tactic leaves each figure to pick the order that serves it best. */
export const TACTICS: Record<TacticName, Doctrine> = {
  hurry: { heading: 'goal', arms: 'none' },
  sneak: { heading: 'goal', arms: 'knives' },
  push: { heading: 'goal', arms: 'guns' },
  assault: { heading: 'goal', arms: 'everything' },
  hold: { heading: 'nowhere', arms: 'guns' },
  'lie low': { heading: 'nowhere', arms: 'knives' },
  'fall back': { heading: 'away', arms: 'knives' },
};

export interface Tactic {
  readonly tactic: TacticName;
  /** In place of the mission's goal. */
  readonly to?: Cell;
}

export interface SquadOrder {
  readonly by: 'squad';
  /** By place in the squad. */
  readonly own: readonly { readonly place: number; readonly act: Act }[];
  /** For everyone without an order of their own. Without it they lie low. */
  readonly rest?: Tactic | Act;
}

export interface HordeOrder {
  readonly by: 'horde';
  /** A place in the list of all soldiers. */
  readonly quarry?: number;
  /** One of DIRECTIONS, for those that would wander. */
  readonly drift?: number;
}

export type Order = SquadOrder | HordeOrder;

/** An act or a tactic as it is said, for the figures at the places `who` or else for the rest. */
export interface SquadClause extends Omit<Act, 'verb' | 'weapon'> {
  readonly verb: Verb | TacticName | 'attack';
  readonly who?: readonly number[];
  readonly weapon?: Act['weapon'] | 'gun';
}

export interface HordeClause extends Omit<HordeOrder, 'by'> {
  readonly verb: 'hunt' | 'drift';
}
