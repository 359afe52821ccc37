import { z } from 'zod';
import { type Board, cellSchema, edgeSchema } from '../../engine/board/board.js';
import { characterSchema, itemSchema } from '../../engine/contract/character.js';
import { actorIdSchema, seatIdSchema } from '../../engine/contract/ids.js';
import { progressSchema } from '../../kit/missions/mission.js';
import { HOUSE_LIVING, HOUSE_STATE, HOUSE_SURVIVOR, HOUSE_ZOMBIE } from './house/state.js';
import { missionSchema, strengthSchema } from './scenario.js';
import { CLASS_NAMES, COMPANION_KINDS, GAIT_NAMES, WEAPON_NAMES } from './tables.js';

const count = z.int().nonnegative();

const livingSchema = z.object({
  name: z.string(),
  cell: cellSchema,
  /** `escaped` by the exit, `fled` off any other edge. */
  fate: z.enum(['playing', 'escaped', 'fled', 'dead']),
  /** Unwounded values. */
  skill: z.int(),
  health: z.int(),
  morale: z.int(),
  /** H7: one that is patched has no penalty. */
  wounds: z.array(characterSchema.shape.wounds.element.extend({ isPatched: z.boolean().optional() })),
  ...HOUSE_LIVING,
});

const siteSchema = z.object({ name: z.string(), cell: cellSchema, goods: z.array(itemSchema) });

const survivorSchema = livingSchema.extend({
  kind: z.literal('survivor'),
  id: actorIdSchema,
  seat: seatIdSchema,
  key: z.string(),
  /** S52: a dog that a player runs. It moves, bites and panics as a survivor does, and does nothing else. */
  isDog: z.boolean().optional(),
  weapon: z.enum(WEAPON_NAMES).optional(),
  loaded: count,
  reloads: count,
  grenades: count,
  /** Gear beyond the above. */
  kit: z.array(itemSchema),
  loads: z.array(siteSchema),
  kills: characterSchema.shape.kills,
  bites: count,
  nerve: z.enum(['steady', 'frozen', 'routing']),
  hasRouted: z.boolean(),
  hasFought: z.boolean(),
  /** How the latest movement step was spent. */
  gait: z.enum(GAIT_NAMES),
  /** The turn of the latest wound, or 0. */
  hurtOn: count,
  /** S45: a lift journey that is part paid for. */
  journey: z.object({ to: cellSchema, paid: count }).optional(),
  ...HOUSE_SURVIVOR,
});

const companionSchema = livingSchema.extend({
  kind: z.enum(COMPANION_KINDS),
  /** Whom it follows or, for a horse, carries. The dead ignore one without a leader. */
  leader: actorIdSchema.optional(),
  /** S53: the turn on which a dog began to stand its ground. */
  standingSince: count.optional(),
  /** S37: the dead go for them first. */
  isBleeding: z.boolean().optional(),
  /** S51: a horse that has refused an order. */
  hasShied: z.boolean().optional(),
});

const zombieSchema = z.object({
  /** Given when the party first sees it, so that numbers tell nothing of the unseen; 0 until then. */
  number: count,
  class: z.enum(CLASS_NAMES),
  cell: cellSchema,
  /** S15 */
  lurking: z.boolean(),
  /** S27: the last turn of its meal. */
  feedsUntil: count,
  /** S46: inches paid toward a climb. */
  effort: z.number(),
  /** Which of the mission's own units it is, and how it differs from the rest. */
  profile: z.string().optional(),
  skill: z.int().optional(),
  health: z.int().optional(),
  /** S42: who it was. */
  name: z.string().optional(),
  ...HOUSE_ZOMBIE,
});

const doorStateSchema = z.enum(['shut', 'locked', 'open', 'barred', 'broken']);

export const stateSchema = z.object({
  turn: z.int().positive(),
  mission: missionSchema,
  progress: progressSchema,
  strength: strengthSchema,
  hordeSeat: seatIdSchema.optional(),
  survivors: z.array(survivorSchema),
  companions: z.array(companionSchema),
  zombies: z.array(zombieSchema),
  /** Doors that play has touched: how each `is`, and how it `seems` to the party. */
  doors: z.array(z.object({ edge: edgeSchema, is: doorStateSchema, seems: doorStateSchema })).readonly(),
  start: cellSchema,
  exit: cellSchema.optional(),
  entries: z.array(z.object({ cell: cellSchema, sealed: z.boolean() })),
  /** Goods that nobody carries. */
  sites: z.array(siteSchema),
  vehicle: z.object({ name: z.string(), cell: cellSchema }).optional(),
  /** Each shaft's cells from the bottom up, and which of them the car is at. */
  lifts: z.array(z.object({ shaft: z.array(cellSchema), car: cellSchema })),
  /** S39: the last turn of a game whose result is already settled. */
  closesAfter: count.optional(),
  explored: z.string(),
  /** S54: the advice that has been given. */
  advised: z.array(z.string()).optional(),
  /** The last zombie number given. */
  sighted: count,
  /** S28's shocks that come once a game. */
  shocks: z.array(z.enum(['death', 'half'])),
  /** S8: the fraction of a zombie that scaled reinforcements still owe. */
  owed: z.number(),
  laidToRest: z.array(z.string()),
  /** Where the party has seen a figure fall. */
  blood: z.array(cellSchema),
  ...HOUSE_STATE,
});

export type State = z.infer<typeof stateSchema> & { board: Board };
export type Survivor = z.infer<typeof survivorSchema>;
export type Companion = z.infer<typeof companionSchema>;
export type Living = Survivor | Companion;
export type Zombie = z.infer<typeof zombieSchema>;
export type Site = z.infer<typeof siteSchema>;
export type DoorState = z.infer<typeof doorStateSchema>;

/** What a state and a view have in common, so that one query serves the rules and the players. */
export type Position = Omit<State, 'owed' | 'laidToRest'>;
