import { cellName } from '../../../engine/board/cell-names.js';
import { counted, listed } from '../../../engine/text/report.js';
import { broughtOut, isWayOutOpen, sitesLeft, turnsLeft } from '../outcome.js';
import type { Soldier, State } from '../state.js';
import { NEARBY, POST_RADIUS, STORES } from '../tables.js';

function aimNow(state: State): string {
  const { board, mission, need, destroyed } = state;
  const base = cellName(board, state.base);
  if (mission.win === 'destroy') return `Destroy ${counted(need, 'zombie')}: ${destroyed} so far.`;
  if (mission.win === 'hold') return `Keep someone within ${POST_RADIUS} of the wireless at ${base}.`;
  if (isWayOutOpen(state))
    return `Get ${need} to within ${NEARBY} of the way out at ${base}: ${broughtOut(state)} so far.`;
  const sites = sitesLeft(state).map(
    ({ name, cell, workLeft }) => `${name} (${cellName(board, cell)}, ${workLeft} work)`,
  );
  return `Plant charges at ${listed(sites)}, then get ${need} back to ${base}.`;
}

function conditionOf({ board }: State, soldier: Soldier): string {
  const { fate, cell, gun, stores, skills, pins, wounds, posture, stirrings } = soldier;
  if (fate !== 'playing') return stirrings === undefined ? fate : 'fallen, and may rise';
  const carried = STORES.filter((store) => stores[store]).map((store) => `${store} ×${stores[store]}`);
  const hurts = [pins > 0 && counted(pins, 'pin'), wounds > 0 && counted(wounds, 'wound'), posture];
  return [cellName(board, cell), gun, ...carried, ...skills, ...hurts].filter(Boolean).join(', ');
}

export function statusOf(state: State): { goal: string; figures: string[]; hint?: string } {
  const hint = 'Each shot adds a die to the spawn pool, and each 6 is another zombie. Running and knives are silent.';
  return {
    goal: `${aimNow(state)} ${counted(turnsLeft(state), 'turn')} left.`,
    figures: state.soldiers.map((soldier) => `${soldier.name} (#${soldier.place}): ${conditionOf(state, soldier)}`),
    ...(state.turn === 1 && { hint }),
  };
}
