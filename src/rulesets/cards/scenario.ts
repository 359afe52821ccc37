import { z } from 'zod';
import type { Difficulty } from '../../engine/contract/rules.js';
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
import { zombieCardSchema } from './zombie-cards.js';

const rounds = z.int().min(1).max(200);
const few = z.int().min(0).max(12).default(0);
const WINS = [
  'exterminate',
  'escape',
  'rescue',
  'retrieve',
  'hold-out',
  'kill-the-leader',
  'carrier',
  'disarm',
] as const;

/** What a running game keeps of its scenario. */
export const missionSchema = z.strictObject({
  ...MISSION_FIELDS,
  win: z.enum(WINS),
  /** The bystander, object or device. */
  subject: phrase(24).default('the prize'),
  /** A hold-out is won after this round, and any other game lost. */
  rounds,
  /** C22's y, and its x, which is also when a bystander's shelter gives way. */
  work: rounds.default(4),
  fuse: rounds.default(10),
  /** C6: new zombies each round. Above 0, they are unlimited. */
  arrivals: z.number().min(0).max(20).default(0),
  teaches: z.boolean().default(false),
});

export const scenarioSchema = missionSchema.extend({
  ...LISTING_FIELDS,
  map: z.union([townSchema, z.enum(['cards-lane.txt', 'cards-farm.txt', 'cards-pumps.txt'])]),
  zombies: z.int().min(1).max(100),
  leaderHp: z.int().min(1).max(200).default(12),
  counters: z.strictObject({ health: few, ammunition: few, loot: few, blank: few }).prefault({}),
  /** Written on the blank counters, in turn. */
  notes: z.array(phrase(120)).max(12).default([]),
  /** Zombie cards that are taken out of the deck. */
  leaveOut: z.array(zombieCardSchema).max(20).default([]),
  pressure: byDifficulty(byPartySize(0.05, 30)),
});
export type ScenarioFile = z.infer<typeof scenarioSchema>;

export const { scenarios, scenarioFor } = shippedScenarios('cards', scenarioSchema, [...WINS, 'first-night']);

/** What the horde's numbers are multiplied by. */
export const pressureOf = ({ pressure }: ScenarioFile, difficulty: Difficulty, players: number): number =>
  difficulty === 'book' ? 1 : forPartySize(pressure[difficulty], players);
