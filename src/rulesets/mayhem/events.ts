import type { Cell } from '../../engine/board/cells.js';
import type { Trace } from '../../engine/text/report.js';
import type { Ruling } from '../../kit/effects/master.js';
import type { Fortune, Threat } from './scenario.js';
import type { Figure, Unit, Zombie } from './state.js';
import type { Roll } from './strike.js';

export interface Attacked {
  readonly kind: 'attacked';
  /** Absent for the horde. */
  readonly by: Unit | undefined;
  readonly weapon: string;
  readonly rule: string;
  readonly attacks: number;
  readonly rolls: readonly Roll[];
  /** Each loss of wounds, with the figure as that left it. */
  readonly harmed: readonly Figure[];
  readonly traces: readonly Trace[];
}

export type Event =
  | Attacked
  | { kind: 'began'; zombies: number }
  | { kind: 'detonated'; by: Unit; chain: readonly Cell[]; killed: number }
  | { kind: 'fizzled'; by: Unit; at: Cell; why: 'gone' | 'unpaid' }
  | { kind: 'moved'; by: Unit; gait: 'move' | 'advance' | 'regroup'; faces: number[]; paths: (readonly Cell[])[] }
  | {
      kind: 'charged';
      by: Unit;
      rule: string;
      target: string;
      need: number;
      faces: number[];
      paths: (readonly Cell[])[];
    }
  | { kind: 'cast'; by: Unit; power: string; need: number; faces: number[]; backlash: Figure | undefined }
  | { kind: 'tested'; who: Figure; leadership: number; faces: number[]; passed: boolean }
  | { kind: 'escaped'; by: Unit }
  | { kind: 'wiped-out'; by: Unit }
  | { kind: 'threat'; face: number; threat: Threat; arrived: number; at: Cell | undefined }
  | { kind: 'upkeep'; players: number; points: number }
  | { kind: 'fortune'; face: number; fortune: Fortune }
  | { kind: 'entry'; face: number; of: number; at: Cell }
  | { kind: 'quarry'; zombies: readonly Zombie[] }
  | { kind: 'shambled'; rule: string; pack: string; size: number; faces: number[]; path: readonly Cell[] }
  | { kind: 'rushed'; rule: string; pack: string; faces: number[]; arrived: number; path: readonly Cell[] }
  | { kind: 'ended'; dice: number }
  | Ruling;
