import { z } from 'zod';
import { cellSchema } from './board.js';
import type { Cell } from './cells.js';
import type { Trace } from './report.js';

export interface Preview {
  /** For a button: "Back away and shoot". Up to 40 characters. */
  readonly label: string;
  /** In plain text, with exact odds: "back away to K12 and shoot the runner · 39% to kill · nothing reaches you". */
  readonly summary: string;
  /** Where the order's letter is drawn, if anywhere. */
  readonly at?: Cell;
  readonly traces: readonly Trace[];
  /** Why the player must confirm the order before it counts. */
  readonly warning?: string;
}

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  /** The draft once this is chosen: text that `menu` takes further, or that `read` accepts if `complete`. */
  readonly draft: string;
  readonly complete: boolean;
  /** A long menu is offered group by group: "Column K". */
  readonly group?: string;
}

export interface Menu {
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

export const stanceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hold') }),
  z.object({ kind: z.literal('follow'), token: z.string() }),
  z.object({ kind: z.literal('go'), cell: cellSchema }),
  z.object({ kind: z.literal('objective') }),
  z.object({ kind: z.literal('fall-back') }),
]);
/** A standing order. Whoever plays one never spends what is scarce, and never endangers a friend. */
export type Stance = z.infer<typeof stanceSchema>;

/** A game master's change. `token` is a token's name, in its proper case. */
export type Intervention =
  | { readonly kind: 'spawn'; readonly what: string; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'move'; readonly token: string; readonly cell: Cell }
  | { readonly kind: 'edit'; readonly token: string; readonly field: string; readonly value: number }
  | { readonly kind: 'remove'; readonly token: string };
export type Spawning = Extract<Intervention, { kind: 'spawn' }>;
export type Alteration = Exclude<Intervention, Spawning>;

/** Splits a typed order into lower-case words, whatever its accents and punctuation. "K 12" and "k-12" become "k12". */
export function wordsOf(typed: string): string[] {
  const tidy = typed.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replace(/#\s+/g, '#');
  const joined = tidy.replace(
    /(?<![\p{L}\p{N}])(?!(?:to|by|of|on|up|in|go)\b|at\s)([a-z]{1,2})[\s-]+(?=\d+\b)/gu,
    '$1',
  );
  return joined.match(/#\d+|[\p{L}\p{N}]+(?:\/\d+)?/gu) ?? [];
}
