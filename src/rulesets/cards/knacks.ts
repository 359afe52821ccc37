// K19: what a campaign's backgrounds, perks and haven can do for a human.
import { knackTest } from '../../kit/brought.js';
import { CARDS, type CardId, isGun } from './player-cards.js';
import type { Human } from './state.js';
import { HUMAN } from './tables.js';

export const KNACKS = ['good shot', 'brawler', 'good arm', 'padded', 'slippery', 'stocked', 'second wind'] as const;
export const knows = knackTest(KNACKS);

/** Damage that `padded` stops each round, and the uses that `stocked` adds to a card that is used up. */
export const PADDING = 1;
export const SPARE_USES = 2;

export const fullHpOf = ({ brought }: Human): number => brought?.stats.hp ?? HUMAN.hp;

/** What comes off a card's difficulty. */
export function knackWith(human: Human, card: CardId): number {
  if (!human.brought) return 0;
  if (isGun(card)) return knows(human, 'good shot') ? 2 : 0;
  if (CARDS[card].weapon?.range === 1) return knows(human, 'brawler') ? 4 : 0;
  return knows(human, 'good arm') ? 4 : 0;
}
