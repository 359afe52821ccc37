import { cellsOf } from '../../../engine/board/cells.js';
import type { Unit } from '../state.js';
import { LONGEST_CHARGE } from '../tables.js';
import { freeModels, modelsOf, type View } from '../view.js';
import { ALARMS } from '../wording/labels.js';
import { unitName } from '../wording/names.js';
import { detonationsIn } from './detonations.js';
import { safetyOf } from './goals.js';

export function alarmFor(view: View, unit: Unit): string | undefined {
  const cells = cellsOf(modelsOf(view, unit));
  if (freeModels(view, unit).length < cells.length) return ALARMS.inCombat(unitName(view, unit));
  if (view.turn === view.mission.quarry?.turn) return ALARMS.quarry;
  if (detonationsIn(view).has(unit)) return ALARMS.explosive;
  const isExposed = cells.some((cell) => safetyOf(view).at(cell) <= LONGEST_CHARGE);
  return isExposed ? ALARMS.exposed(unitName(view, unit)) : undefined;
}
