import { z } from 'zod';
import type { Cell } from './cells.js';

const cell = z.int().nonnegative() as unknown as z.ZodType<Cell>;

export const markSchema = z.object({
  kind: z.enum(['entry', 'start', 'objective', 'loot']),
  cell,
  label: z.string().optional(),
  /** Taken from a name such as "Player" in a map made for another game, and so moved or dropped if it does not suit. */
  isGuess: z.boolean().optional(),
});

/** Cells, as they were typed. */
const editsSchema = z.partialRecord(z.enum(['start', 'objective', 'entries', 'solid', 'water']), z.string().optional());
export type Edits = z.infer<typeof editsSchema>;

/** How a group's own map came from its file, so that a lobby can make it again with changes. A game does not keep it. */
export const originSchema = z.object({
  /** As the file has them. */
  ground: z.string(),
  marks: z.array(markSchema),
  /** Where the picture looks like water. */
  blue: z.array(cell),
  notes: z.array(z.string()),
  edits: editsSchema,
  tiled: z
    .object({
      /** Its JSON, deflated, in base64. */
      file: z.string(),
      assigned: z.record(z.string(), z.string()),
      layers: z.array(z.object({ name: z.string(), roles: z.array(z.string()), isHidden: z.boolean() })),
    })
    .optional(),
});
export type Origin = z.infer<typeof originSchema>;
