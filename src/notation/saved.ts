// Rolls that go by a name.
import { checked, Refusal } from '../engine/refusal.js';
import { tidied } from '../engine/text/typed-text.js';
import { readRolls } from './read.js';

interface Saved {
  readonly name: string;
  readonly dice: string;
}

export const SAVED_LIMITS = { rolls: 25, name: 32 } as const;

const tidiedName = (typed: string) => tidied(typed, Infinity).replaceAll('’', "'").toLowerCase();

/** The name under which to save a roll. One that is itself a roll would hide that roll. */
export function readName(typed: string, stats: Record<string, number>): string {
  const name = tidiedName(typed);
  if (!/^\p{L}[\p{L}\p{M}\p{N} '_-]*$/u.test(name))
    throw new Refusal('A roll’s name starts with a letter, and has only letters, digits, spaces and hyphens.');
  if (checked(() => readRolls(name, stats)).ok) throw new Refusal(`"${name}" is a roll already. Choose another name.`);
  return name;
}

export const savedAs = <One extends Saved>(saved: readonly One[], typed: string): One | undefined =>
  saved.find(({ name }) => name === tidiedName(typed));

/** What was typed, with a saved roll in place of the name that it starts with: "shotgun +2". */
export function expanded(
  typed: string,
  saved: readonly Saved[],
  stats: Record<string, number>,
): { name?: string; dice: string } {
  const line = tidied(typed, Infinity);
  const ends = [...line.matchAll(/[ +\p{Pd}−#]|$/gu)].map(({ index }) => index);
  const end = ends.findLast((index) => index <= SAVED_LIMITS.name && savedAs(saved, line.slice(0, index)));
  const found = savedAs(saved, line.slice(0, end ?? 0));
  if (!found) return { dice: typed };
  const rest = line.slice(end);
  if (!rest) return found;
  const [first, ...others] = readRolls(found.dice, stats);
  if (!/^ ?#/.test(rest) && (others.length > 0 || first?.comment))
    throw new Refusal(`"${found.name}" has several rolls or a comment, so only a comment after # can be added to it.`);
  return { name: found.name, dice: found.dice + rest };
}
