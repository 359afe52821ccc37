// Whose table it is: who may come in, who has asked to, and what its players are voting on. Games and campaigns each have one.
import { z } from 'zod';

export const ACCESS = ['open', 'ask', 'invite'] as const;
export type Access = (typeof ACCESS)[number];

/** `number` is what a button knows it by, and `at` when it was raised. */
const matter = z.object({ number: z.int(), at: z.number(), userId: z.string(), player: z.string() });

const wishesSchema = z.object({
  side: z.string().optional(),
  names: z.array(z.string()).readonly().optional(),
  figures: z.int().optional(),
});
export type Wishes = z.infer<typeof wishesSchema>;

/** One that was refused is kept for a while, so that it cannot be made again at once. */
const requestSchema = matter.extend({
  wants: z.enum(['seat', 'place']),
  wishes: wishesSchema,
  isRefused: z.boolean().optional(),
});
export type Request = z.infer<typeof requestSchema>;

/** To remove the person whom it names, or to make them master. `votes` are by user. */
const voteSchema = matter.extend({
  kind: z.enum(['remove', 'master']),
  votes: z.record(z.string(), z.boolean()),
  isLost: z.boolean().optional(),
});
export type Vote = z.infer<typeof voteSchema>;

export const doorSchema = z.object({
  /** Until someone chooses, it is open before play, and ask-first afterwards. */
  access: z.enum(ACCESS).optional(),
  /** Whether anyone may take the place of a player who has gone. */
  advertises: z.boolean().default(false),
  /** These three are by digest, so that being forgotten need wipe neither a removal nor a pause. */
  known: z.record(z.string(), z.enum(['welcome', 'removed'])).default({}),
  pausedAt: z.record(z.string(), z.number()).default({}),
  seatLeft: z.record(z.string(), z.int()).default({}),
  /** When an advertisement was last taken down. */
  withdrawnAt: z.number().optional(),
  /** When a game's master last did anything in it. */
  masterSeenAt: z.number().optional(),
  /** Requests and votes so far. */
  raised: z.int().default(0),
  requests: z.array(requestSchema).default([]),
  votes: z.array(voteSchema).default([]),
});
export type Door = z.infer<typeof doorSchema>;
