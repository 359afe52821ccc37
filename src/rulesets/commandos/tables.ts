// The rulebook's numbers. Distances are in inches.

/** B1 */
export const GRADE_NAMES = ['inexperienced', 'regular', 'veteran'] as const;
export type Grade = (typeof GRADE_NAMES)[number];
export const GRADES: Record<Grade, { quality: number; harm: number }> = {
  inexperienced: { quality: 8, harm: 3 },
  regular: { quality: 9, harm: 4 },
  veteran: { quality: 10, harm: 5 },
};

/** B7: the dead, by the names that they are spawned by. */
export const UNITS: Record<string, Grade> = { zombie: 'inexperienced', super: 'regular', 'veteran-super': 'veteran' };

/** B3, B7, B15 */
export const MOVES = { advance: 6, run: 12, zombie: 4, fallBack: 6 };

export const GUNS = ['pistol', 'submachine gun', 'rifle', 'light machine gun'] as const;
/** What runs out. */
export const STORES = ['grenade', 'flamethrower', 'smoke'] as const;
export type Store = (typeof STORES)[number];
export type Weapon = (typeof GUNS)[number] | Store | 'knife';

interface Profile {
  readonly range: number;
  readonly shots: number;
  /** Added to damage rolls. */
  readonly damage: number;
  readonly radius?: number;
  readonly burns?: boolean;
  readonly silent?: boolean;
}

/** B4 */
export const WEAPONS: Record<Weapon, Profile> = {
  pistol: { range: 6, shots: 1, damage: 0 },
  'submachine gun': { range: 12, shots: 2, damage: 0 },
  rifle: { range: 24, shots: 1, damage: 0 },
  'light machine gun': { range: 36, shots: 4, damage: 0 },
  grenade: { range: 6, shots: 1, damage: 2, radius: 1 },
  flamethrower: { range: 6, shots: 1, damage: 0, burns: true },
  smoke: { range: 6, shots: 1, damage: 0, radius: 2 },
  knife: { range: 1.5, shots: 1, damage: 2, silent: true },
};
export const HITS_ON = 3;
export const POINT_BLANK = 6;

/** B6. A campaign's veterans earn them in this order. */
export const SKILL_NAMES = ['marksman', 'silent killer', 'medic'] as const;
export type Skill = (typeof SKILL_NAMES)[number];
export const SKILLS: Record<Skill, { gunDamage?: number; knifeDamage?: number; healsOn?: number }> = {
  marksman: { gunDamage: 1 },
  'silent killer': { knifeDamage: 2 },
  medic: { healsOn: 4 },
};
export const NIGHT_SIGHT = 12;
export const HIDDEN_BEYOND = 2;
/** Smoke clears at the end of the turn so many after the one in which it was thrown. */
export const SMOKE_TURNS = 2;

export const KILLS_ON = 6;
export const SPAWNS_ON = 6;
export const GROUP_GAP = 2;
export const LARGEST_GROUP = 5;
export const RISES_ON = 6;
export const FEEDS_ON = 5;

/** How near counts as being at a charge, at the way out or at a noise. */
export const NEARBY = 2;
/** Plant orders that a charge takes for each squad, unless the aim says. */
export const USUAL_WORK = 3;
export const POST_RADIUS = 4;
export const CLEAR_AT_START = 12;
/** How much further than the closest figure a horde player's quarry may be. */
export const QUARRY_LEEWAY = 3;

export const SQUAD_SIZE = 3;
export const MOST_ZOMBIES = 500;
