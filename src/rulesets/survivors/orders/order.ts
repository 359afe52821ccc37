import type { Cell } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import { extended } from '../../../engine/extended.js';
import type { HouseOrder } from '../house/order.js';
import type { DoorState, Position } from '../state.js';
import { GAITS, type Gait } from '../tables.js';
import { isByTheBook } from '../terms.js';

export const DOOR_ACTIONS = ['open', 'shut', 'force', 'barricade'] as const;
export type DoorAction = (typeof DOOR_ACTIONS)[number];

/** S1 */
export const DOOR_TASKS: Record<DoorAction, { from: readonly DoorState[]; to: DoorState; tested: boolean }> = {
  open: { from: ['shut'], to: 'open', tested: false },
  shut: { from: ['open'], to: 'shut', tested: false },
  force: { from: ['locked', 'barred'], to: 'open', tested: true },
  barricade: { from: ['open', 'shut', 'locked', 'broken'], to: 'barred', tested: true },
};

/** S1: by the book, even opening a door takes a test. */
export const isTestedTask = (position: Position, kind: DoorAction): boolean =>
  DOOR_TASKS[kind].tested || (kind === 'open' && isByTheBook(position));

export const PLAIN_ACTIONS = ['reload', 'seal', 'search', 'mount', 'dismount'] as const;

export type Action =
  /** With no targets, the most threatening zombie is shot. */
  | { readonly kind: 'shoot'; readonly targets: readonly number[] }
  | { readonly kind: 'grenade'; readonly at: Cell }
  | { readonly kind: 'send'; readonly at: Cell }
  | { readonly kind: DoorAction; readonly at: Cell }
  | { readonly kind: (typeof PLAIN_ACTIONS)[number] };

export interface SurvivorOrder extends HouseOrder {
  readonly by: 'survivor';
  readonly gait: Gait;
  /** The survivor's own cell, for a gait that goes nowhere. */
  readonly to: Cell;
  readonly action?: Action;
  /** S23: the number of the zombie to strike, should it be in contact. */
  readonly foe?: number;
}

/** G9. With neither choice made, the horde does just what the rules would. */
export interface HordeOrder {
  readonly by: 'horde';
  readonly quarry?: ActorId;
  /** The entry point, counted from 1, at which the turn's first reinforcements arrive. */
  readonly muster?: number;
}

export type Order = SurvivorOrder | HordeOrder;

export const goesSomewhere = (gait: Gait): boolean => GAITS[gait].upTo > 0;

export const withAction = (order: SurvivorOrder, action: Action | undefined): SurvivorOrder =>
  action ? extended(order, { action }) : order;

/** `go` is the slowest pace that gets there. `reload` is the action here, and `reloadFirst` the gait. */
export interface SurvivorClause {
  readonly verb: Gait | Action['kind'] | 'go' | 'reloadFirst' | 'strike';
  readonly foe?: number;
  readonly to?: Cell;
  readonly stop?: Cell;
  readonly targets?: readonly number[];
  readonly at?: Cell;
  readonly door?: Cell;
}

export interface HordeClause extends Omit<HordeOrder, 'by'> {
  readonly verb: 'hunt' | 'muster';
}
