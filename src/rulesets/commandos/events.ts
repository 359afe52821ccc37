import type { Cell } from '../../engine/board/cells.js';
import type { Ruling } from '../../kit/effects/master.js';
import type { Damage, Test } from './combat.js';
import type { Weapon } from './tables.js';

/** A soldier, or a zombie with who it was in life and how many `others` go with it. */
export interface Named {
  readonly name: string;
  readonly isZombie?: boolean;
  readonly once?: string;
  readonly others?: number;
}

export type Heading = { prey: string } | { direction: number } | 'noise';

/** One die to hit, and the damage that it did to each figure caught. */
export interface Shot {
  readonly roll: number;
  readonly needs: number;
  readonly harms: readonly (Damage & { readonly who: Named; readonly cell: Cell })[];
}

interface Attack {
  readonly who: Named;
  readonly target: Named;
  readonly from: Cell;
  readonly to: Cell;
}

export type Gait = 'advance' | 'run' | 'creep' | 'retreat';
export type TestReason = 'pinned' | 'charge' | 'attacked' | 'casualty' | 'rally' | 'zombie rally';

export type Event =
  | { kind: 'began'; rolls: number[]; zombies: number }
  | { kind: 'joined'; names: string[] }
  | { kind: 'bag'; drawn: Named[] }
  | { kind: 'test'; who: Named; reason: TestReason; test: Test }
  | { kind: 'moved'; who: string; how: Gait; path: Cell[] }
  | { kind: 'posture'; who: string; posture: 'down' | 'ambush' | 'hidden' }
  | { kind: 'idle'; who: string; why: 'no-target' | 'no-cover' | 'no-charge' | 'shaken' }
  | (Attack & { kind: 'attack'; weapon: Weapon; ambush: boolean; shots: Shot[]; blast: Cell[]; pool: number })
  | (Attack & { kind: 'bite'; crowd: number; shot: Shot })
  | { kind: 'smoke'; who: string; cell: Cell; pool: number }
  | { kind: 'planted'; who: string; site: string; workLeft: number }
  | { kind: 'left'; who: string }
  | { kind: 'shambled'; who: Named; toward: Heading; roll?: number; paths: Cell[][] }
  | { kind: 'feeding'; who: Named; roll: number; feeds: boolean }
  | { kind: 'burned'; who: Named; cell: Cell }
  | { kind: 'stirred'; who: string; roll: number; plus: number; result: 'rests' | 'waits' | 'rises'; as?: string }
  | { kind: 'tended'; who: string; patient: string; roll: number; needs: number; healed: boolean }
  | { kind: 'pool'; rolls: readonly number[]; cells: Cell[] }
  | { kind: 'wave'; roll: number; entry: Cell; count: number; supers: number }
  | Ruling;
