// L14 and L16: the order that moves and reveals brown tokens.
import { cellName } from '../../../engine/board/cell-names.js';
import { present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { areaAt, isVault } from '../bunker/areas.js';
import { isAlarmRinging, isNextToRaiders, moveTokens, raidedAreas, tokenReach } from '../phases/tokens.js';
import { rehearse } from '../play.js';
import type { FaceDown } from '../state.js';
import type { View } from '../view.js';
import { contentsOf } from '../wording/phrases.js';
import { WHY } from '../wording/refusals.js';
import { TOKEN_WORDING } from '../wording/verbs.js';
import type { TokenClause, TokenOrder } from './order.js';
import { areaNames, PLACES, placeFault, placeOf, placesAmong } from './places.js';

type At = { view: View };

function faultIn(view: View, order: TokenOrder): string | undefined {
  for (const { place } of order.moves) {
    if (placeFault(view.board, place)) return placeFault(view.board, place);
    const area = areaAt(view.board, place.cell);
    if (isVault(area)) return WHY.tokenInVault;
    if (raidedAreas(view).includes(area)) return WHY.raided(area.name);
  }
  if (order.reveals.length === 0) return undefined;
  if (!isAlarmRinging(view)) return WHY.noAlarm;
  const tried = rehearse(view);
  moveTokens(tried, order);
  const far = tried.tokens.find((token) => order.reveals.includes(token.name) && !isNextToRaiders(view, token));
  return far && WHY.farToken(far.name);
}

const tokenNamed = ({ view }: At, name: string | undefined) =>
  view.tokens.find((token) => token.name === name) as FaceDown;
/** A bare "show" is of the token that was last named. */
const revealsIn = ({ verb, who, shown }: TokenClause, index: number, all: readonly TokenClause[]) =>
  verb === 'show' ? (shown ?? present(who ?? all[index - 1]?.who)) : [];

function orderOf(at: At, clauses: readonly TokenClause[]): TokenOrder {
  const moves = new Map(clauses.flatMap(({ who, place }) => (who && place ? [[who, place] as const] : [])));
  const reveals = [...new Set(clauses.flatMap(revealsIn))];
  const placer = clauses.findLast(({ verb }) => verb === 'ask' || verb === 'auto');
  refuseIf(
    clauses.some((clause, index) => clause.verb === 'show' && !revealsIn(clause, index, clauses)[0]) && WHY.noToken,
  );
  refuseIf([...moves.keys(), ...reveals].some((name) => tokenNamed(at, name).blue) && WHY.blue);
  const order: TokenOrder = {
    kind: 'tokens',
    moves: [...moves].map(([token, place]) => ({ token, place })),
    reveals,
    ...(placer && { byHand: placer.verb === 'ask' }),
  };
  refuseIf(faultIn(at.view, order));
  return order;
}

const tokensIn = ({ view }: At) =>
  view.tokens.map(({ name, holds = [] }) => ({ value: name, name, label: `${name}: ${contentsOf(holds)}` }));
const brownBut = ({ view }: At, used: readonly (string | undefined)[]) =>
  view.tokens.flatMap(({ name, blue }) => (blue || used.includes(name) ? [] : name));

export const TOKEN_ORDERS: Grammar<At, TokenClause, TokenOrder> = {
  ...TOKEN_WORDING,
  slots: {
    who: {
      kind: 'figure',
      things: tokensIn,
      options: (at, _, others) => brownBut(at, [...others.map(({ who }) => who), ...others.flatMap(revealsIn)]),
      hint(at, { who }) {
        const [{ board }, { cell }] = [at.view, tokenNamed(at, who)];
        return `${areaAt(board, cell).name}, ${cellName(board, cell)}`;
      },
    },
    place: {
      ...PLACES,
      things: ({ view }) => areaNames(view.board, placeOf),
      options: (at, { who }) => placesAmong(at.view.board, tokenReach(at.view, tokenNamed(at, who)).cells),
    },
    shown: {
      kind: 'figure',
      most: () => 1,
      things: tokensIn,
      options: (at, _, others) => brownBut(at, others.flatMap(revealsIn)),
      sifted: true,
    },
  },
  implied: ['go'],
  joiner: ', ',
  streetByDefault: true,
  origin: (at, { who }) => (who ? tokenNamed(at, who).cell : undefined),
  next({ view }, earlier) {
    if (earlier.some(({ verb }) => verb !== 'go' && verb !== 'show')) return [];
    return present(earlier.length === 0 && 'hold', 'show', 'go', view.secrets?.placesByHand ? 'auto' : 'ask');
  },
  orderOf,
  clausesOf({ moves, reveals, byHand }) {
    const clauses = present<TokenClause>(
      ...moves.map(({ token, place }) => ({ verb: 'go', who: token, place }) as const),
      reveals.length > 0 && { verb: 'show', shown: reveals },
      byHand !== undefined && { verb: byHand ? 'ask' : 'auto' },
    );
    return clauses.length > 0 ? clauses : [{ verb: 'hold' }];
  },
};
