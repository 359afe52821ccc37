// L13: Klebercom's secret set-up. Whatever an order leaves out is taken from the first suggestion.
import { present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { suggestDeployments } from '../bot/deployment.js';
import { hidingPlaces, vaultsOf } from '../bunker/areas.js';
import { DECOYS, SCIENTISTS, ZOMBIES } from '../tables.js';
import type { View } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { DEPLOYMENT_WORDING } from '../wording/verbs.js';
import { type Deployment, type DeploymentClause, PIECES, type Piece } from './order.js';
import { areaNames } from './places.js';

const COUNTS: Record<Piece, number> = { a: 1, b: 1, c: 1, x: DECOYS, s: SCIENTISTS.length, z: ZOMBIES, r: 1 };
type Layout = Record<Piece, number[]>;

const browns = ({ a, b, c, x }: Layout) => [...a, ...b, ...c, ...x];

/** The areas in which one more of a piece may go. */
function areasFor({ board, mission }: View, layout: Layout, piece: Piece): number[] {
  if (layout[piece].length >= COUNTS[piece] || (piece === 'r' && !mission.robot)) return [];
  const isBlue = piece === 'z' || piece === 'r';
  const taken = isBlue ? [...layout.z, ...layout.r] : piece === 's' ? [] : browns(layout);
  return (isBlue ? vaultsOf(board) : hidingPlaces(board)).flatMap(({ index }) => (taken.includes(index) ? [] : index));
}

function layoutOf(view: View, clauses: readonly DeploymentClause[]): Layout {
  const layout: Layout = { a: [], b: [], c: [], x: [], s: [], z: [], r: [] };
  for (const { verb, areas = [] } of clauses) {
    const piece = verb as Piece;
    for (const area of areas) {
      refuseIf(piece === 'r' && !view.mission.robot && WHY.noRobot);
      refuseIf(layout[piece].length >= COUNTS[piece] && WHY.tooMany(piece));
      refuseIf(!areasFor(view, layout, piece).includes(area) && WHY.wrongArea(piece));
      layout[piece].push(area);
    }
  }
  return layout;
}

function layoutIn({ squads, decoys, scientists, zombies, robot }: Deployment): Record<Piece, readonly number[]> {
  return {
    a: squads.slice(0, 1),
    b: squads.slice(1, 2),
    c: squads.slice(2),
    x: decoys,
    s: scientists,
    z: zombies,
    r: robot,
  };
}

function orderOf({ view }: { view: View }, clauses: readonly DeploymentClause[]): Deployment {
  const layout = layoutOf(view, clauses);
  const [usual] = suggestDeployments(view) as [Deployment];
  for (const piece of PIECES.filter((one) => one !== 's')) {
    const wanted = [...(piece === 'x' ? layout.s : []), ...layoutIn(usual)[piece], ...usual.squads, ...usual.decoys];
    for (let free = areasFor(view, layout, piece); free[0] !== undefined; free = areasFor(view, layout, piece))
      layout[piece].push(wanted.find((area) => free.includes(area)) ?? free[0]);
  }
  const tokens = browns(layout);
  refuseIf(layout.s.some((area) => !tokens.includes(area)) && WHY.loneScientist);
  return {
    kind: 'set-up',
    squads: [...layout.a, ...layout.b, ...layout.c],
    decoys: layout.x,
    scientists: [...layout.s, ...usual.scientists.filter((area) => tokens.includes(area)), ...tokens].slice(
      0,
      COUNTS.s,
    ),
    zombies: layout.z,
    robot: layout.r,
    byHand: clauses.findLast(({ verb }) => verb === 'ask' || verb === 'auto')?.verb === 'ask',
  };
}

export const DEPLOYMENT_ORDERS: Grammar<{ view: View }, DeploymentClause, Deployment> = {
  ...DEPLOYMENT_WORDING,
  slots: {
    areas: {
      kind: 'place',
      most: () => 1,
      things: ({ view }) => areaNames(view.board, ({ index }) => index),
      options({ view }, { verb }, others) {
        const layout = layoutOf(view, others);
        return areasFor(view, layout, verb as Piece).filter((area) => verb !== 's' || browns(layout).includes(area));
      },
    },
  },
  joiner: ', ',
  next({ view }, earlier) {
    if (earlier.some(({ areas }) => !areas)) return [];
    const layout = layoutOf(view, earlier);
    return present(
      PIECES.find((piece) => areasFor(view, layout, piece).length > 0),
      earlier.length === 0 && 'auto',
      'ask',
    );
  },
  orderOf,
  clausesOf: (order) =>
    present<DeploymentClause>(
      ...PIECES.map((verb) => layoutIn(order)[verb].length > 0 && { verb, areas: layoutIn(order)[verb] }),
      order.byHand && { verb: 'ask' },
    ),
};
