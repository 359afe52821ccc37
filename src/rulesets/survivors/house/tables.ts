// The house rules' numbers. Distances are inches.

/** H1: what each kind of noise adds to the alarm, once a turn however many make it. */
export const NOISES = { time: 2, gunfire: 1, engine: 1, door: 1, clatter: 1, blast: 5 };
export type Noise = keyof typeof NOISES;

/** H1: from level `overrun` a wave comes every turn. */
export const ALARM = { perLevel: 12, swarming: 4, overrun: 5 };

/** H1: by level, how far off a wave gathers, and what comes off each class roll. */
export const WAVE = { furthest: 18, nearerBy: 2, nearest: 7, fasterBy: 2 };

/** H4: the d20 roll for one's life, and the `wounds` from which it may be taken before the result is settled. */
export const LAST_CHANCE = {
  base: 20,
  closeWithin: 6,
  perClose: 5,
  eachHolder: 2,
  perInches: 12,
  least: 6,
  most: 19,
  wounds: 2,
};

/** H5, H7: however bad things are, the number to rally or to break free is no lower. */
export const LEAST_HOPE = { rally: 8, struggle: 4 };

/** H5 */
export const STEEL_BONUS = 4;

/** H6 */
export const GRIT = { most: 2, bonus: 4 };

/** H7: what each further zombie adds to the attacks on one figure, and takes from its test to break free, which starts at `loneHold` over skill. */
export const MOB = { each: 2, most: 6, loneHold: 3 };
export const HELP = { rallyBonus: 4, ownWound: -4, tossWithin: 3, coverWithin: 3 };

/** H8 */
export const DISTRACTION = { throw: 12, within: 8, turns: 2 };

/** H9: on a d20. */
export const SEARCH = { findsUpTo: 17, wakesUpTo: 5, woken: 2 };

/** H10 */
export const HANDS = 2;

/** H14: an errand stops for a zombie so near its survivor, and for a wave so near the end of the next move. */
export const ERRAND = { deadWithin: 3, waveWithin: 8 };

/** H15 */
export const REMEMBERED_FOR = 4;

/** K15: what a friend close by, and a friend's death, do to morale; and how near one must be to be blamed for leaving. */
export const BONDS = { beside: 2, besideWithin: 4, grief: -2, abandonedWithin: 8 };

/** K17: one who has turned is hard to put down. */
export const TURNED = { skill: 2, health: 6 };

/** The fastest pace, in inches, that leaves time for each deed. The rest go with any pace that allows an action. */
export const DEED_PACES = { hide: 3, patch: 4, distract: 4, rummage: 4 };
