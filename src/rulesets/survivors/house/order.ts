import type { Cell } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { SurvivorClause } from '../orders/order.js';
import type { Errand } from './state.js';

export const HELPS = ['rally', 'drag', 'cover', 'patch'] as const;

/** H7: what can be handed over besides items. */
export const AMMUNITION = { reload: 'reloads', grenade: 'grenades' } as const;

/** What the house rules let a survivor do in place of an action. */
export type Deed =
  | { readonly kind: (typeof HELPS)[number]; readonly friend: ActorId }
  | { readonly kind: 'give'; readonly friend: ActorId; readonly item: string }
  | { readonly kind: 'use'; readonly item: string; readonly at?: Cell; readonly friend?: ActorId }
  /** At the survivor's own cell, it is a shout. */
  | { readonly kind: 'distract'; readonly at: Cell }
  | { readonly kind: 'hide' | 'rummage' | 'steel' | 'withdraw' | 'chance' };

/** H5 */
export type Refuge = ActorId | 'shelter' | 'out';

export interface HouseOrder {
  readonly deed?: Deed;
  readonly grit?: true;
  readonly bolt?: Refuge;
  readonly errand?: Errand;
  /** H10: the item to leave for one that lies at hand. */
  readonly swap?: string;
}

export type HouseVerb =
  Exclude<Deed['kind'], 'rummage'> | ('grit' | 'bolt' | 'boltIn' | 'boltOut' | 'errand' | 'swap' | 'shout' | 'hurl');

export interface AnyClause extends Omit<SurvivorClause, 'verb'> {
  readonly verb: SurvivorClause['verb'] | HouseVerb;
  readonly friend?: ActorId | undefined;
  readonly item?: string;
  readonly gift?: string;
  readonly spot?: Cell | undefined;
  readonly place?: Cell | undefined;
}
