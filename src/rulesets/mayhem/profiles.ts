// M21, M27: what a unit is, as data.

import { z } from 'zod';
import { idSchema, phrase, whole } from '../../kit/missions/fields.js';
import { ADVICE } from './wording/labels.js';

const weaponSchema = z.strictObject({
  name: phrase(24),
  strength: whole(1, 12),
  ap: whole(-5, 0).default(0),
  damage: z.literal([1, 2, 3, 4, 5, 6, 'd3', 'd6'], ADVICE.damage).default(1),
});
export type Weapon = z.infer<typeof weaponSchema>;

const rangedSchema = weaponSchema.extend({ range: whole(1, 48) });
export const powerSchema = rangedSchema.extend({ cast: whole(2, 12), radius: whole(0, 4) });
export type Power = z.infer<typeof powerSchema>;

export const profileSchema = z.strictObject({
  id: idSchema,
  name: phrase(24),
  plural: phrase(24).optional(),
  side: z.enum(['living', 'dead']),
  art: idSchema.optional(),
  models: whole(1, 10).default(1),
  ws: whole(1, 10),
  bs: whole(0, 10).default(0),
  strength: whole(1, 12),
  toughness: whole(1, 12),
  wounds: whole(1, 30),
  initiative: whole(1, 10),
  attacks: whole(1, 10),
  leadership: whole(2, 12),
  /** 7 is no save at all. */
  save: whole(2, 7),
  melee: weaponSchema,
  gun: rangedSchema.extend({ shots: whole(1, 6).default(1), rapidFire: z.boolean().default(false) }).optional(),
  grenade: rangedSchema.optional(),
  traits: z
    .array(z.enum(['mob', 'shrug', 'venom', 'relentless', 'terror', 'hero', 'drilled']))
    .max(7)
    .default([]),
});
export type Profile = z.infer<typeof profileSchema>;

export const deadAmong = (profiles: readonly Profile[]): string[] =>
  profiles.flatMap(({ id, side }) => (side === 'dead' ? id : []));
