// What each action is worth to the bot. A sure kill is worth 3.

import { type Cell, spaces } from '../../../engine/board/cells.js';
import { sum } from '../../../engine/lists.js';
import { aimFault, areaOf, canReach, difficultyOf, endangered, weaponOf, widened } from '../aim.js';
import { humanAt } from '../figures.js';
import { fullHpOf } from '../knacks.js';
import { chanceToFinish, chanceToHit } from '../odds.js';
import { actionFault, cardFault } from '../orders/legal.js';
import type { Action } from '../orders/order.js';
import { type Held, isScarce } from '../player-cards.js';
import type { Human, View, Zombie } from '../state.js';

const KILL = 3;
const QUARRY = 4;
const THRIFT = 2;
const TARGETS_TRIED = 3;

export interface Valued {
  readonly action?: Action | undefined;
  readonly value: number;
  readonly kills?: number | undefined;
}

export interface Outlook {
  readonly view: View;
  readonly human: Human;
  /** The zombies that could matter this turn, by cell: the quarry first, then the nearest. */
  readonly near: ReadonlyMap<Cell, Zombie>;
  readonly quarry: readonly Cell[];
}

export function bestAttack({ view, human, near, quarry }: Outlook, held: Held, from: Cell): Valued | undefined {
  if (cardFault(human, held.id, from)) return undefined;
  const weapon = weaponOf(held.id);
  const worth = (cell: Cell) => {
    const zombie = near.get(cell);
    if (!zombie) return 0;
    const progress = Math.max(chanceToFinish(weapon.damage, zombie.hp), Math.min(1, weapon.damage / 2 / zombie.hp));
    return KILL * progress + (quarry.includes(cell) ? QUARRY : 0) + 1 / spaces(view.board, from, cell);
  };
  const finishes = (cell: Cell) => chanceToFinish(weapon.damage, near.get(cell)?.hp ?? Infinity);
  let best: Valued | undefined;
  let tried = 0;
  for (const cell of near.keys()) {
    if (!canReach(view, weapon, from, cell)) continue;
    const at = widened(view, held, from, [cell]);
    const [area, hit] = [areaOf(view, weapon, from, at), chanceToHit(difficultyOf(view, held.id, human))];
    const value = hit * sum(area.map(worth)) - (isScarce(held.id) ? THRIFT : 0);
    const isBetter = !best || value > best.value;
    if (isBetter && !aimFault(view, held, from, at) && endangered(view, human, weapon, from, at).length === 0)
      best = { action: { kind: 'attack', card: held.id, at }, value, kills: hit * sum(area.map(finishes)) };
    if (++tried === TARGETS_TRIED) break;
  }
  return best;
}

function choreWorth({ view, human }: Outlook, action: Action): number {
  if (action.kind === 'work') return 12;
  if (action.kind === 'refill') return human.cards.some(({ loaded, carried }) => loaded + carried === 0) ? 2 : 0.2;
  if (action.kind === 'reload') return human.cards.some(({ id, loaded }) => id === action.card && !loaded) ? 2 : 0.3;
  const patient = (action.kind === 'heal' && humanAt(view, action.at)) || human;
  return patient.hp === 0 ? 14 : (fullHpOf(patient) - patient.hp - 3.5) * 1.5;
}

export function valuedChore(outlook: Outlook, action: Action, from: Cell): Valued | undefined {
  return actionFault(outlook.view, outlook.human, from, action)
    ? undefined
    : { action, value: choreWorth(outlook, action) };
}
