import { cellName } from '../../../engine/board/cell-names.js';
import { counted } from '../../../engine/text/report.js';
import { knacksOf } from '../../../kit/brought.js';
import type { Soldier, State } from '../state.js';
import { STORES } from '../tables.js';

function conditionOf({ board }: State, soldier: Soldier): string {
  const { fate, cell, gun, stores, skills, pins, wounds, posture, stirrings } = soldier;
  if (fate !== 'playing') return stirrings === undefined ? fate : 'fallen, and may rise';
  const carried = STORES.filter((store) => stores[store]).map((store) => `${store} ×${stores[store]}`);
  const hurts = [pins > 0 && counted(pins, 'pin'), wounds > 0 && counted(wounds, 'wound'), posture];
  return [cellName(board, cell), gun, ...carried, ...new Set([...skills, ...knacksOf(soldier)]), ...hurts]
    .filter(Boolean)
    .join(', ');
}

export function statusOf(state: State) {
  const hint = 'Each shot adds a die to the spawn pool, and each 6 is another zombie. Running and knives are silent.';
  return {
    figures: state.soldiers.map((soldier) => `${soldier.name} (#${soldier.place}): ${conditionOf(state, soldier)}`),
    ...(state.turn === 1 && { hint }),
  };
}
