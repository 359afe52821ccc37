import type { Cell } from '../../engine/board/cells.js';
import type { Ruling } from '../../kit/effects/master.js';
import type { CardId } from './player-cards.js';
import type { Counter } from './state.js';
import type { ZombieCardId } from './zombie-cards.js';

export interface Test {
  readonly roll: number;
  readonly difficulty: number;
  readonly success: boolean;
}

export interface Damage {
  readonly sides: number;
  readonly value: number;
}

export type Cause = 'fire' | 'fall' | { card: CardId } | { zombie: string };

export type Notice =
  | 'jammed'
  | 'refilled'
  | 'kept'
  | 'waited'
  | 'fell'
  | 'lay'
  | 'joined'
  | 'retired'
  | 'safe'
  | 'freed'
  | 'loosed'
  | 'dropped'
  | 'no-loot'
  | 'entered';

export type Event =
  | Ruling
  | { kind: 'began' }
  | { kind: 'notice'; who: string; what: Notice }
  | { kind: 'moved'; who: string; path: Cell[] }
  | { kind: 'shambled'; who: string; path: Cell[]; byPlayer: boolean }
  | { kind: 'climbed'; who: string; test: Test }
  | { kind: 'attacked'; who: string; card: CardId; from: Cell; at: Cell[]; targets: string[]; test: Test }
  | { kind: 'strayed'; card: CardId; off: number }
  | { kind: 'burst'; card: CardId; centre?: Cell; cells: Cell[] }
  | { kind: 'clawed'; who: string; whom: string; from: Cell; to: Cell; test: Test }
  | { kind: 'parried'; who: string; roll: number; against: number }
  | { kind: 'hurt'; who: string; cause: Cause; dice: Damage[]; soaked: number; left: number; rule: string }
  | { kind: 'struck'; who: string; was?: string; cell: Cell; damage: Damage; left: number }
  | { kind: 'healed'; who: string; whom: string }
  | { kind: 'reloaded'; who: string; card: CardId }
  | { kind: 'took'; who: string; counter: Counter }
  | { kind: 'drew'; who: string; card: CardId }
  | { kind: 'traded'; who: string; gave: CardId; got: CardId }
  | { kind: 'worked'; who: string; left: number }
  | { kind: 'played'; card: ZombieCardId; on?: string }
  | { kind: 'discarded'; card?: ZombieCardId }
  | { kind: 'dealt'; cards: ZombieCardId[] }
  | { kind: 'arrived'; cells: Cell[] }
  | { kind: 'spread'; cell: Cell }
  | { kind: 'darkened'; roundsLeft: number }
  | { kind: 'welcome'; on: boolean }
  | { kind: 'possessed'; who: string; body: string };
