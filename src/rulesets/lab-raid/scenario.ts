import { z } from 'zod';
import { LISTING_FIELDS, MISSION_FIELDS, shippedScenarios } from '../scenario-files.js';

export const scenarioSchema = z.strictObject({
  ...LISTING_FIELDS,
  ...MISSION_FIELDS,
  lastTurn: z.int().min(1).max(50),
  robot: z.boolean().default(false),
  plan: z.enum(['drawn', 'generated']).default('drawn'),
});

export const { scenarios, scenarioFor } = shippedScenarios('lab-raid', scenarioSchema, ['bunker', 'bunker-robot']);
