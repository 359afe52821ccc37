import { z } from 'zod';
import { cellSchema } from '../board/board.js';

export const stanceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hold') }),
  z.object({ kind: z.literal('follow'), token: z.string() }),
  z.object({ kind: z.literal('go'), cell: cellSchema }),
  z.object({ kind: z.literal('objective') }),
  z.object({ kind: z.literal('fall-back') }),
]);
/** A standing order. Whoever plays one never spends what is scarce, and never endangers a friend. */
export type Stance = z.infer<typeof stanceSchema>;
