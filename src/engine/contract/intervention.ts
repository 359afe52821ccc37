import type { Cell } from '../board/cells.js';

/** A game master's change. `token` is a token's name, in its proper case. */
export type Intervention =
  | { readonly kind: 'spawn'; readonly what: string; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'move'; readonly token: string; readonly cell: Cell }
  | { readonly kind: 'edit'; readonly token: string; readonly field: string; readonly value: number }
  | { readonly kind: 'remove'; readonly token: string };
export type Spawning = Extract<Intervention, { kind: 'spawn' }>;
export type Alteration = Exclude<Intervention, Spawning>;
