import type { Cell } from '../../../engine/board/cells.js';
import type { Test } from '../combat.js';
import type { Knack } from './knacks.js';
import type { Noise } from './tables.js';

export type HouseEvent =
  | { kind: 'alarm-rose'; to: number; noises: Noise[]; level: number; isNewLevel: boolean }
  | { kind: 'wave-gathers'; cell: Cell; size: number; roll: number; sides: number }
  | { kind: 'wave-broke'; cell: Cell; classRolls: number[]; lessBy: number }
  | { kind: 'decided'; result: 'won' | 'lost' }
  | { kind: 'withdrew'; who: string }
  | { kind: 'ran-for-it'; who: string; test: Test }
  | { kind: 'gritted'; who: string; endsPanic: boolean }
  | { kind: 'knack'; who: string; knack: Knack }
  | { kind: 'abandoned'; who: string; friend: string }
  | { kind: 'heartened'; who: string }
  | { kind: 'seized'; who: string }
  | { kind: 'struggled'; who: string; test: Test }
  | { kind: 'called-out'; who: string; friend: string; test: Test }
  | { kind: 'patched'; who: string; friend: string; places: string[]; test?: Test }
  | { kind: 'gave'; who: string; friend: string; item: string }
  | { kind: 'dragged'; who: string; friend: string; path: Cell[] }
  | { kind: 'covered'; who: string; friend: string; hasTarget: boolean }
  | { kind: 'hid'; who: string; isSeen: boolean }
  | { kind: 'distracted'; who: string; at: Cell; isShout: boolean; test: Test; drawn: number }
  | { kind: 'rummaged'; who: string; building: string; test: Test; wakes: Test; item?: string; isLeft: boolean }
  | { kind: 'find-rolled'; roll: number; sides: number; classRolls: number[] }
  | { kind: 'picked-up'; who: string; item: string; leaving?: string }
  | { kind: 'used'; who: string; item: string; from: Cell; at: Cell; drawn?: number; cells?: Cell[] };
