// When something happens, if something holds, do something. These are all the words there are.
import { z } from 'zod';
import { MOST_TURNS } from '../missions/aims.js';
import {
  idSchema,
  type OneOf,
  offAtBook,
  oneOf,
  passageSchema,
  phrase,
  placeSchema,
  whole,
} from '../missions/fields.js';

const MOMENTS = {
  turn: whole(1, MOST_TURNS),
  reaches: placeSchema,
  sees: idSchema,
  falls: idSchema,
  aim: idSchema,
  searches: z.literal(true),
  alarm: z.union([z.literal(true), whole(1, 99)]),
};
export type Moment = OneOf<typeof MOMENTS>;

const goods = z.strictObject({ item: phrase(32), count: whole(1, 99).default(1) });

const bounds = { least: whole(0, 999).optional(), most: whole(0, 999).optional() };

const FACTS = {
  flag: idSchema,
  aim: idSchema,
  has: goods,
  count: z.strictObject({ of: idSchema, ...bounds }),
  turn: z.strictObject(bounds),
  alarm: z.strictObject(bounds),
  chance: whole(1, 99),
};
export type Condition = OneOf<typeof FACTS> | { all: Condition[] } | { any: Condition[] } | { not: Condition };

export const conditionSchema: z.ZodType<Condition> = z.lazy(() => {
  const several = z.array(conditionSchema).min(1).max(8);
  return oneOf({ ...FACTS, all: several, any: several, not: conditionSchema }, ['stat', 'background', 'bond']);
});

/** `who` is a role, the `party`, `anyone` of it, or every zombie of a unit. `at` keeps to those in a place, or `within` so far of a role. */
const figures = { who: idSchema, at: placeSchema.optional(), within: whole(1, 30).optional() };
const harm = z.strictObject({ ...figures, by: whole(1, 10).default(1) });

/** These are the game master's changes, made by the same code. */
const CHANGES = {
  spawn: z.strictObject({
    unit: idSchema,
    count: whole(1, 50).default(1),
    at: placeSchema,
    away: whole(1, 30).optional(),
  }),
  move: z.strictObject({ ...figures, to: placeSchema }),
  edit: z.strictObject({ ...figures, field: phrase(32), value: whole(0, 999) }),
  change: z.strictObject({ ...figures, field: phrase(32), by: whole(-99, 99) }),
  remove: z.strictObject(figures),
  hurt: harm,
  heal: harm,
};
export type TableEffect = OneOf<typeof CHANGES>;

const TURNS_OF_STORY = {
  tell: passageSchema,
  say: z.strictObject({ as: idSchema, text: passageSchema }),
  set: idSchema,
  give: goods,
  take: goods,
  aim: idSchema,
  scene: idSchema,
  alarm: whole(-20, 20),
  win: passageSchema,
  lose: passageSchema,
};
export type Effect = TableEffect | OneOf<typeof TURNS_OF_STORY>;

const LATER = ['whisper', 'threat', 'door', 'terrain', 'reveal', 'join', 'leave'];

export const effectsSchema = z.array(oneOf({ ...CHANGES, ...TURNS_OF_STORY }, LATER)).max(12);

export const triggerSchema = z.strictObject({
  when: oneOf(MOMENTS, []),
  if: conditionSchema.optional(),
  do: effectsSchema.min(1),
  /** Without this, it is over once it has been done. */
  repeat: z.boolean().optional(),
  book: offAtBook,
});
export type Trigger = z.infer<typeof triggerSchema>;
