import type { Edge, Ground } from '../board/board.js';
import type { Cell } from '../board/cells.js';

export const DOOR_STATES = ['open', 'shut', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** A change to the ground about `cell`. `found` is the kinds of the dead that a look there shows. */
export type Landscaping = { readonly cell: Cell } & (
  | { readonly kind: 'door'; readonly edges: readonly Edge[]; readonly is: DoorState }
  | { readonly kind: 'terrain'; readonly cells: readonly Cell[]; readonly is: Ground }
  | { readonly kind: 'reveal'; readonly cells: readonly Cell[]; readonly found: readonly string[] }
);

/**
 * A game master's change, or with `isScripted` a mission's. `token` is a token's name, in its proper case.
 * No side is told of one that `isSecret`, and a secret spawn that would be seen lies in wait instead.
 */
export type Intervention = { readonly isScripted?: true; readonly isSecret?: boolean | undefined } & (
  | { readonly kind: 'spawn'; readonly what: string; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'move'; readonly token: string; readonly cell: Cell }
  | { readonly kind: 'edit'; readonly token: string; readonly field: string; readonly value: number }
  | { readonly kind: 'change'; readonly token: string; readonly field: string; readonly by: number }
  | { readonly kind: 'hurt' | 'heal'; readonly token: string; readonly by: number }
  | { readonly kind: 'remove'; readonly token: string }
  | Landscaping
);

/** A change as it came out. `ambush` names a spawn that lies in wait. */
export type Made = Exclude<Intervention, { kind: 'change' }> & { readonly ambush?: string };

export const isLandscaping = <Change extends Intervention>(change: Change): change is Change & Landscaping =>
  change.kind === 'door' || change.kind === 'terrain' || change.kind === 'reveal';
