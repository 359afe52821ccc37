import { type Cell, spaces } from '../../../engine/board/cells.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest } from '../../../engine/lists.js';
import { fieldToward } from '../../../engine/routes/routes.js';
import { isBurning, isOnTable } from '../figures.js';
import { movesOf, touches, waysFor } from '../movement.js';
import { choresOf } from '../orders/legal.js';
import type { Action, Turn } from '../orders/order.js';
import { CARDS, isScarce } from '../player-cards.js';
import type { Human, View } from '../state.js';
import { HUMAN, ZOMBIE } from '../tables.js';
import { bestAttack, type Outlook, type Valued, valuedChore } from './actions.js';
import { goalOf } from './goals.js';

const HORIZON = 22;
/** A hunter with a shot has no need to come nearer than this. */
const STANDOFF = 7;
const [BEST_CELLS, SAMPLED_CELLS] = [4, 10];

interface Option {
  readonly cell: Cell;
  readonly action?: Action;
  readonly score: number;
}

function outlookOf(view: View, human: Human, quarry: readonly Cell[]): Outlook {
  const gap = (cell: Cell) => spaces(view.board, human.cell, cell);
  const rank = (cell: Cell) => gap(cell) - (quarry.includes(cell) ? HORIZON : 0);
  const near = view.zombies.filter(({ cell }) => gap(cell) <= HORIZON).sort((a, b) => rank(a.cell) - rank(b.cell));
  return { view, human, quarry, near: new Map(near.map((zombie) => [zombie.cell, zombie])) };
}

/** A zombie beside a space attacks for sure; one a move away needs a card. */
function dangerAt(view: View, zombies: readonly Cell[], cell: Cell): number {
  let danger = 0;
  for (const zombie of zombies) {
    const gap = spaces(view.board, cell, zombie);
    if (gap <= ZOMBIE.move + 1) danger += gap === 1 && touches(view, cell, zombie) ? 1 : 0.3 - gap * 0.02;
  }
  return danger;
}

const cardOf = (action?: Action) => (action && 'card' in action ? action.card : action?.kind);

/** The best turn with each card, and the best with none, in order of merit. Then ways to play safe. */
export function rankedTurns(view: View, human: Human, stance?: Stance): Turn[] {
  const goal = goalOf(view, human, stance);
  const outlook = outlookOf(view, human, goal.quarry ?? []);
  const moves = movesOf(view, human);
  const cells = stance?.kind === 'hold' ? [human.cell] : moves.cells.filter(moves.isClear);
  const toward = fieldToward(waysFor(view.board, 'human'), goal.cells);
  const caution = (stance?.kind === 'fall-back' ? 3 : 0.7) + (HUMAN.hp - human.hp) * 0.06;
  const finds = new Map(
    view.counters.map(({ cell, kind }) => [cell, kind === 'health' && human.hp === HUMAN.hp ? 0 : 1.5]),
  );
  const threatRange = view.board.floors > 1 ? Infinity : HUMAN.move + ZOMBIE.move + 1;
  const close = [...outlook.near.keys()].filter((zombie) => spaces(view.board, human.cell, zombie) <= threatRange);
  const dangers = new Map<Cell, number>();
  for (const cell of cells) dangers.set(cell, dangerAt(view, close, cell) + (isBurning(view, cell) ? 6 : 0));
  const worthOf = (cell: Cell, slack = goal.slack) =>
    (finds.get(cell) ?? 0) -
    goal.pull * Math.min(999, Math.max(0, toward.at(cell) - slack)) -
    caution * (dangers.get(cell) ?? 0) +
    (goal.pull >= 0.5 && toward.at(cell) <= goal.slack ? 3 : 0);

  const ranked = cells
    .map((cell) => ({ cell, worth: worthOf(cell) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ cell }) => cell);
  const stride = Math.ceil(ranked.length / SAMPLED_CELLS);
  const beside = (other: Cell) => ranked.find((cell) => touches(view, cell, other)) ?? [];
  const patients = view.humans.filter((other) => isOnTable(other) && other.hp < HUMAN.hp).map(({ cell }) => cell);
  const tried = new Set([
    human.cell,
    ...ranked.filter((_, index) => index < BEST_CELLS || index % stride === 0),
    ...[...[...outlook.near.keys()].slice(0, 3), ...patients, view.site].flatMap(beside),
  ]);

  const weapons = human.cards.filter(({ id }) => CARDS[id].weapon && !(stance && isScarce(id)));
  const chores = choresOf(view, human).filter(({ kind }) => !(stance && kind === 'heal'));
  const best = new Map<string | undefined, Option>();
  for (const cell of tried) {
    const actions: (Valued | undefined)[] = [
      { value: 0 },
      ...weapons.map((held) => bestAttack(outlook, held, cell)),
      ...chores.map((chore) => valuedChore(outlook, chore, cell)),
    ];
    for (const { action, value } of actions.filter((valued) => valued !== undefined)) {
      const score = value + worthOf(cell, goal.quarry && action?.kind === 'attack' ? STANDOFF : goal.slack);
      if (score > (best.get(cardOf(action))?.score ?? -Infinity)) best.set(cardOf(action), { cell, action, score });
    }
  }

  const options = [...best.values()].sort((a, b) => b.score - a.score);
  const idle = best.get(undefined)?.cell;
  const safest = lowest(cells, (cell) => dangers.get(cell) ?? 0) ?? human.cell;
  const spare = [...new Set([safest, human.cell])].filter((cell) => cell !== idle).map((cell) => ({ cell }));
  return [...options, ...spare].map(({ cell, action }: Omit<Option, 'score'>) => ({
    kind: 'turn',
    ...(cell !== human.cell && { to: cell }),
    ...(action && { action }),
  }));
}
