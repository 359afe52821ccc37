// The rulebook's numbers. Distances are inches, and a "need" is the least that a d6 must show.
import { LABELS } from './wording/labels.js';

/** M2, M7, M8, M17 */
export const MOVE = 6;
export const LONGEST_ADVANCE = MOVE + 6;
export const LONGEST_CHARGE = 12;
export const CONSOLIDATION = 3;

/** M4. A need of 1 is not rolled. */
export const TO_HIT = { stand: 1, move: 2, advance: 3, charge: 5 } as const;
export type Gait = keyof typeof TO_HIT;

/** M6 */
export const toHitInCombat = (zombiesOnIt: number): number => (zombiesOnIt > 3 ? 5 : 4);

/** M8, M24 */
export const TO_STRIKE = 3;
export const TO_STRIKE_SHAKEN = 6;

/** M16 */
export function zombieToHit(skill: number, targetSkill: number): number {
  if (skill > targetSkill) return 3;
  return targetSkill > skill * 2 ? 5 : 4;
}

/** M18 */
export function toWound(strength: number, toughness: number): number {
  if (strength >= toughness * 2) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return strength * 2 <= toughness ? 6 : 5;
}

/** M13, M22 */
export const PACK_GAP = 2;
export const MOB_SIZE = 10;

/** M14: how near a zombie must be to charge in place of its move. */
export const TACTICS = { hunt: 6, rush: 10, creep: 0 } as const;
export type Tactic = keyof typeof TACTICS;

/** M19 */
export const EXPLOSIVE = { cost: 5, range: 12, chainsWithin: 2, radius: 3 } as const;
export const EXPLOSION = { name: LABELS.blast, strength: 5, ap: -1, damage: 1 } as const;

/** M20, M23, M24, M25, M26 */
export const SMALL_BLAST = 1;
export const TO_SHRUG = 5;
export const RELENTLESS_CHARGE = 8;
export const HEROS_WORST_SAVE = 5;
export const DRILLED_VOLLEY = 3;

/** M10, M27 */
export const RANGE_IN_GLOOM = 12;
export const ENTRY_CLEARANCE = 15;
export const ZONE_RADIUS = 2.5;
/** The share of a wave that is added for each turn after a mission's waves begin to swell. */
export const SWELL = 0.5;
export const STRAGGLERS_TURNS = 2;

export const MOST_ZOMBIES = 900;
export const MOST_PLAYERS = 6;
