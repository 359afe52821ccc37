import { cellsOf } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import type { Unit } from '../state.js';
import { LONGEST_CHARGE } from '../tables.js';
import { freeModels, modelsOf, type View } from '../view.js';
import { detonationsIn } from './detonations.js';
import { goalOf, safetyOf } from './goals.js';

export function alarmFor(view: View, unit: Unit, stance: Stance): string | undefined {
  const cells = cellsOf(modelsOf(view, unit));
  if (freeModels(view, unit).length < cells.length) return `the dead are on ${unit.name}`;
  if (view.turn === view.mission.quarry?.turn) return 'the quarry has come';
  if (detonationsIn(view).has(unit)) return 'there is an explosive worth setting off';
  if (cells.some((cell) => safetyOf(view).at(cell) <= LONGEST_CHARGE)) return `the dead can charge ${unit.name}`;
  const hasArrived = stance.kind === 'go' && cells.map(goalOf(view, unit, stance).left).includes(0);
  return hasArrived ? 'you have arrived' : undefined;
}
