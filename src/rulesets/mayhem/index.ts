import { HORDE, HORDE_SIDE } from '../../kit/horde-seat.js';
import { ordersFrom, phrasebook } from '../../kit/orders/index.js';
import { defineRuleset } from '../../kit/ruleset.js';
import { alarmFor } from './bot/alarm.js';
import { suggestOrders } from './bot/suggest.js';
import { campaign, charactersIn } from './campaign.js';
import type { Event } from './events.js';
import { admit, EDITABLE, intervene } from './intervene.js';
import { HORDE_ORDERS, suggestHordeOrders } from './orders/horde.js';
import type { Order } from './orders/order.js';
import { UNIT_ORDERS } from './orders/unit.js';
import { outcomeOf } from './outcome.js';
import { deadAmong } from './profiles.js';
import { bookUnits, scenarioSchema, scenarios } from './scenario.js';
import { overlayOf, sceneOf } from './scene.js';
import { setUp } from './setup.js';
import { type State, stateSchema } from './state.js';
import { MOST_PLAYERS } from './tables.js';
import { callsIn, resolveRound } from './turn.js';
import { unitOf, type View, viewOf } from './view.js';
import { LISTING, OWN_TALLIES, SIDE_NAME } from './wording/labels.js';
import { previewHordeOrder, previewOrder } from './wording/preview.js';
import { reportOf } from './wording/report.js';
import { statusOf } from './wording/status.js';

export const mayhem = defineRuleset<State, View, Order, Event>({
  id: 'mayhem',
  ...LISTING,
  playersSide: { id: 'party', name: SIDE_NAME, fewestSeats: 1, mostSeats: MOST_PLAYERS, usualSeats: 3 },
  otherSides: [HORDE_SIDE],
  scenarios,
  variants: [OWN_TALLIES],
  spawnable: () => deadAmong(bookUnits()),
  customSchema: scenarioSchema,
  campaign,

  rules: {
    editable: EDITABLE,
    stateSchema,
    namePaths: ['leaders.name', 'units.leader'],
    setUp,
    calls: callsIn,
    resolve: resolveRound,
    admit,
    intervene,
    outcome: outcomeOf,
    view: viewOf,
  },

  orders: {
    ...ordersFrom<View, Order>((view, actor) =>
      actor === HORDE
        ? phrasebook(HORDE_ORDERS, { view })
        : phrasebook(UNIT_ORDERS, { view, unit: unitOf(view, actor) }),
    ),
    preview: (view, actor, order) =>
      order.by === 'horde' ? previewHordeOrder(view, order) : previewOrder(view, unitOf(view, actor), order),
    suggest: (view, actor, count, stance) =>
      actor === HORDE ? suggestHordeOrders(view, count) : suggestOrders(view, unitOf(view, actor), count, stance),
    alarm: (view, actor, stance) => (actor === HORDE ? undefined : alarmFor(view, unitOf(view, actor), stance)),
  },

  presentation: {
    report: reportOf,
    scene: sceneOf,
    status: statusOf,
    overlay: overlayOf,
    focus: (view, actor) => view.models.find(({ unit }) => actor === HORDE || unit === actor)?.cell,
    characters: charactersIn,
  },
});
