// What a campaign keeps of its story, its camp and its people's lives. Whatever a pack defines is held by its id.
import { z } from 'zod';

// Play cannot reach these bounds, so that saving never fails. A file is held to tighter ones as it is imported.
export const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
export const word = z.string().min(1).max(60);
const words = z.array(word).default([]);

export const lifeSchema = z.object({
  /** What its face is drawn from. */
  face: word.optional(),
  /** Which of the pack's people it is. */
  person: word.optional(),
  /** For a squadmate: the number of the survivor whom it last followed. */
  leader: count.optional(),
  traits: z.array(z.object({ kind: z.enum(['background', 'perk', 'scar']), id: word })).default([]),
  /** `other` is a survivor's number. Both hold the same strength. */
  bonds: z.array(z.object({ other: count, strength: z.int() })).default([]),
  experience: count.default(0),
  /** How much of its spirit it has lost, and can get back. */
  shaken: count.default(0),
  /** `place` is where it can be delivered just now, and `from` the number of whoever carried it before. */
  letters: z
    .array(z.object({ id: word, is: z.enum(['carried', 'delivered']), place: word.optional(), from: count.optional() }))
    .default([]),
  /** The chapter in which it died, from 1. */
  fellIn: count.optional(),
});
export type Life = z.infer<typeof lifeSchema>;

const rolesSchema = z.array(z.object({ role: z.string().max(32), number: count }));
export type Roles = z.infer<typeof rolesSchema>;

export const storyRecordSchema = z.object({
  arc: word.default('endless'),
  /** The pack that it was begun with, if it is a group's own. */
  source: z.string().max(400_000).optional(),
  /** What the horde of each of that pack's missions is multiplied by, where it was fitted. */
  pressures: z.record(word, z.number().min(0.01).max(100)).optional(),
  threat: count.default(0),
  /** Marks of the threat that have brought their attack. */
  attacks: count.default(0),
  act: count.default(0),
  flags: words,
  facilities: words,
  /** In the order in which they came to light. `passed` counts the missions that were chosen over it. */
  places: z
    .array(z.object({ id: word, is: z.enum(['known', 'won', 'lost', 'taken']), passed: count.default(0) }))
    .default([]),
  scenes: words,
  /** Scenes that follow from earlier ones, each once there are so many chapters. */
  due: z.array(z.object({ scene: word, after: count, roles: rolesSchema })).default([]),
  /** Every mission played, through all of its arcs. This arc's begin at `firstChapter`. */
  chapters: z
    .array(z.object({ place: word, title: word, day: count, isWon: z.boolean(), gameId: word.optional() }))
    .default([]),
  firstChapter: count.default(0),
  /** Days that mouths have been fed and no whole supply has yet paid for. */
  eaten: count.default(0),
  /** The mission that the party has chosen, how much it was scouted, and those that it was chosen over. */
  underway: z.object({ place: word, scouts: count, passed: words }).optional(),
  ending: z.object({ id: word, name: word, isWon: z.boolean() }).optional(),
});
export type StoryRecord = z.infer<typeof storyRecordSchema>;

/** K9: all that is to be settled between two missions. */
export const councilSchema = z.object({
  number: count.default(0),
  /** Whether the days at camp, with their jobs, are still to come. */
  hasDays: z.boolean().default(false),
  offers: z.array(word),
  dilemma: z.object({ scene: word, roles: rolesSchema }).optional(),
  /** By question, then by user. */
  ballots: z.record(z.string(), z.record(z.string(), z.string())).default({}),
});
export type Council = z.infer<typeof councilSchema>;

/** K11: a rest of so many days, or the last dose for the survivor of that number. `votes` are by user. */
export const motionSchema = z.object({
  kind: z.enum(['rest', 'dose']),
  value: count,
  votes: z.record(z.string(), z.boolean()),
  /** A dose that was refused is kept until the camp closes, so that it cannot be asked for again. */
  isRefused: z.boolean().optional(),
});
export type Motion = z.infer<typeof motionSchema>;
