import { z } from 'zod';
import { itemSchema } from '../../engine/contract/character.js';
import type { Setup } from '../../engine/contract/rules.js';
import {
  byDifficulty,
  byPartySize,
  forPartySize,
  LISTING_FIELDS,
  MISSION_FIELDS,
  phrase,
  shippedScenarios,
} from '../scenario-files.js';
import { GRADE_NAMES, GUNS, SKILL_NAMES, SQUAD_SIZE, STORES } from './tables.js';

export const kitSchema = z.strictObject({
  grade: z.enum(GRADE_NAMES).default('veteran'),
  gun: z.enum(GUNS),
  stores: z.partialRecord(z.enum(STORES), z.int().min(0).max(30)).default({}),
  skills: z.array(z.enum(SKILL_NAMES)).max(SKILL_NAMES.length).default([]),
});

/** The part of a scenario that a running game keeps. */
export const missionSchema = z.strictObject({
  ...MISSION_FIELDS,
  win: z.enum(['destroy', 'demolish', 'hold']),
  lastTurn: z.int().min(1).max(100),
  night: z.boolean().default(false),
  squad: z.array(kitSchema).min(1).max(SQUAD_SIZE),
  /** Zombies that arrive each turn, for each squad. */
  wave: z.number().min(0).max(10).default(0),
  /** Every so many of those that start or come in waves is a super zombie. */
  supers: z.strictObject({ every: z.int().min(1).max(20), grade: z.enum(['regular', 'veteran']) }).optional(),
  loot: z
    .array(itemSchema.extend({ name: phrase(32), count: z.int().min(1).max(99) }))
    .max(8)
    .default([]),
});

export const scenarioSchema = missionSchema.extend({
  ...LISTING_FIELDS,
  map: z.enum(['village', 'depot', 'farm']),
  zombies: z.strictObject({
    dice: z.int().min(1).max(10),
    plus: z.int().min(0).max(50),
    perSquad: z.boolean().default(true),
  }),
  /** As many more stand in each building of the kind "barracks". */
  garrison: z.int().min(0).max(20).default(0),
  /** Plant orders that each charge takes, for each squad. */
  work: z.int().min(1).max(20).default(3),
  difficulty: byDifficulty(byPartySize(0.05, 10)),
});
export type ScenarioFile = z.infer<typeof scenarioSchema>;

/** B21 */
export const { scenarios, scenarioFor } = shippedScenarios('commandos', scenarioSchema, [
  'patrol',
  'demolition',
  'last-stand',
]);

/** What the difficulty multiplies the dead by. */
export function strengthOf(scenario: ScenarioFile, { difficulty }: Setup, squads: number): number {
  return difficulty === 'book' ? 1 : forPartySize(scenario.difficulty[difficulty], squads);
}
