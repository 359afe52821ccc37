import { cellName } from '../../../engine/board/cell-names.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { areaAt } from '../bunker/areas.js';
import { modelNamed } from '../crews.js';
import { reachOf } from '../phases/move.js';
import type { Model } from '../state.js';
import { profileOf } from '../tables.js';
import type { View } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { SQUAD_WORDING } from '../wording/verbs.js';
import { faultIn, verbsFor } from './legal.js';
import { type Clause, type SquadClause, type SquadOrder, VERBS } from './order.js';
import { areaNames, PLACES, placeFault, placeOf, placesAmong } from './places.js';

type At = { view: View; actor: ActorId; crew: readonly Model[] };

const MOST_CLAUSES = 12;

function orderOf({ view, actor, crew }: At, said: readonly SquadClause[]): SquadOrder {
  refuseIf(crew.length === 0 && WHY.nobody);
  refuseIf(said.length > MOST_CLAUSES && WHY.tooLong(MOST_CLAUSES));
  const clauses: Clause[] = [];
  for (const { who, verb, friend, whom = friend, ...named } of said) {
    // "Stack on 7, open it": a door with no place is the last one named.
    const place = named.place ?? (VERBS[verb] === 'door' ? clauses.at(-1)?.place : undefined);
    const clause = { who: [...new Set(who)], verb, ...(place && { place }), ...(whom && { whom }) };
    refuseIf(placeFault(view.board, place) ?? faultIn(view, actor, clause, clauses));
    clauses.push(clause);
  }
  return { kind: 'squad', clauses };
}

const movers = ({ crew }: At, { who }: SquadClause) => crew.filter(({ name }) => who?.includes(name) ?? true);
const namesOf = (models: readonly Model[]) => models.map(({ name }) => ({ value: name, name }));

function whereIs({ view }: At, name: string | undefined): string {
  const model = modelNamed(view, name) as Model;
  return `${profileOf(model).kind}, ${cellName(view.board, model.cell)}`;
}

export const SQUAD_ORDERS: Grammar<At, SquadClause, SquadOrder> = {
  ...SQUAD_WORDING,
  slots: {
    who: {
      kind: 'figure',
      most: () => 1,
      things: ({ crew }) => namesOf(crew),
      options: ({ crew }) => (crew.length > 1 ? crew.map(({ name }) => name) : []),
      hint: (at, { who }) => whereIs(at, who?.[0]),
    },
    place: {
      ...PLACES,
      things: ({ view: { board, tokens } }) => [
        ...areaNames(board, placeOf),
        ...tokens.map(({ name, cell }) => ({ value: placeOf(areaAt(board, cell)), name, cell })),
      ],
      options: (at, clause) =>
        placesAmong(
          at.view.board,
          clause.verb === 'go' ? movers(at, clause).flatMap((model) => reachOf(at.view, model).cells) : [],
        ),
    },
    whom: {
      kind: 'figure',
      things: ({ view, crew }) => namesOf(view.models.filter((model) => !crew.includes(model))),
      sifted: true,
      hint: (at, { whom }) => whereIs(at, whom),
    },
    friend: { kind: 'figure', things: ({ view }) => namesOf(view.models), sifted: true },
  },
  implied: ['go', 'attack'],
  joiner: ', ',
  streetByDefault: true,
  origin: (at, clause) => movers(at, clause)[0]?.cell,
  next: ({ actor }, earlier) =>
    earlier.length >= MOST_CLAUSES || earlier.some(({ verb, who }) => verb === 'hold' && !who) ? [] : verbsFor(actor),
  orderOf,
  clausesOf: ({ clauses }) => clauses.map((clause) => ({ ...clause, friend: clause.whom })),
};
