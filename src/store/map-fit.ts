import { z } from 'zod';

/** A mission and horde fitted to a group's own map, and how the bot then fared in games that took no part in the fitting. */
export const mapFitSchema = z.object({
  scenario: z.string(),
  players: z.int(),
  pressure: z.number(),
  games: z.int(),
  wins: z.int(),
  medianTurns: z.number(),
  /** Why the mission is not the one that was asked for. */
  swap: z.string().optional(),
});
export type MapFit = z.infer<typeof mapFitSchema>;
