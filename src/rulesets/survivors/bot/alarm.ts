import { range } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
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
  const within = { go: 0, objective: 1.5 }[stance.kind as string];
  const hasArrived =
    within !== undefined && goalCells(view, survivor, stance).some((goal) => range(view.board, cell, goal) <= within);
  return hasArrived ? ALARMS.arrived(name) : undefined;
}
