import { range, rangeToNearest } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { SAYS } from '../../../kit/wording.js';
import type { Survivor } from '../state.js';
import { MORALE } from '../tables.js';
import { turnsToContact, zombiesInSight } from '../targets.js';
import type { View } from '../view.js';
import { ALARMS } from '../wording/notices.js';
import { goalCells } from './goals.js';

export function alarmFor(view: View, survivor: Survivor, stance: Stance): string | undefined {
  const { name, cell } = survivor;
  if (survivor.hurtOn > 0 && survivor.hurtOn === view.turn - 1) return ALARMS.wounded(name);
  const near = zombiesInSight(view, cell).find(
    (zombie) => range(view.board, cell, zombie.cell) <= MORALE.closeWithin || turnsToContact(view, cell, zombie) <= 1.5,
  );
  if (near) return ALARMS.closing(near.class, name);
  const goals = stance.kind === 'objective' ? goalCells(view, survivor, stance) : [];
  return rangeToNearest(view.board, goals, cell) <= 1.5 ? SAYS.arrived(name) : undefined;
}
