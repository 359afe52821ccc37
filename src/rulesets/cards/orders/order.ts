import type { Cell } from '../../../engine/board/cells.js';
import type { CardId } from '../player-cards.js';
import type { ZombieCardId } from '../zombie-cards.js';

export type Action =
  | { kind: 'attack'; card: CardId; at: Cell[] }
  | { kind: 'heal'; at?: Cell }
  | { kind: 'reload'; card: CardId }
  | { kind: 'refill' }
  | { kind: 'work' };

export type HordeAction =
  | { kind: 'play'; card: ZombieCardId; at?: Cell }
  | { kind: 'discard'; card: ZombieCardId }
  | { kind: 'spread'; at: Cell }
  | { kind: 'send'; from: Cell; to?: Cell }
  | { kind: 'welcome'; on: boolean };

/** What every other zombie does. `more` carries out the steps and keeps the turn. */
export const RESTS = ['advance', 'guard', 'hold', 'more'] as const;

export type Turn = { kind: 'turn'; to?: Cell; action?: Action };
export type Trade = { kind: 'trade'; discard?: CardId; take?: CardId };
export type HordeOrder = { kind: 'horde'; steps: HordeAction[]; rest: (typeof RESTS)[number] };
export type Order =
  | Turn
  | Trade
  | HordeOrder
  | { kind: 'lie' | 'join' | 'retire' }
  | { kind: 'shamble'; to?: Cell }
  | { kind: 'land'; at: Cell };

/** `shoot` leaves the card to be chosen, and `moveAndShoot` is a bare space followed by a bare target. */
export interface TurnClause {
  readonly verb: CardId | 'move' | 'wait' | 'shoot' | 'moveAndShoot' | 'reload' | 'refill' | 'work';
  readonly to?: Cell;
  readonly zombies?: readonly Cell[];
  readonly spaces?: readonly Cell[];
  readonly patient?: Cell;
  readonly gun?: CardId;
}

export type TradeClause = { readonly verb: 'keep' | 'discard' | 'take'; readonly cards?: readonly CardId[] };
export type FallClause = { readonly verb: 'lie' | 'join' };
export type ShambleClause = {
  readonly verb: 'attack' | 'move' | 'wait' | 'retire';
  readonly to?: Cell;
  readonly victim?: Cell;
};
export type LandingClause = { readonly verb: 'land'; readonly at?: Cell };

export interface HordeClause {
  readonly verb: ZombieCardId | HordeOrder['rest'] | 'send' | 'stay' | 'discard' | 'spread' | 'allow' | 'forbid';
  readonly who?: Cell;
  readonly to?: Cell;
  readonly zombie?: Cell;
  readonly human?: Cell;
  readonly card?: ZombieCardId;
  readonly space?: Cell;
}
