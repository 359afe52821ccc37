import { z } from 'zod';
import type { Setup } from '../../engine/contract/rules.js';
import { byDifficulty, whole } from '../../kit/missions/fields.js';
import { MISSION, SCENARIO, unitsWith } from '../../kit/missions/mission.js';
import { MOST_ARMOUR, MOST_WOUNDS, type Side } from './tables.js';

export const TERMS = { lastTurn: whole(1, 50), robot: z.boolean().default(false) };
export const PLAN = { plan: z.enum(['drawn', 'generated']).default('drawn') };

const armour = whole(0, MOST_ARMOUR).optional();
/** L21: the armour of each raider and of each trooper, in place of the book's. */
const handicapSchema = z.strictObject({ raider: armour, trooper: armour });
const units = unitsWith(['zombie'], { wounds: whole(1, MOST_WOUNDS).optional(), armour });

export const missionSchema = z.object({
  ...MISSION,
  ...TERMS,
  units,
  armour: handicapSchema.optional(),
  /** L2: whether an order goes on past a token that hides nothing. */
  passesDecoys: z.boolean().optional(),
});
export const scenarioSchema = z.strictObject({
  ...SCENARIO,
  ...TERMS,
  ...PLAN,
  units,
  difficulty: byDifficulty(handicapSchema).optional(),
});
export type ScenarioFile = z.infer<typeof scenarioSchema>;

/** A scenario's difficulties are the raiders'. For those who guard against the bot, these come nearest. */
const FOR_KLEBERCOM = { easy: 'hard', normal: 'book', hard: 'normal', book: 'book' } as const;

/** L21. Between people there is none. */
export function handicapIn(scenario: ScenarioFile, { entrants, difficulty }: Setup) {
  const hasPerson = (side: Side) => entrants.some((entrant) => entrant.side === side && entrant.isPerson);
  const level = !hasPerson('klebercom') ? difficulty : hasPerson('raiders') ? 'book' : FOR_KLEBERCOM[difficulty];
  return level === 'book' ? undefined : scenario.difficulty?.[level];
}
