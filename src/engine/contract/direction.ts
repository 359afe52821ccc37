import type { Cell } from '../board/cells.js';

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** It passes when so many dice add up to `upTo` or less. */
export interface Test {
  readonly dice: number;
  readonly sides: number;
  readonly upTo: number;
}

/** A storyteller's change, with what it adds to the mission. Its effects and aim are in the kit's vocabulary. */
export interface Direction {
  readonly effects: readonly unknown[];
  /** A token's name, or a marker's or an ambush's. */
  readonly figure?: string | undefined;
  readonly unit?: Named & { readonly like: string; readonly toughness?: number | undefined };
  readonly person?: Named;
  readonly aim?: unknown;
}

/** What effects can name on one table. */
export interface Repertoire
  extends Readonly<Record<'units' | 'people' | 'items' | 'scenes' | 'aims', readonly Named[]>> {
  /** Markers and ambushes, which can be moved and removed as figures are. An ambush says what it `holds`. */
  readonly pieces: readonly { readonly name: string; readonly cell: Cell; readonly holds?: string }[];
  /** Those that a figure of the party can take, by their names. */
  testsFor(figure: string): Record<string, Test>;
}
