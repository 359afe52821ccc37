import type { Cell } from '../../../engine/board/cells.js';
import type { State, Unit } from '../state.js';
import type { Gait, Tactic } from '../tables.js';
import { has } from '../view.js';

/** A unit's whole turn. Zombies are given by name. */
export interface UnitOrder {
  readonly by: 'unit';
  readonly blow?: { readonly at: Cell; readonly links: number };
  readonly gait: Gait;
  /** Where a move or an advance is headed. */
  readonly to?: Cell;
  readonly cast?: string;
  /** Without one, the unit shoots at the nearest. */
  readonly target?: string;
  readonly throws?: true;
  /** In the movement phase if the gait is `charge` (M2), and otherwise in the charge phase (M7). */
  readonly charge?: string;
  /** M8: where its free models head once close combat is over. */
  readonly regroup?: Cell;
}

export interface HordeOrder {
  readonly by: 'horde';
  readonly tactic: Tactic;
  readonly entry?: Cell;
}

export type Order = UnitOrder | HordeOrder;

export const STAND: UnitOrder = { by: 'unit', gait: 'stand' };
export const UNAIDED: HordeOrder = { by: 'horde', tactic: 'hunt' };

/** M7: only a hero both shoots and charges. */
export const holdsFire = (state: State, unit: Unit, { gait, charge }: UnitOrder): boolean =>
  charge !== undefined && gait !== 'charge' && !has(state, unit, 'hero');

export interface UnitClause {
  readonly verb: Gait | 'detonate' | 'cast' | 'shoot' | 'throw' | 'regroup';
  readonly to?: Cell;
  readonly explosive?: Cell;
  readonly links?: number;
  readonly target?: string;
}

export interface HordeClause {
  readonly verb: Tactic | 'from';
  readonly entry?: Cell;
}
