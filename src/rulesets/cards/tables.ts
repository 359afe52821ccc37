/** C2, C4 */
export const HUMAN = { hp: 10, move: 10 };
/** C5 */
export const ZOMBIE = { move: 5, difficulty: 10 };
export const BREEDS = {
  zombie: { hp: 1, damage: 4, art: 'walker' },
  brute: { hp: 5, damage: 6, art: 'zombie-brute' },
  leader: { hp: 12, damage: 4, art: 'zombie-leader' },
} as const;
export type Breed = keyof typeof BREEDS;

/** C2: a tall fence is the one climb that can go wrong. */
export const FALL = { difficulty: 6, damage: 4 };
export const ARMOUR = 5;
/** C11 */
export const TRUE_THROW = 10;
/** C13 */
export const FIRE = { rounds: 10, damage: 8, bite: 4, spread: 3 };
/** C4: one who lies still is asked again after so many rounds. */
export const ASK_AGAIN = 3;
/** C22: rounds of work on a device, unless the aim says. */
export const USUAL_WORK = 4;
/** C24: players are warned so many rounds before nightfall. */
export const DUSK = 2;
export const SAFE_RADIUS = 2;
/** Zombies on guard stir when a human is within so many steps. */
export const GUARD_RANGE = 12;
export const MOST_ZOMBIES = 300;
