import { z } from 'zod';
import { itemSchema } from '../engine/contract/character.js';
import { DIFFICULTIES } from '../engine/contract/rules.js';
import { castSchema, storedSpansSchema } from './cast.js';
import { doorSchema } from './door-record.js';
import { homeSchema, paceSchema } from './game-record.js';
import { councilSchema, count, lifeSchema, motionSchema, storyRecordSchema, word } from './story-record.js';
import { tellingSchema } from './telling-record.js';

const userId = z.string().regex(/^\d{1,20}$/);
const items = z.array(itemSchema.extend({ name: word, count }));
const members = z.record(
  userId,
  z.object({
    player: word,
    wins: count,
    games: count,
    side: word.optional(),
    /** A guest stood in or brought a file, and one who is gone has left or been removed. Nobody waits for either. */
    standing: z.enum(['guest', 'gone', 'removed']).optional(),
    /** Camps that have closed without them since they last took part. */
    missed: count.optional(),
  }),
);

export const survivorSchema = z.object({
  number: count,
  userId: userId.nullable(),
  name: word,
  status: z.enum(['alive', 'dead', 'turned', 'at-rest', 'left']),
  stats: z.record(word, z.int()),
  /** Games survived. */
  games: count,
  diedOn: count.nullable(),
  wounds: z.array(z.object({ place: word, bite: z.boolean(), healsOn: count })),
  infection: z
    .object({
      bites: count,
      rolls: count,
      course: z.enum(['unrolled', 'failing', 'beaten', 'lost', 'last']),
      feverEndsOn: count,
    })
    .nullable(),
  kills: z.record(word, count),
  gear: items,
  life: lifeSchema.prefault({}),
});
export type Survivor = z.infer<typeof survivorSchema>;

/** What belongs to the campaign itself, and so travels in an export. */
export const sagaSchema = z.object({
  name: z.string().min(1).max(100),
  /** The name with references, if it holds a player's. */
  title: storedSpansSchema.optional(),
  cast: castSchema.optional(),
  rulesetId: word,
  difficulty: z.enum(DIFFICULTIES),
  variants: z.array(word).max(20),
  pace: paceSchema,
  day: count,
  /** Games finished. */
  games: count,
  /** Everyone who has played, by user id. `side` is where they sat last. */
  members,
  survivors: z.array(survivorSchema),
  stash: items,
  story: storyRecordSchema.prefault({}),
  /** In a file or an imported campaign, what it and other copies descend from. */
  lineage: word.optional(),
});

export type Saga = z.infer<typeof sagaSchema>;

export const entrySchema = z.object({
  day: count,
  text: z.string().max(1000),
  spans: storedSpansSchema.optional(),
  /** Its part in the book. A `game` opens a chapter, and the `ledger` is bookkeeping. An earlier release gave none. */
  kind: z.enum(['story', 'ledger', 'heading', 'game', 'briefing', 'ending']).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export const campaignSchema = sagaSchema.extend({
  id: z.string(),
  home: homeSchema,
  founderId: z.string(),
  door: doorSchema.prefault({}),
  cast: castSchema.default([]),
  revision: count.default(0),
  seed: z.string(),
  /** The day on which it came from a file, and the seed of the infection rolls that it shares with other copies. */
  imported: z.object({ day: count, infectionSeed: z.string() }).optional(),
  /** Whether a storyteller has changed anything at camp, which marks its later games in the hall of fame. */
  isAltered: z.boolean().optional(),
  /** Players named in that file who have yet to accept. They are not pinged or waited for. */
  invited: members.default({}),
  /** Why posts are not getting through. No deadline passes meanwhile. */
  trouble: z.string().optional(),
  /** Dice streams used so far. */
  streams: count,
  /** The one game that the party is out on. */
  gameId: z.string().optional(),
  telling: tellingSchema.optional(),
  council: councilSchema.optional(),
  motions: z.array(motionSchema).default([]),
  /** The post that is being kept current: its day, the number of its camp, and its news. */
  standing: z.object({ day: count, council: count.optional(), lines: z.array(storedSpansSchema) }).optional(),
  /** When the camp closes, and the absent are answered for. */
  deadline: z.number().optional(),
  /** When the wait for that began, how far its reminders have been sent, and when the next is due. */
  reminders: z.object({ from: z.number(), doneUpTo: z.number(), next: z.number().optional() }).optional(),
});
export type Campaign = z.infer<typeof campaignSchema>;
