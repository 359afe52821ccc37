import { HORDE_SIDE, withHordeSeat } from '../../kit/horde-seat.js';
import { phrasebook } from '../../kit/orders/index.js';
import { defineRuleset } from '../../kit/ruleset.js';
import { shelfOf } from '../../packs/shelf.js';
import { alarmFor } from './bot/alarm.js';
import { BOT } from './bot/suggest.js';
import { campaign, charactersIn } from './campaign.js';
import { json, upgrade } from './first-format.js';
import { admit, POWERS } from './intervene.js';
import { HORDE_ORDERS, suggestHordeOrders } from './orders/horde.js';
import { UNIT_ORDERS } from './orders/unit.js';
import { checkScenario, scenarioSchema } from './scenario.js';
import { overlayOf, sceneOf, threatsTo } from './scene.js';
import { setUp } from './setup.js';
import { STAGE } from './stage.js';
import { stateSchema } from './state.js';
import { MOST_PLAYERS } from './tables.js';
import { callsIn, resolveRound } from './turn.js';
import { unitOf, viewOf } from './view.js';
import { LISTING, SHARED_TALLY, SIDE_NAME } from './wording/labels.js';
import { previewHordeOrder, previewOrder } from './wording/preview.js';
import { VOICE } from './wording/report.js';
import { statusOf } from './wording/status.js';

const shelf = shelfOf({
  ruleset: 'mayhem',
  schema: scenarioSchema,
  check: checkScenario,
  json,
  stage: STAGE,
  powers: POWERS,
});

export const mayhem = defineRuleset({
  id: 'mayhem',
  ...LISTING,
  playersSide: { id: 'party', name: SIDE_NAME, fewestSeats: 1, mostSeats: MOST_PLAYERS, usualSeats: 3 },
  otherSides: [HORDE_SIDE],
  shelf,
  stage: STAGE,
  powers: POWERS,
  variants: [SHARED_TALLY],
  campaign,

  rules: {
    stateVersion: 2,
    stateSchema,
    upgrade,
    namePaths: ['leaders.name', 'units.leader', 'mates.name'],
    setUp,
    calls: callsIn,
    resolve: resolveRound,
    admit,
    view: viewOf,
  },

  orders: withHordeSeat(
    {
      ...BOT,
      figureOf: unitOf,
      phrasebook: (view, unit) => phrasebook(UNIT_ORDERS, { view, unit }),
      preview: previewOrder,
      alarm: alarmFor,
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
    threats: threatsTo,
    characters: charactersIn,
  },
});
