import { HORDE, HORDE_SIDE, withHordeSeat } from '../../kit/horde-seat.js';
import { phrasebook } from '../../kit/orders/index.js';
import { defineRuleset } from '../../kit/ruleset.js';
import { shelfOf } from '../../packs/shelf.js';
import { alarmFor } from './bot/alarm.js';
import { suggestOrders } from './bot/suggest.js';
import { campaign, charactersIn } from './campaign.js';
import { partyOf, survivorOf } from './figures.js';
import { json, upgrade } from './first-format.js';
import { admit, POWERS } from './intervene.js';
import { HORDE_ORDERS, suggestHordeOrders } from './orders/horde.js';
import type { HordeOrder, SurvivorOrder } from './orders/order.js';
import { SURVIVOR_ORDERS } from './orders/survivor.js';
import { checkScenario, scenarioSchema } from './scenario.js';
import { overlayOf, sceneOf } from './scene.js';
import { ROLLED_START } from './setup/ground.js';
import { setUp } from './setup/index.js';
import { DOG_SIDE } from './setup/party.js';
import { STAGE } from './stage.js';
import { stateSchema } from './state.js';
import { MOST_FIGURES } from './tables.js';
import { callsIn, resolveTurn } from './turn.js';
import { type View, viewOf } from './view.js';
import { LABELS } from './wording/labels.js';
import { previewHordeOrder, previewOrder } from './wording/orders.js';
import { kitFor } from './wording/printable.js';
import { VOICE } from './wording/report.js';
import { statusOf } from './wording/status.js';

const shelf = shelfOf({
  ruleset: 'survivors',
  schema: scenarioSchema,
  check: checkScenario,
  json,
  stage: STAGE,
  powers: POWERS,
});

export const survivors = defineRuleset({
  id: 'survivors',
  name: LABELS.game,
  blurb: LABELS.blurb,
  playersSide: { id: 'party', name: LABELS.party, fewestSeats: 1, mostSeats: 8, usualSeats: 3 },
  otherSides: [{ ...HORDE_SIDE, hasSecrets: true }, DOG_SIDE],
  variants: [ROLLED_START],
  shelf,
  stage: STAGE,
  powers: POWERS,
  mostFigures: MOST_FIGURES,
  campaign,

  rules: {
    stateVersion: 2,
    stateSchema,
    upgrade,
    namePaths: ['survivors.name', 'zombies.name', 'laidToRest'],
    setUp,
    calls: callsIn,
    resolve: resolveTurn,
    admit,
    view: viewOf,
  },

  orders: withHordeSeat<View, SurvivorOrder, HordeOrder>(
    {
      phrasebook: (view, actor) => phrasebook(SURVIVOR_ORDERS, { view, survivor: survivorOf(view, actor) }),
      preview: (view, actor, order) => previewOrder(view, survivorOf(view, actor), order),
      suggest: (view, actor, count, stance) => suggestOrders(view, survivorOf(view, actor), count, stance),
      alarm: (view, actor, stance) => alarmFor(view, survivorOf(view, actor), stance),
    },
    {
      phrasebook: (view) => phrasebook(HORDE_ORDERS, { view }),
      preview: previewHordeOrder,
      suggest: suggestHordeOrders,
    },
  ),

  presentation: {
    voice: VOICE,
    scene: sceneOf,
    status: statusOf,
    overlay: overlayOf,
    focus: (view, actor) => (actor === HORDE ? partyOf(view)[0] : survivorOf(view, actor))?.cell,
    characters: charactersIn,
    printable: (scenario) => kitFor(shelf.scenarioFor({ scenario })),
  },
});
