import { cellsOf } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import type { Unit } from '../state.js';
import { LONGEST_CHARGE } from '../tables.js';
import { freeModels, modelsOf, type View } from '../view.js';
import { ALARMS } from '../wording/labels.js';
import { unitName } from '../wording/names.js';
import { detonationsIn } from './detonations.js';
import { goalOf, safetyOf } from './goals.js';

export function alarmFor(view: View, unit: Unit, stance: Stance): string | undefined {
  const cells = cellsOf(modelsOf(view, unit));
  if (freeModels(view, unit).length < cells.length) return ALARMS.inCombat(unitName(view, unit));
  if (view.turn === view.mission.quarry?.turn) return ALARMS.quarry;
  if (detonationsIn(view).has(unit)) return ALARMS.explosive;
  if (cells.some((cell) => safetyOf(view).at(cell) <= LONGEST_CHARGE)) return ALARMS.exposed(unitName(view, unit));
  const hasArrived = stance.kind === 'go' && cells.map(goalOf(view, unit, stance).left).includes(0);
  return hasArrived ? ALARMS.arrived : undefined;
}
