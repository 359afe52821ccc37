import { z } from 'zod';
import { itemSchema } from '../../engine/contract/character.js';
import type { Difficulty, Setup } from '../../engine/contract/rules.js';
import {
  byDifficulty,
  byPartySize,
  forPartySize,
  LISTING_FIELDS,
  MISSION_FIELDS,
  phrase,
  shippedScenarios,
  townSchema,
} from '../scenario-files.js';
import { ZOMBIE } from './tables.js';

const MOST_TURNS = 300;
const LARGEST_PARTY_COUNTED = 6;

const name = phrase(32);
const items = z.array(itemSchema.extend({ name, count: z.int().min(1).max(99) })).max(8);

const levelSchema = z.strictObject({
  zombies: byPartySize(0, 10),
  reinforcements: byPartySize(0, 10),
  skill: z.int().min(1).max(19).default(ZOMBIE.skill),
  health: z.int().min(1).max(19).default(ZOMBIE.health),
  extraTurns: z.int().min(-100).max(100).default(0),
});

/** The part of a scenario that a running game keeps. */
export const missionSchema = z.strictObject({
  ...MISSION_FIELDS,
  win: z.enum(['escape', 'sweep', 'salvage', 'rescue']),
  /** How many loads or people must be brought out. An escape needs half of those who start. */
  need: z.int().min(1).max(16).default(1),
  exitName: name.default('the exit'),
  lastTurn: z.int().min(1).max(MOST_TURNS).default(30),
  night: z.boolean().default(false),
  zombiesWade: z.boolean().default(false),
  failedJump: z.enum(['balk', 'fall']).default('balk'),
  relief: z
    .array(z.strictObject({ turn: z.int().min(2), at: z.enum(['start', 'objective']) }))
    .max(8)
    .default([]),
  loot: items.default([]),
});

export const scenarioSchema = missionSchema
  .extend({
    ...LISTING_FIELDS,
    map: z.union([townSchema, z.strictObject({ file: z.enum(['survivors-tower.txt']) })]),
    mostEntries: z.int().min(1).max(20).default(20),
    besieged: z.boolean().default(false),
    sites: z
      .array(
        z.strictObject({ building: z.enum(['hospital', 'gun-shop', 'fuel-station', 'supermarket']), goods: items }),
      )
      .max(4)
      .default([]),
    trapped: z.array(name).max(8).default([]),
    dog: name.optional(),
    horse: name.optional(),
    vehicle: name.optional(),
    difficulty: byDifficulty(levelSchema),
  })
  .refine(({ win, sites, need }) => win !== 'salvage' || sites.length >= need, {
    path: ['sites'],
    error: 'A salvage needs at least as many sites as "need"',
  })
  .refine(({ win, trapped, need }) => win !== 'rescue' || trapped.length >= need, {
    path: ['trapped'],
    error: 'A rescue needs at least as many trapped people as "need"',
  });
export type ScenarioFile = z.infer<typeof scenarioSchema>;

export const { scenarios, scenarioFor } = shippedScenarios('survivors', scenarioSchema, [
  'cross-town',
  'sweep',
  'salvage',
  'rescue',
  'siege',
  'tower',
]);

export const strengthSchema = z.object({
  zombies: z.number(),
  reinforcements: z.number(),
  skill: z.int(),
  health: z.int(),
});
type Strength = z.infer<typeof strengthSchema>;

/** S8 */
export function strengthOf(scenario: ScenarioFile, difficulty: Difficulty, partySize: number): Strength {
  if (difficulty === 'book') return { zombies: 1, reinforcements: 1, ...ZOMBIE };
  const { zombies, reinforcements, skill, health } = scenario.difficulty[difficulty];
  const size = Math.min(partySize, LARGEST_PARTY_COUNTED);
  return { zombies: forPartySize(zombies, size), reinforcements: forPartySize(reinforcements, size), skill, health };
}

/** S8. A shorter game suits the scenario's own map, and a group's may be far larger. */
export function lastTurnOf(scenario: ScenarioFile, { difficulty, board }: Setup): number {
  const extra = difficulty === 'book' ? 0 : scenario.difficulty[difficulty].extraTurns;
  return Math.max(1, Math.min(MOST_TURNS, scenario.lastTurn + (board ? Math.max(0, extra) : extra)));
}
