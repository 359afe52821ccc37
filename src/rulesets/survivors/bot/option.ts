import type { Cell } from '../../../engine/board/cells.js';
import type { Option as AnyOption } from '../../../kit/bot.js';
import type { SurvivorOrder } from '../orders/order.js';
import type { Survivor } from '../state.js';
import type { View } from '../view.js';
import type { Bearings } from './goals.js';

export interface Move {
  readonly order: SurvivorOrder;
  readonly worth: number;
}

export interface Option extends AnyOption<SurvivorOrder> {
  /** The chance of something worth having besides progress, kills and safety. */
  readonly gain?: number;
  /** What it is named for, where that is neither its intent nor its deed. */
  readonly purpose?: { readonly kind: 'leave' | 'round' } | { readonly kind: 'side-aim'; readonly name: string };
}

/** What the bot has worked out for one survivor's turn. */
export interface Weighing {
  readonly view: View;
  readonly survivor: Survivor;
  readonly bearings: Bearings;
  /** The moves worth a close look, with no action. */
  readonly moves: readonly Move[];
  /** What those earlier in the party would do. */
  readonly earlier: readonly SurvivorOrder[];
  /** A stand-in spends nothing that is scarce. */
  readonly thrifty: boolean;
  /** Whether the survivor must stay where they are. */
  readonly holds: boolean;
  /** Of ending the move in a cell. */
  worthAt(cell: Cell): number;
}
