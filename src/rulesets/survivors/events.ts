import type { Cell } from '../../engine/board/cells.js';
import type { Item } from '../../engine/contract/character.js';
import type { Ruling } from '../../kit/effects/master.js';
import type { Test, ZombieHit } from './combat.js';
import type { HouseEvent } from './house/events.js';
import type { SHOCKS } from './house/state.js';
import type { DoorAction } from './orders/order.js';
import type { Companion, Survivor } from './state.js';
import type { Gait, Weapon, ZombieClass } from './tables.js';

/** A zombie as it was at that moment. */
export interface Sighting {
  readonly name: string;
  /** S42: who it was. */
  readonly was?: string;
  readonly class: ZombieClass;
  /** S18: a damage roll above this destroys it. */
  readonly health: number;
  readonly cell: Cell;
}

/** S28 */
export type Shock = (typeof SHOCKS)[number];

export interface Modifier {
  readonly why:
    | 'wounds'
    | 'friends'
    | 'close'
    | 'exposed'
    | 'crowd'
    | 'unhurt'
    | 'party'
    | 'few'
    | 'cover'
    | 'edge'
    | 'steadied'
    | 'bond'
    | 'grief';
  readonly by: number;
}

/** S25, S26 */
export interface Injury {
  readonly test: Test;
  readonly wound?: { readonly roll: number; readonly lessBy: number; readonly place: string };
}

export type Rolls = readonly { readonly who: string; readonly was?: string; readonly rolls: readonly number[] }[];

export type SetUpEvent =
  | { kind: 'joined'; survivor: Survivor; rolled: boolean }
  | { kind: 'counted'; rule: 'S6' | 'S7'; rolls: number[]; total: number }
  | { kind: 'placed'; rule: 'S6' | 'S7' | 'S10'; near: Cell; pick: number; roll: number; classRolls: number[] }
  | { kind: 'settled'; result: 'won' | 'lost'; lastTurn: number }
  | { kind: 'start-rolled'; cell: Cell; roll: number; sides: number }
  | { kind: 'issued'; who: string; item: string }
  | { kind: 'lift-found'; car: Cell }
  | Ruling;

export type MoveEvent =
  | { kind: 'moved'; who: string; gait: Gait | 'rout' | 'follow' | 'bolt'; path: Cell[] }
  | { kind: 'contested'; cell: Cell; order: Rolls }
  | { kind: 'blocked'; who: string }
  | { kind: 'swam'; who: string; test: Test }
  | { kind: 'jumped'; who: string; test: Test; falls: boolean }
  | { kind: 'lifted'; who: string; to: Cell; turnsLeft: number }
  | { kind: 'left'; who: string; fate: 'escaped' | 'fled' }
  | { kind: 'door'; who: string; action: DoorAction; cell: Cell; test?: Test }
  | { kind: 'sealed'; who: string; entry: number; test: Test; last: boolean }
  | { kind: 'searched'; who: string; site: string; test: Test; goods: readonly Item[] }
  | { kind: 'befriended'; who: string; companion: string; is: Companion['kind'] }
  | { kind: 'dismounted'; who: string }
  | { kind: 'shied'; who: string }
  | { kind: 'warned'; who: string; bearing: string; is: 'dog' | 'horse' }
  | { kind: 'thwarted'; who: string };

export type FightEvent =
  | { kind: 'initiative'; rule: 'S17' | 'S23'; order: Rolls }
  | { kind: 'reloaded'; who: string }
  | { kind: 'held-fire'; who: string; forFriend: boolean }
  | { kind: 'attacked'; who: string; from: Cell; with: Weapon | 'hand'; at: Sighting; test: Test; hit?: ZombieHit }
  | { kind: 'sprayed'; who: string; from: Cell; at: Sighting; cells: Cell[] }
  | {
      kind: 'threw';
      who: string;
      from: Cell;
      to: Cell;
      test: Test;
      scatter?: [way: number, far: number];
      cells: Cell[];
    }
  | { kind: 'caught'; rule: 'S21' | 'S22' | 'S47' | 'H10'; zombie: Sighting; hit: ZombieHit }
  | { kind: 'mauled'; by: Sighting; who: string; cell: Cell; test: Test; injury?: Injury }
  | { kind: 'hurt'; who: string; by: 'spread' | 'blast' | 'fall'; injury: Injury }
  | { kind: 'laid-to-rest'; who: string }
  | { kind: 'died'; who: string; cell: Cell; feeders: number };

export type HordeEvent =
  | { kind: 'shambled'; path: Cell[]; witnessed: Cell[] }
  | { kind: 'burst'; zombie: Sighting; building?: string }
  | { kind: 'battered'; cell: Cell; test: Test; barred: boolean }
  | { kind: 'escalator'; zombie: Sighting; test: Test }
  | { kind: 'reinforced'; roll: number; locations: number }
  | { kind: 'spotted'; zombies: Sighting[] };

export type MoraleEvent =
  | { kind: 'tested'; who: string; after: Shock; test: Test; modifiers: Modifier[]; nerve: Survivor['nerve'] }
  | { kind: 'rallied'; who: string; test: Test; modifiers: Modifier[] }
  | { kind: 'spooked'; who: string; test: Test }
  | { kind: 'dog-tested'; who: string; test: Test; follows: boolean };

/** The party did not witness an `unseen` event (G7). */
export type Event = (SetUpEvent | MoveEvent | FightEvent | HordeEvent | MoraleEvent | HouseEvent) & {
  unseen?: boolean;
};
