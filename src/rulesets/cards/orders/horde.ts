import { cellName } from '../../../engine/board/cell-names.js';
import { type Cell, cellsOf, cellsWithin, spaces } from '../../../engine/board/cells.js';
import { present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { playersOf, preyOf } from '../figures.js';
import type { View } from '../state.js';
import { ZOMBIE } from '../tables.js';
import { WHY } from '../wording/refusals.js';
import { HORDE_WORDING, ZOMBIE_CARD_NAMES } from '../wording/verbs.js';
import { ZOMBIE_CARDS, type ZombieCardId } from '../zombie-cards.js';
import { actionFault, cardsAfter, isOutOfTurn, tinder } from './horde-actions.js';
import { type HordeAction, type HordeClause, type HordeOrder, RESTS } from './order.js';
import { humansIn, zombiesIn } from './things.js';

type At = { view: View };

/** After so many steps a menu asks what the rest do. One answer is "more", which keeps the turn. */
const MOST_BY_MENU = 10;

function stepOf({ verb, who, to, zombie, human, card, space }: HordeClause): HordeAction | [] {
  const at = zombie ?? human;
  if (who !== undefined) return { kind: 'send', from: who, ...(to !== undefined && { to }) };
  if (card) return { kind: 'discard', card };
  if (space !== undefined) return { kind: 'spread', at: space };
  if (verb === 'allow' || verb === 'forbid') return { kind: 'welcome', on: verb === 'allow' };
  return verb in ZOMBIE_CARDS ? { kind: 'play', card: verb as ZombieCardId, ...(at !== undefined && { at }) } : [];
}

function clauseOf(action: HordeAction): HordeClause {
  if (action.kind === 'play') return { verb: action.card, zombie: action.at, human: action.at };
  if (action.kind === 'send')
    return { verb: action.to === undefined ? 'stay' : 'send', who: action.from, to: action.to };
  if (action.kind === 'welcome') return { verb: action.on ? 'allow' : 'forbid' };
  return action.kind === 'spread' ? { verb: 'spread', space: action.at } : { verb: 'discard', card: action.card };
}

/** Zombies advance unless the order says otherwise. */
function orderOf({ view }: At, clauses: readonly HordeClause[]): HordeOrder {
  const steps = clauses.flatMap(stepOf);
  for (const [index, action] of steps.entries()) refuseIf(actionFault(view, steps.slice(0, index), action));
  const isAside = isOutOfTurn(view);
  const [rest = isAside ? 'more' : 'advance', another] = RESTS.filter((one) =>
    clauses.some(({ verb }) => verb === one),
  );
  const isLifted = (action: HordeAction, index: number) =>
    action.kind === 'discard' && cardsAfter(view, steps.slice(0, index)).lasting.includes(action.card);
  refuseIf(isAside && (rest !== 'more' || !steps.every(isLifted)) && WHY.outOfTurn);
  refuseIf(another && WHY.twoRests(rest, another));
  refuseIf(rest === 'more' && steps.length === 0 && WHY.bareMore);
  return { kind: 'horde', steps, rest };
}

function nearestFirst({ view }: At): Cell[] {
  const gap = (cell: Cell) => Math.min(...preyOf(view).map((human) => spaces(view.board, cell, human.cell)));
  return cellsOf(view.zombies).sort((a, b) => gap(a) - gap(b));
}

const ZOMBIES = { kind: 'figure', things: zombiesIn, options: nearestFirst, sifted: true } as const;

export const HORDE_ORDERS: Grammar<At, HordeClause, HordeOrder> = {
  ...HORDE_WORDING,
  slots: {
    who: { ...ZOMBIES, hint: ({ view }, { who }) => cellName(view.board, who as Cell) },
    zombie: { ...ZOMBIES, hint: ({ view }, { zombie }) => cellName(view.board, zombie as Cell) },
    to: {
      kind: 'cell',
      things: humansIn,
      options: ({ view }, { who }) => [
        ...new Set([...cellsOf(preyOf(view)), ...cellsWithin(view.board, who as Cell, ZOMBIE.move * 2, spaces)]),
      ],
      sifted: true,
    },
    human: { kind: 'figure', things: humansIn, sifted: true },
    card: { kind: 'item', things: () => ZOMBIE_CARD_NAMES, sifted: true },
    space: { kind: 'cell', options: ({ view }, _, others) => tinder(view, others.flatMap(stepOf)) },
  },
  implied: ['send'],
  joiner: ', ',
  streetByDefault: true,
  origin: (_, { who }) => who,
  next({ view }, earlier) {
    const said = (...verbs: string[]) => earlier.some(({ verb }) => verbs.includes(verb));
    if (said(...RESTS)) return [];
    if (isOutOfTurn(view)) return earlier.length > 0 ? [] : ['discard'];
    if (earlier.length >= MOST_BY_MENU) return RESTS;
    const hasTurned = playersOf(view).some(({ fate }) => fate === 'turned' || fate === 'retired');
    const welcome = present(hasTurned && !said('allow', 'forbid') && (view.welcome ? 'forbid' : 'allow'));
    return [
      ...new Set(cardsAfter(view, earlier.flatMap(stepOf)).hand),
      'spread',
      'discard',
      ...welcome,
      ...RESTS,
      'stay',
      'send',
    ];
  },
  orderOf,
  clausesOf: ({ steps, rest }) => [...steps.map(clauseOf), { verb: rest }],
};
