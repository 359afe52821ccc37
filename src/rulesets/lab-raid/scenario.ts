import { z } from 'zod';
import { whole } from '../../kit/missions/fields.js';
import { MISSION, SCENARIO } from '../../kit/missions/mission.js';

export const TERMS = { lastTurn: whole(1, 50), robot: z.boolean().default(false) };
export const PLAN = { plan: z.enum(['drawn', 'generated']).default('drawn') };

export const missionSchema = z.object({ ...MISSION, ...TERMS });
export const scenarioSchema = z.strictObject({ ...SCENARIO, ...TERMS, ...PLAN });
export type ScenarioFile = z.infer<typeof scenarioSchema>;
