import { cellName } from '../../../engine/board/cell-names.js';
import { type Cell, cellsOf, rangeToNearest } from '../../../engine/board/cells.js';
import { present } from '../../../engine/lists.js';
import { orThrow, refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { chainFrom, explosivesNear } from '../explosives.js';
import type { Unit, Zombie } from '../state.js';
import { freeModels, has, modelsOf, profileOf, type View, zombieNamed } from '../view.js';
import { aliasesOf, unitName } from '../wording/names.js';
import { blastWords } from '../wording/preview.js';
import { WHY } from '../wording/refusals.js';
import { targetHint, UNIT_WORDING } from '../wording/verbs.js';
import { type Action, checkOrder, destinations, regroupings, standingAfter, targetsFor } from './legal.js';
import { STAND, type UnitClause, type UnitOrder } from './order.js';

type At = { view: View; unit: Unit };
type Verb = UnitClause['verb'];
const GAITS = ['stand', 'move', 'advance'] as const;

function moveIn(clauses: readonly UnitClause[]): UnitOrder {
  const [gait, another] = GAITS.filter((one) => clauses.some(({ verb }) => verb === one));
  refuseIf(another && WHY.twoGaits);
  const to = clauses.find(({ verb }) => verb === gait)?.to;
  return { ...STAND, ...(gait && { gait }), ...(to !== undefined && { to }) };
}

const targetsAfter = ({ view, unit }: At, clauses: readonly UnitClause[], action: Action, most: number) =>
  targetsFor(view, unit, standingAfter(view, unit, moveIn(clauses)), action, most).map(({ name }) => name);

function orderOf(at: At, clauses: readonly UnitClause[]): UnitOrder {
  const { view, unit } = at;
  refuseIf(unit.fate !== 'playing' && WHY.gone);
  const said = (verb: Verb) => clauses.find((clause) => clause.verb === verb);
  const repeated = clauses.find((clause) => clause.verb !== 'stand' && said(clause.verb) !== clause);
  refuseIf(repeated && WHY.twice(repeated.verb));
  refuseIf(!!said('shoot')?.target && !!said('throw')?.target && WHY.twoAttacks);
  const aim = (action: Action) => {
    const name = said(action)?.target ?? targetsAfter(at, clauses, action, 5)[0];
    refuseIf(!name && WHY.noTarget(action));
    return name;
  };
  const chargesAtOnce = said('charge') && !([...GAITS, 'shoot', 'throw'] as const).some(said);
  const { explosive, links } = said('detonate') ?? {};
  const target = said('shoot')?.target ?? said('throw')?.target;
  return orThrow(
    checkOrder(view, unit, {
      ...moveIn(clauses),
      ...(chargesAtOnce && { gait: 'charge' }),
      ...(explosive !== undefined && {
        blow: { at: explosive, links: links ?? chainFrom(view, unit, explosive).length },
      }),
      ...(said('cast') && { cast: aim('cast') }),
      ...(target && { target }),
      ...(said('throw') && { throws: true }),
      ...(said('charge') && { charge: aim('charge') }),
      ...(said('regroup') && { regroup: said('regroup')?.to as Cell }),
    }),
  );
}

/** Phase by phase. */
function next(at: At, earlier: readonly UnitClause[]): Verb[] {
  const { view, unit } = at;
  const said = (...verbs: Verb[]) => earlier.some(({ verb }) => verbs.includes(verb));
  const inReach = (...actions: Action[]) =>
    actions.filter((one) => !said(one) && targetsAfter(at, earlier, one, 5).length > 0);
  const last = view.anyMayRegroup ? ['regroup' as const] : [];
  if (said('regroup')) return [];
  if (said('charge')) return [...(said(...GAITS) ? [] : inReach('cast')), ...last];
  if (said('shoot', 'throw')) return [...(has(view, unit, 'hero') ? inReach('charge') : []), ...last];
  if (said(...GAITS)) return [...(['cast', 'shoot', 'throw', 'charge'] as const).filter((one) => !said(one)), ...last];
  return [
    ...(freeModels(view, unit).length > 0 ? GAITS : ['stand' as const]),
    'charge',
    ...(said('detonate') ? [] : ['detonate' as const]),
  ];
}

export const UNIT_ORDERS: Grammar<At, UnitClause, UnitOrder> = {
  ...UNIT_WORDING,
  slots: {
    to: {
      kind: 'cell',
      options: (at, { verb }, others) =>
        verb === 'regroup'
          ? regroupings(at.view, at.unit, orderOf(at, others))
          : destinations(at.view, at.unit, verb === 'move' ? verb : 'advance'),
    },
    explosive: {
      kind: 'cell',
      options: ({ view, unit }) => explosivesNear(view, unit).filter((cell) => chainFrom(view, unit, cell).length > 0),
    },
    links: {
      kind: 'choice',
      things: ({ view }) =>
        view.explosives.map((_, index) => ({ value: index + 1, name: `x${index + 1}`, also: [`${index + 1}`] })),
      options: ({ view, unit }, { explosive }) => chainFrom(view, unit, explosive as Cell).map((_, index) => index + 1),
      hint: ({ view, unit }, { explosive, links = 1 }) => blastWords(view, unit, { at: explosive as Cell, links }),
    },
    target: {
      kind: 'figure',
      things: ({ view }) => view.zombies.map(({ name, cell }) => ({ value: name, name, cell })),
      options: (at, { verb }, others) => targetsAfter(at, others, verb as Action, Infinity),
      hint({ view, unit }, { target }, others) {
        const zombie = zombieNamed(view, target) as Zombie;
        const { to } = moveIn(others);
        const gap = rangeToNearest(view.board, to === undefined ? cellsOf(modelsOf(view, unit)) : [to], zombie.cell);
        return targetHint(profileOf(view, zombie).name, cellName(view.board, zombie.cell), gap);
      },
    },
  },
  origin: ({ view, unit }) => modelsOf(view, unit)[0]?.cell,
  ignored: ({ view, unit }) => [unitName(view, unit), ...aliasesOf(view, unit)],
  next,
  orderOf,
  clausesOf: ({ blow, gait, to, cast, target, throws, charge, regroup }) =>
    present<UnitClause>(
      blow && { verb: 'detonate', explosive: blow.at, links: blow.links },
      gait !== 'charge' && { verb: gait, to },
      !!cast && { verb: 'cast', target: cast },
      (!!target || throws) && { verb: throws ? 'throw' : 'shoot', target },
      !!charge && { verb: 'charge', target: charge },
      regroup !== undefined && { verb: 'regroup', to: regroup },
    ),
};
