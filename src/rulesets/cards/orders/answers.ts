// The orders that are one choice: a trade, a fall, a player's zombie, and where a stray throw lands.

import { cellName } from '../../../engine/board/cell-names.js';
import type { Cell } from '../../../engine/board/cells.js';
import { present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { landings } from '../aim.js';
import { heldBy } from '../figures.js';
import { CARDS } from '../player-cards.js';
import type { Human, View, Zombie } from '../state.js';
import { WHY } from '../wording/refusals.js';
import { CARD_NAMES, FALL_WORDING, LANDING_WORDING, SHAMBLE_WORDING, TRADE_WORDING } from '../wording/verbs.js';
import { shambleOptions, tradesOf } from './legal.js';
import type { FallClause, LandingClause, Order, ShambleClause, Trade, TradeClause } from './order.js';
import { humansIn } from './things.js';

function only<C>([clause, another]: readonly C[]): C {
  refuseIf(!!another && WHY.oneThing);
  return clause as C;
}

type Trading = { view: View; human: Human };
const tradable = ({ view, human }: Trading, part: 'discard' | 'take') => [
  ...new Set(tradesOf(view, human).flatMap((trade) => trade[part] ?? [])),
];

export const TRADE_ORDERS: Grammar<Trading, TradeClause, Trade> = {
  ...TRADE_WORDING,
  slots: {
    cards: {
      kind: 'item',
      most: () => 1,
      things: () => CARD_NAMES,
      options: (at, { verb }) => tradable(at, verb === 'take' ? verb : 'discard'),
      hint: (_, { cards = [] }) => cards.map((card) => CARDS[card].text).join(),
    },
  },
  implied: ['discard'],
  next: (at, [first, second]) =>
    !first
      ? ['keep', 'discard']
      : first.verb === 'discard' && !second && tradable(at, 'take').length > 0
        ? ['take']
        : [],
  orderOf(at, clauses) {
    // A card in the hand is given up and any other is taken, so "shotgun for club" is "club for shotgun".
    const named = clauses.flatMap(({ cards = [] }) => cards).filter((card) => card !== at.human.drawn);
    const [discard, take] = [true, false].map((isHeld) =>
      only(named.filter((card) => !!heldBy(at.human, card) === isHeld)),
    );
    const trade = tradesOf(at.view, at.human).find((one) => one.discard === discard && one.take === take);
    const said = (verb: string) => clauses.some((clause) => clause.verb === verb);
    const isClear = discard ? !said('keep') && (take || said('discard')) : !said('take');
    refuseIf(!(trade && isClear) && WHY.trade(tradable(at, 'discard'), tradable(at, 'take')));
    return trade as Trade;
  },
  clausesOf: ({ discard, take }) =>
    present<TradeClause>(
      discard ? { verb: 'discard', cards: [discard] } : { verb: 'keep' },
      take && { verb: 'take', cards: [take] },
    ),
};

export const FALL_ORDERS: Grammar<{ view: View }, FallClause, Order> = {
  ...FALL_WORDING,
  slots: {},
  next: (_, [said]) => (said ? [] : ['lie', 'join']),
  orderOf: (_, clauses) => ({ kind: only(clauses).verb }),
  clausesOf: ({ kind }) => [{ verb: kind === 'join' ? kind : 'lie' }],
};

export const SHAMBLE_ORDERS: Grammar<{ view: View; body: Zombie }, ShambleClause, Order> = {
  ...SHAMBLE_WORDING,
  slots: {
    to: { kind: 'cell', options: ({ view, body }) => shambleOptions(view, body).cells },
    victim: { kind: 'figure', things: humansIn, sifted: true },
  },
  implied: ['attack', 'move'],
  streetByDefault: true,
  origin: ({ body }) => body.cell,
  next: (_, [said]) => (said ? [] : ['attack', 'move', 'wait', 'retire']),
  orderOf({ view, body }, clauses) {
    const { verb, victim, to = victim } = only(clauses);
    if (to === undefined) return { kind: verb === 'retire' ? verb : 'shamble' };
    refuseIf(!Object.values(shambleOptions(view, body)).flat().includes(to) && WHY.shamble);
    return { kind: 'shamble', to };
  },
  clausesOf(order, at) {
    if (order.kind !== 'shamble' || order.to === undefined)
      return [{ verb: order.kind === 'retire' ? 'retire' : 'wait' }];
    return [
      { verb: humansIn(at).some(({ cell }) => cell === order.to) ? 'attack' : 'move', to: order.to, victim: order.to },
    ];
  },
};

export const LANDING_ORDERS: Grammar<
  { view: View; stray: NonNullable<View['stray']> },
  LandingClause,
  Order & { kind: 'land' }
> = {
  ...LANDING_WORDING,
  slots: { at: { kind: 'cell', options: ({ view }) => landings(view) } },
  implied: ['land'],
  next: (_, [said]) => (said ? [] : ['land']),
  orderOf({ view, stray }, clauses) {
    const at = only(clauses).at as Cell;
    refuseIf(!landings(view).includes(at) && WHY.landing(stray.off, cellName(view.board, stray.aimed)));
    return { kind: 'land', at };
  },
  clausesOf: ({ at }) => [{ verb: 'land', at }],
};
