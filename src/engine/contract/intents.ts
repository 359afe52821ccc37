import { firstDifferent } from '../lists.js';

/** What an order is for, in the order that a panel offers them. Each `other` is a purpose of its own, such as a card to take. */
export const INTENTS = ['press-on', 'fight', 'help', 'search', 'outwit', 'hold', 'fall-back', 'other'] as const;
export type Intent = (typeof INTENTS)[number];

export const MOST_OFFERS = 4;

/** What an order is expected to bring this turn, by the odds that its player is shown. More is better in each. */
export interface Prospects {
  /** Cells gained on the aim, or their worth in work done on it. */
  readonly progress: number;
  /** Enemies destroyed. */
  readonly kills: number;
  /** The chance that the figure, or whoever it helps, comes to no harm. */
  readonly safety: number;
  /** The chance of something else worth having: a find, a side aim, a friend restored. */
  readonly gain: number;
}

export interface Offer<Order> {
  readonly intent: Intent;
  readonly order: Order;
  /** Its purpose, in up to 40 characters: "Help Tom". An `other` may go by its preview's label. */
  readonly label?: string | undefined;
  readonly prospects?: Prospects | undefined;
}

/** For a choice that is not between purposes, such as a card to take or the horde's quarry. */
export const othersFrom = <Order>(orders: Iterable<Order>): Offer<Order>[] =>
  firstDifferent(orders, MOST_OFFERS).map((order) => ({ intent: 'other', order }));
