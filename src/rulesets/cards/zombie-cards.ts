import { z } from 'zod';
import { ZOMBIE_TEXTS as TEXTS } from './wording/card-texts.js';

export interface ZombieCard {
  readonly title: string;
  readonly text: string;
  readonly copies: number;
  readonly on?: 'zombie' | 'human';
  /** It stays in play, and counts toward the five, until it is discarded. */
  readonly stays?: true;
  /** How many zombies it brings. */
  readonly adds?: number;
}

export const HORDE_HAND = 5;
export const LEADER = { reach: 3, help: 2 };
export const FOG_PENALTY = 2;
export const HUNGER_HELP = 3;
export const SPIT_RANGE = 6;
export const HAMPERED_MOVE = 2;

/** C8 */
const TABLE = {
  leader: { ...TEXTS.leader, copies: 1, on: 'zombie', stays: true },
  brute: { ...TEXTS.brute, copies: 2, on: 'zombie' },
  burning: { ...TEXTS.burning, copies: 2, on: 'zombie' },
  lunge: { ...TEXTS.lunge, copies: 4, on: 'zombie' },
  spit: { ...TEXTS.spit, copies: 2, on: 'zombie' },
  sprint: { ...TEXTS.sprint, copies: 2 },
  surge: { ...TEXTS.surge, copies: 5 },
  ambush: { ...TEXTS.ambush, copies: 3, on: 'human', adds: 1 },
  swarm: { ...TEXTS.swarm, copies: 1, adds: 3 },
  rise: { ...TEXTS.rise, copies: 1, adds: 2 },
  trip: { ...TEXTS.trip, copies: 2, on: 'human' },
  jam: { ...TEXTS.jam, copies: 1, on: 'human' },
  fog: { ...TEXTS.fog, copies: 1, stays: true },
  hunger: { ...TEXTS.hunger, copies: 1, stays: true },
  grasp: { ...TEXTS.grasp, copies: 2, stays: true },
} satisfies Record<string, ZombieCard>;

export type ZombieCardId = keyof typeof TABLE;
export const ZOMBIE_CARDS: Readonly<Record<ZombieCardId, ZombieCard>> = TABLE;
export const ZOMBIE_CARD_IDS = Object.keys(TABLE) as ZombieCardId[];
export const zombieCardSchema = z.enum(ZOMBIE_CARD_IDS);
export const DECK = ZOMBIE_CARD_IDS.flatMap((id) => Array<ZombieCardId>(ZOMBIE_CARDS[id].copies).fill(id));

/** A pile with one copy of a card taken out. */
export function without<Id>(pile: readonly Id[], id: Id): Id[] {
  const index = pile.indexOf(id);
  return pile.filter((_, other) => other !== index);
}
