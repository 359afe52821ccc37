// What a mission's `give` and `take` do, where the item is one of the players' cards.
import type { ActorId } from '../../engine/contract/ids.js';
import { heldBy, partyOf } from './figures.js';
import { CARD_IDS, CARDS, isGun, nameOf } from './player-cards.js';
import type { Human, View } from './state.js';
import { without } from './zombie-cards.js';

/** One who holds the card gains or loses uses of it. Anyone else is offered it in trade, as with loot (C14). */
export function handCard<State extends View>(
  state: State,
  item: string,
  count: number,
  actor?: ActorId,
): State | undefined {
  const card = CARD_IDS.find((id) => nameOf(id) === item);
  const human = partyOf(state).find((one) => (actor ? one.actor === actor : !one.choice));
  if (!card || !human) return undefined;
  const changed = (changes: Partial<Human>): State => ({
    ...state,
    humans: state.humans.map((one) => (one === human ? { ...one, ...changes } : one)),
  });
  const held = heldBy(human, card);
  if (!held) {
    if (count < 0 || human.choice) return undefined;
    return { ...changed({ choice: 'drawn', drawn: card }), loot: without(state.loot, card) };
  }
  if (!CARDS[card].loaded || isGun(card) || held.loaded + count < 0) return undefined;
  return changed({ cards: human.cards.map((one) => (one === held ? { ...one, loaded: one.loaded + count } : one)) });
}
