// K19: what a figure keeps on the table of the character that a campaign sent. A one-off game's figures have none.
import type { z } from 'zod';
import { type Character, characterSchema } from '../engine/contract/character.js';

export const broughtSchema = characterSchema.pick({ stats: true, knacks: true, face: true });
export type Brought = z.infer<typeof broughtSchema>;

export interface Bringer {
  readonly brought?: Brought | undefined;
}

export function broughtBy(character: Character | undefined): { brought?: Brought } {
  return character ? { brought: broughtSchema.parse(character) } : {};
}

export const knacksOf = ({ brought }: Bringer): readonly string[] => brought?.knacks ?? [];

/** A test for one ruleset's knacks, which the compiler checks. */
export const knackTest =
  <Knack extends string>(_: readonly Knack[]) =>
  (figure: Bringer, knack: Knack): boolean =>
    knacksOf(figure).includes(knack);

/** For a figure's `Played`. */
export const faceOf = ({ brought }: Bringer): { face?: string } => (brought?.face ? { face: brought.face } : {});
