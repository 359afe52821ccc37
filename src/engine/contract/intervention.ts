import type { Cell } from '../board/cells.js';

/** A game master's change, or with `isScripted` a mission's. `token` is a token's name, in its proper case. */
export type Intervention = { readonly isScripted?: true } & (
  | { readonly kind: 'spawn'; readonly what: string; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'move'; readonly token: string; readonly cell: Cell }
  | { readonly kind: 'edit'; readonly token: string; readonly field: string; readonly value: number }
  | { readonly kind: 'change'; readonly token: string; readonly field: string; readonly by: number }
  | { readonly kind: 'hurt' | 'heal'; readonly token: string; readonly by: number }
  | { readonly kind: 'remove'; readonly token: string }
);

/** A change as it came out. */
export type Made = Exclude<Intervention, { kind: 'change' }>;
