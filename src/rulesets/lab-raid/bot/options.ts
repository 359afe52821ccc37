// Every actor's ideas, as the kit wants them. They come ranked, so an idea is worth its place in the list.

import { terrainIn } from '../../../engine/board/terrain.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Intent, Prospects } from '../../../engine/contract/intents.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { sum } from '../../../engine/lists.js';
import { botFrom, type Option } from '../../../kit/bot.js';
import { areaAt, isVault, walkBetween } from '../bunker/areas.js';
import { chanceToHarm, needsOf } from '../combat.js';
import { crewOf, foesOf, isRaider, modelNamed, PLACING, SET_UP, TOKENS } from '../crews.js';
import { eventsOf } from '../events.js';
import type { Order, Purposed, SquadOrder } from '../orders/order.js';
import { POSTURES } from '../phases/reveal.js';
import type { Play } from '../play.js';
import type { Model } from '../state.js';
import { BROWN_TOKENS, GUARDS, profileOf } from '../tables.js';
import type { View } from '../view.js';
import { TOKEN_PURPOSES } from '../wording/labels.js';
import { purposeOf } from '../wording/squad-preview.js';
import { suggestDeployments } from './deployment.js';
import { squadIdeas } from './squads.js';
import { tokenIdeas } from './tokens.js';
import { trial } from './trial.js';

/** Turning up a token is as good as so many cells gained. */
const A_LOOK = 12;
/** More than any place in the list is worth. */
const BLUNDER = 100;

/** By the best idea's intent. Raids are lost by turning one's back on a fight, and keys by a scientist who joins one. */
const RASH: Partial<Record<Intent, readonly Intent[]>> = {
  fight: ['press-on', 'search', 'other'],
  'fall-back': ['press-on', 'fight'],
};

function ideasOf(view: View, actor: ActorId, stance?: Stance): Iterable<Purposed> {
  if (actor === SET_UP) return suggestDeployments(view).map((order) => ({ intent: 'other', order }));
  if (actor === PLACING)
    return POSTURES.map((posture) => ({ intent: 'other', order: { kind: 'placing', posture, spots: [] } }));
  return actor === TOKENS ? tokenIdeas(view, stance) : squadIdeas(view, actor, stance);
}

/** The chance that a foe's first weapon, from where it stands, harms none of a crew. */
function chanceToBeSpared(tried: Play, crew: readonly Model[], foe: Model): number {
  const [weapon = 'blow'] = profileOf(foe).weapons;
  const shots = crew.flatMap((model) => needsOf(terrainIn(tried), foe, foe.cell, weapon, model) ?? []);
  return foe.routing ? 1 : 1 - Math.max(0, ...shots.map(chanceToHarm));
}

function prospectsOf(view: View, actor: ActorId, { intent, order }: Purposed<SquadOrder>): Prospects {
  const { board } = view;
  const tried = trial(view, actor, order);
  const crew = crewOf(tried, actor);
  const looks = eventsOf(tried.events, 'revealed');
  const blind = looks.filter(({ cell }) => !isVault(areaAt(board, cell))).length;
  const leads = crew.some(isRaider) ? [...view.tokens, ...view.models.filter(({ keys }) => keys > 0)] : [];
  const away = ({ cell }: Model) => Math.min(99, ...leads.map((lead) => walkBetween(board, cell, lead.cell)));
  const gained = crew.map((model) => away(modelNamed(view, model.name) ?? model) - away(model));
  const foes = crew[0] ? foesOf(tried, crew[0]) : [];
  return {
    progress: sum(gained) / Math.max(1, crew.length) + A_LOOK * looks.length,
    kills: sum(eventsOf(tried.events, 'struck').map(({ chance }) => chance)),
    safety: foes.reduce(
      (safe, foe) => safe * chanceToBeSpared(tried, crew, foe),
      (1 - GUARDS.length / BROWN_TOKENS) ** blind,
    ),
    gain: Number(intent === 'search'),
  };
}

export const BOT = botFrom<View, Option<Order>>({
  options(view, actor, { stance, isForPanel }) {
    const ideas = ideasOf(view, actor, stance);
    const [best] = isForPanel ? [] : ideas;
    const ranked = best ? [best] : [...ideas];
    const isRash = ({ intent }: Purposed) => RASH[ranked[0]?.intent ?? 'other']?.includes(intent);
    return ranked.map((idea, rank) => ({
      intent: idea.intent,
      order: idea.order,
      worth: -rank - (isRash(idea) ? BLUNDER : 0),
    }));
  },
  describe(view, actor, { intent, order }) {
    if (order.kind !== 'squad') return { label: order.kind === 'tokens' ? TOKEN_PURPOSES[intent] : undefined };
    return { label: purposeOf(view, { intent, order }), prospects: prospectsOf(view, actor, { intent, order }) };
  },
  blunder: BLUNDER,
});
