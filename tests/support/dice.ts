import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Dice, recorded } from '../../src/engine/dice/dice.js';
import { memoised } from '../../src/engine/memo.js';
import { packagePath } from '../../src/paths.js';

type Faces = number | number[];
type Script = Record<string, Faces | { spare: Faces }>;

/** Marks dice that may go unrolled: a helper's usual faces, or those that would betray a rule which must not fire. */
export const ifRolled = (script: Record<string, Faces>): Script =>
  Object.fromEntries(Object.entries(script).map(([reason, spare]) => [reason, { spare }]));

const quotedIn = memoised((folder: string) => {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return new Set(files.flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/(?<=')[\w -]+(?=')/g) ?? []));
});

/** Whether each reason that the running test has scripted was rolled to the end of one of its scripts. */
const wasRolled = new Map<string, boolean>();

function expectRoll(reason: string) {
  if (wasRolled.size === 0) {
    onTestFinished(() => {
      const idle = [...wasRolled].flatMap(([name, rolled]) => (rolled ? [] : name));
      wasRolled.clear();
      if (idle.length > 0)
        throw new Error(`Scripted but not rolled: ${idle.join(', ')}. Use ifRolled if that is meant.`);
    });
  }
  if (!wasRolled.has(reason)) wasRolled.set(reason, false);
}

/**
 * Dice scripted by reason: a list is used up in order, and a number always comes up. A die that the script does not
 * cover shows its highest face. The test fails if a reason is never rolled, or its list never used up.
 */
export function scripted(script: Script = {}) {
  const left = new Map<string, Faces>();
  for (const [reason, entry] of Object.entries(structuredClone(script))) {
    const isSpare = typeof entry === 'object' && 'spare' in entry;
    if (isSpare && !quotedIn(packagePath('src', 'rulesets')).has(reason))
      throw new Error(`No rule rolls a die for "${reason}"`);
    if (!isSpare && [entry].flat().length > 0) expectRoll(reason);
    left.set(reason, isSpare ? entry.spare : entry);
  }
  const dice: Dice = {
    roll(sides, reason) {
      const entry = left.get(reason);
      const value = (Array.isArray(entry) ? entry.shift() : entry) ?? sides;
      if (value > sides) throw new RangeError(`A d${sides} for ${reason} cannot show ${value}`);
      const isUsedUp = Array.isArray(entry) ? entry.length === 0 : entry !== undefined;
      if (isUsedUp && wasRolled.has(reason)) wasRolled.set(reason, true);
      return value;
    },
  };
  return recorded(dice);
}
