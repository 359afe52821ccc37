import { pick } from '../../../engine/dice/dice.js';
import { bodyOf } from '../figures.js';
import { addZombie, notice, type Play } from '../play.js';
import { ADVANCED, type CardId, fresh } from '../player-cards.js';
import type { Human } from '../state.js';
import { without } from '../zombie-cards.js';
import { settle } from './harm.js';

/** C9, C14: the human must then keep the card or let it go. */
export function drawLoot(play: Play, human: Human): void {
  settle(play, human);
  const unheld = play.loot.filter((id) => !human.cards.some((card) => card.id === id));
  if (unheld.length === 0) {
    notice(play, human, 'no-loot');
    return;
  }
  human.drawn = pick(play.dice, unheld, 'loot card');
  human.choice = 'drawn';
  play.loot = without(play.loot, human.drawn);
  play.events.push({ kind: 'drew', who: human.name, card: human.drawn });
}

/** C9. With nothing to discard, the hand stays as it is. */
export function trade(play: Play, human: Human, discard?: CardId, take?: CardId): void {
  if (discard && !take && !human.drawn) drawLoot(play, human);
  const got = take ?? human.drawn;
  settle(play, human);
  if (!discard || !got) {
    notice(play, human, 'kept');
    return;
  }
  play.loot = [...without(play.loot, got), ...ADVANCED.filter((id) => id === discard)];
  human.cards = human.cards.map((card) => (card.id === discard ? fresh(got) : card));
  play.events.push({ kind: 'traded', who: human.name, gave: discard, got });
}

/** C4 */
export function lieStill(play: Play, human: Human): void {
  settle(play, human);
  human.askedIn = play.turn;
  notice(play, human, 'lay');
}

/** C4. The new zombie first acts in the next round. */
export function joinHorde(play: Play, human: Human): void {
  settle(play, human);
  human.fate = 'turned';
  human.acted = true;
  Object.assign(addZombie(play, human.cell), { was: human.name, player: human.actor });
  notice(play, human, 'joined');
}

export function retire(play: Play, human: Human): void {
  human.fate = 'retired';
  delete bodyOf(play, human.actor)?.player;
}
