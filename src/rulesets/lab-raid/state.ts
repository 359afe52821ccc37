import { z } from 'zod';
import { type Board, cellSchema, edgeSchema } from '../../engine/board/board.js';
import { seatIdSchema } from '../../engine/contract/ids.js';
import { progressSchema } from '../../kit/missions/mission.js';
import { missionSchema } from './scenario.js';
import { HIDDEN, SIDES } from './tables.js';

const count = z.int().nonnegative();

const modelSchema = z.object({
  name: z.string(),
  cell: cellSchema,
  keys: count,
  /** Action points used in the activation under way. */
  spent: count,
  /** Whether it has acted this turn. */
  done: z.boolean(),
  routing: z.boolean(),
  hurt: count,
  /** In place of its profile's: the wounds that it takes to kill, and how many faces of a die save it. */
  wounds: count.optional(),
  armour: count.optional(),
  /** Which of the mission's own units it is. */
  profile: z.string().optional(),
  kills: z.record(z.string(), count),
  /** Who a zombie was. */
  was: z.string().optional(),
});
export type Model = z.infer<typeof modelSchema>;

const tokenSchema = z.object({
  name: z.string(),
  cell: cellSchema,
  blue: z.boolean(),
  /** Its moves away from the raiders, less its moves toward them: what anyone watching could count. */
  shyness: z.int(),
  /** Absent from the view of anyone who may not know. */
  holds: z.array(z.enum(HIDDEN)).optional(),
});
export type FaceDown = z.infer<typeof tokenSchema>;

export const stateSchema = z.object({
  turn: z.int().positive(),
  mission: missionSchema,
  progress: progressSchema,
  seats: z.object({ raiders: z.array(seatIdSchema), klebercom: z.array(seatIdSchema), umpire: z.array(seatIdSchema) }),
  phase: z.enum(['set-up', 'tokens', 'squads', 'robot', 'zombies', 'over']),
  /** Whose go it is among the squads, or who has the robot. */
  side: z.enum(SIDES),
  models: z.array(modelSchema),
  gone: z.array(modelSchema.extend({ fate: z.enum(['dead', 'fled', 'turned']) })),
  /** Models just revealed, which wait for Klebercom to place them. */
  placing: z.array(z.string()),
  tokens: z.array(tokenSchema),
  bodies: z.array(z.object({ name: z.string(), cell: cellSchema, keys: count, rises: z.int() })),
  keys: z.array(cellSchema),
  open: z.array(edgeSchema),
  evacuated: z.boolean(),
  alarmTurn: z.int().optional(),
  zombiesUnseen: count,
  /** The SHA-256 of `secrets.sealed`. */
  seal: z.string().optional(),
  /** Klebercom's alone. `sealed` is the salt, followed by the set-up once there is one. */
  secrets: z.object({ sealed: z.string(), placesByHand: z.boolean() }).optional(),
  /** Seeds each side's bot. A view holds its own side's only. */
  whims: z.partialRecord(z.enum(SIDES), z.string()),
});

export type State = z.infer<typeof stateSchema> & { board: Board };
