// What the house rules add to a state. Every field is optional, and games under other terms have none.
import { z } from 'zod';
import { cellSchema } from '../../../engine/board/board.js';
import { idSchema, whole } from '../../../kit/missions/fields.js';
import { ITEM } from '../../../kit/scenes/schema.js';
import { CLASS_NAMES } from '../tables.js';

const count = z.int().nonnegative();
const words = z.array(z.string()).optional();

export const TESTS = ['shot', 'blow', 'task', 'climb', 'struggle', 'health', 'morale'] as const;
export type TestKind = (typeof TESTS)[number];
const perksSchema = z.partialRecord(z.enum(TESTS), whole(-10, 10));

/** H10. These fields work in the turn's task step, and the kit's `use` effects once the turn is over. */
export const houseItemSchema = z.strictObject({
  ...ITEM,
  /** H9: how often it turns up, by kind of building. `any` is for the kinds not named. */
  found: z.record(idSchema, whole(0, 20)).optional(),
  /** While it is carried. */
  perks: perksSchema.optional(),
  silences: z.boolean().optional(),
  /** When it is used, which uses it up. */
  throw: whole(1, 30).optional(),
  lure: z.strictObject({ within: whole(1, 30), turns: whole(1, 9) }).optional(),
  blast: whole(1, 6).optional(),
  patches: whole(1, 9).optional(),
  grit: whole(1, 2).optional(),
  hides: whole(0, 12).optional(),
});
export type HouseItem = z.infer<typeof houseItemSchema>;

export const SHOCKS = ['burst', 'melee', 'wounded', 'friend', 'death', 'reload', 'empty', 'half'] as const;

/** H14: without `to`, it is the mission's next aim. */
const errandSchema = z.object({ to: cellSchema.optional() });
export type Errand = z.infer<typeof errandSchema>;

export const HOUSE_LIVING = {
  /** H6: added to every test until the turn ends. */
  boost: z.int().optional(),
  /** H10: the sum of those of the items carried. */
  perks: perksSchema.optional(),
};

export const HOUSE_SURVIVOR = {
  gritSpent: count.optional(),
  /** H5: what set off the latest panic. */
  panickedBy: z.enum(SHOCKS).optional(),
  /** H7: the numbers of the zombies that have a grip, so long as they stay in contact. */
  heldBy: z.array(count).optional(),
  isHiding: z.boolean().optional(),
  errand: errandSchema.optional(),
  /** H4: failed the roll for their life. */
  wasLeft: z.boolean().optional(),
  /** K12–K15, from a campaign. A knack that works once in a mission leaves the list. */
  knacks: words,
  friends: words,
  /** K15: what they have done to whom, as `Played.notes` has it. */
  notes: words,
  face: z.string().optional(),
};

export const HOUSE_ZOMBIE = {
  /** H8. It stays after `until`, since a zombie that has been drawn off ignores shouts and stones. */
  lure: z.object({ cell: cellSchema, until: count }).optional(),
};

const metSchema = z.object({ number: count, class: z.enum(CLASS_NAMES), cell: cellSchema, turn: count });
export type Met = z.infer<typeof metSchema>;

export const HOUSE_STATE = {
  /** H1: the wave that arrives this turn, and the highest level that has had one. */
  wave: z.object({ cell: cellSchema, size: count, level: count }).optional(),
  wavesUpTo: count.optional(),
  /** H4: the party has been told that the result is settled. */
  isSettled: z.boolean().optional(),
  /** H9: places in `board.buildings`. */
  searched: z.array(count).optional(),
  /** H10: items on the ground, by id. */
  lying: z.array(z.object({ item: z.string(), cell: cellSchema })).optional(),
  /** H15: where each zombie was last seen. */
  met: z.array(metSchema).optional(),
};
