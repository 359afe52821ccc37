// What a pack holds for a campaign: its arc, and the people's and the haven's side of the story.
import { z } from 'zod';
import { conditionSchema, effectsSchema, triggerSchema } from '../kit/effects/vocabulary.js';
import { goodsSchema, idSchema, passageSchema, phrase, whole } from '../kit/missions/fields.js';
import { MISSION } from '../kit/missions/mission.js';
import { ITEM, sceneSchema } from '../kit/scenes/schema.js';

const ids = z.array(idSchema).max(30).default([]);
const effects = effectsSchema.default([]);
const named = { id: idSchema, name: phrase(32), about: phrase(200) };

/** What each of these adds to is in docs/campaigns.md. */
const BOONS = ['build', 'scout', 'nurse', 'forage', 'rest', 'infection', 'experience', 'thrift', 'walls'] as const;
export type Boon = (typeof BOONS)[number];

const gifts = {
  /** Made up to these counts before each mission. */
  gear: goodsSchema.default([]),
  knacks: z.array(phrase(32)).max(30).default([]),
  camp: z.partialRecord(z.enum(BOONS), whole(-9, 9)).default({}),
};

const traitSchema = z.strictObject({
  ...named,
  ...gifts,
  /** Added for good. */
  stats: z.record(phrase(32), whole(-9, 9)).default({}),
  /** Whom it can be offered to, or befall. */
  if: conditionSchema.optional(),
  /** For a scar: the wounds that can leave it, and what is told of it, with the role `who`. */
  from: z.array(phrase(32)).optional(),
  text: passageSchema.optional(),
});
export type Trait = z.infer<typeof traitSchema>;

const facilitySchema = z.strictObject({
  ...named,
  ...gifts,
  cost: whole(1, 30),
  /** What stands on the map when the haven is attacked. */
  art: idSchema.optional(),
  /** Done at each camp; added to each mission; added to each attack on the haven. */
  each: effects,
  events: z.array(triggerSchema).max(3).default([]),
  defence: z.array(triggerSchema).max(3).default([]),
});
export type Facility = z.infer<typeof facilitySchema>;

const letterSchema = z.strictObject({
  id: idSchema,
  to: phrase(32),
  about: phrase(200),
  /** Told and done on delivery, with the role `bearer`. */
  text: passageSchema,
  do: effects,
});

const placeSchema = z.strictObject({
  id: idSchema,
  /** One of the pack's missions, or a shipped scenario, whose words stand in for any that are left out here. */
  mission: idSchema,
  name: phrase(32).optional(),
  about: phrase(200).optional(),
  reward: phrase(200).optional(),
  /** On the region's map, from the top left, in hundredths. */
  at: z.tuple([whole(0, 100), whole(0, 100)]).optional(),
  art: idSchema.optional(),
  act: whole(1, 5).optional(),
  /** It waits until so many missions have been played, and its condition holds. */
  after: whole(0, 20).default(0),
  if: conditionSchema.optional(),
  /** How many times it can be passed over before the dead take it. */
  patience: whole(1, 20).default(2),
  pressure: z.number().min(0.1).max(10).default(1),
  /** What it leads to however it ends, and what only a defeat leads to. */
  opens: ids,
  detour: ids,
  won: effects,
  lost: effects,
  taken: effects,
});
export type Place = z.infer<typeof placeSchema>;

const byId = <Entry extends z.ZodType>(entry: Entry, most: number) => z.array(entry).max(most);

const arcSchema = z.strictObject({
  goal: phrase(200),
  premise: passageSchema.optional(),
  /** Its place among a ruleset's shipped arcs. The first is the default. */
  order: z.int().optional(),
  acts: z
    .array(z.strictObject({ name: phrase(32), text: passageSchema }))
    .max(5)
    .default([]),
  begin: effects,
  start: z.array(idSchema).min(1).max(8),
  places: byId(placeSchema, 40),
  finale: idSchema,
  /** After so many missions, or at this much threat, only the finale is left. */
  longest: whole(1, 30).default(8),
  threat: whole(3, 40).default(14),
  /** Makes it a contest of so many games, which ends when one team has won most of them. */
  series: whole(1, 9).optional(),
  endings: z
    .array(
      z.strictObject({
        id: idSchema.optional(),
        name: phrase(32).optional(),
        if: conditionSchema.optional(),
        text: passageSchema,
      }),
    )
    .min(1)
    .max(16),
});
export type Arc = z.infer<typeof arcSchema>;

export const storySchema = z.object({
  people: MISSION.people,
  items: byId(z.object(ITEM), 60),
  scenes: byId(sceneSchema, 200),
  backgrounds: byId(traitSchema, 60),
  perks: byId(traitSchema, 100),
  scars: byId(traitSchema, 60),
  facilities: byId(facilitySchema, 24),
  letters: byId(letterSchema, 60),
  /** Each character is told the first that holds for them `about` each thing. The roles are `who` and `friend`. */
  epilogues: z.array(z.strictObject({ about: idSchema, if: conditionSchema.optional(), text: passageSchema })).max(200),
  haven: z
    .strictObject({
      name: phrase(32).optional(),
      at: placeSchema.shape.at,
      /** The mission that is played when the threat reaches each of `marks`. */
      attack: idSchema.optional(),
      marks: z.array(whole(1, 40)).max(5).optional(),
      /** The people whom the story needs at home. Only an effect that names one can harm them. */
      keepers: z.array(idSchema).max(8).optional(),
      /** Goods that go into the stash as salvage. */
      scrap: z.array(phrase(32)).max(8).optional(),
    })
    .default({}),
  arc: arcSchema.optional(),
});
export type StoryParts = z.infer<typeof storySchema>;
