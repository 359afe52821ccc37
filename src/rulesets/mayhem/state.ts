import { z } from 'zod';
import { type Board, cellSchema } from '../../engine/board/board.js';
import { actorIdSchema, seatIdSchema } from '../../engine/contract/ids.js';
import { broughtSchema } from '../../kit/brought.js';
import { progressSchema } from '../../kit/missions/mission.js';
import { profileSchema } from './profiles.js';
import { missionSchema } from './scenario.js';

const count = z.int().nonnegative();

/** `kind` is a profile's id, and `wounds` are those it has left. */
const figureSchema = z.object({ kind: z.string(), cell: cellSchema, wounds: count });

const zombieSchema = figureSchema.extend({ name: z.string(), isQuarry: z.boolean().optional() });
export type Zombie = z.infer<typeof zombieSchema>;

const modelSchema = figureSchema.extend({
  unit: actorIdSchema,
  /** From 1, in a unit of several. */
  number: z.int().positive().optional(),
  /** M24: it failed its test for this combat. */
  shaken: z.boolean(),
  /** K19: the key of the squadmate that it is, and its profile where a campaign has changed it. */
  mate: z.string().optional(),
  own: profileSchema.optional(),
});
export type Model = z.infer<typeof modelSchema>;
export type Figure = Model | Zombie;

const unitSchema = z.object({
  id: actorIdSchema,
  seat: seatIdSchema,
  /** The name of the player's figure, which all that player's units share. */
  leader: z.string(),
  kind: z.string(),
  fate: z.enum(['playing', 'safe', 'dead']),
  own: profileSchema.optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const leaderSchema = z.object({
  key: z.string(),
  name: z.string(),
  kills: z.record(z.string(), count),
  brought: broughtSchema.optional(),
});
const mateSchema = leaderSchema.extend({ unit: actorIdSchema, hasFallen: z.boolean().optional() });

export const stateSchema = z.object({
  turn: z.int().positive(),
  mission: missionSchema,
  progress: progressSchema,
  /** What every count of the dead is multiplied by, for one, three and six players. */
  numbers: z.array(z.number()),
  /** Fractions of a zombie left over from earlier waves, by kind. */
  owed: z.array(z.object({ kind: z.string(), part: z.number() })),
  leaders: z.array(leaderSchema),
  /** K19: the veterans that a campaign knows by name. */
  mates: z.array(mateSchema).optional(),
  units: z.array(unitSchema),
  models: z.array(modelSchema),
  zombies: z.array(zombieSchema),
  lastNumber: count,
  slain: count,
  /** M19: by seat, or one for the whole party. */
  tallies: z.record(z.string(), count),
  sharesTally: z.boolean(),
  /** M8: without this, only a unit that fought. */
  anyMayRegroup: z.boolean().optional(),
  /** M24: without this, terror lasts until the model is clear of its cause. */
  briefTerror: z.boolean().optional(),
  /** M1: what this turn's event adds to rolls to hit at range. */
  aim: z.int().optional(),
  explosives: z.array(cellSchema),
  /** The centre of each objective zone. */
  zones: z.array(cellSchema),
  exit: cellSchema.optional(),
  entries: z.array(cellSchema),
  gloom: z.boolean(),
  stains: z.array(cellSchema),
  hordeSeat: seatIdSchema.optional(),
});
export type State = z.infer<typeof stateSchema> & { readonly board: Board };
