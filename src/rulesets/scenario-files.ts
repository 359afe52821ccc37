// The scenarios and maps that ship in `assets`, and the fields that every ruleset's scenario files have in common.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Board } from '../engine/board/board.js';
import type { Setup } from '../engine/contract/rules.js';
import { memoised } from '../engine/memo.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { readTextMap } from '../maps/text.js';
import { TOWN_STYLES } from '../maps/town/index.js';
import { packagePath } from '../paths.js';

export const phrase = (most: number) => z.string().trim().min(1).max(most);

/** What a running game keeps of any scenario. */
export const MISSION_FIELDS = { name: phrase(32), goal: phrase(200) };

/** What is needed besides, to offer it in a list. */
export const LISTING_FIELDS = {
  id: z.string().regex(/^[a-z0-9-]{1,32}$/, 'Use up to 32 small letters, digits and hyphens'),
  risk: phrase(200),
  reward: phrase(200),
};

const townSide = z.int().min(24).max(96);
export const townSchema = z.strictObject({ style: z.enum(TOWN_STYLES), width: townSide, height: townSide });

export const byDifficulty = <Level extends z.ZodType>(level: Level) =>
  z.strictObject({ easy: level, normal: level, hard: level });

/** Multipliers for parties of one, three and six. */
export function byPartySize(least: number, most: number) {
  const multiplier = z.number().min(least).max(most);
  return z.tuple([multiplier, multiplier, multiplier]);
}

/** Sizes between one, three and six lie on straight lines. Past six the line goes on if it rises. */
export function forPartySize([one, three, six]: readonly [number, number, number], size: number): number {
  const slope = size < 3 ? (three - one) / 2 : (six - three) / 3;
  return three + ((slope < 0 ? Math.min(size, 6) : size) - 3) * slope;
}

/** A rate such as 1.5 a turn, as whole numbers: 1, 2, 1, 2… */
export const dueIn = (turn: number, rate: number): number => Math.floor(turn * rate) - Math.floor((turn - 1) * rate);

const assetText = (...path: string[]) => readFileSync(packagePath('assets', ...path), 'utf8');

export const drawnMap = memoised((file: string): Board => orThrow(readTextMap(assetText('maps', file))));

export const shippedFile = <File>(ruleset: string, name: string, schema: z.ZodType<File>): File =>
  schema.parse(JSON.parse(assetText('scenarios', ruleset, `${name}.json`)));

/** A ruleset's own scenarios, read when first wanted, and the way to find the one that a game asks for, or the group's own. */
export function shippedScenarios<File extends { id: string }>(
  ruleset: string,
  schema: z.ZodType<File>,
  [first, ...rest]: readonly [string, ...string[]],
) {
  const load = (id: string) => shippedFile(ruleset, id, schema);
  const scenarios = memoised((): readonly [File, ...File[]] => [load(first), ...rest.map(load)]);

  function scenarioFor({ scenario, custom }: Pick<Setup, 'scenario' | 'custom'>): File {
    const found = custom ? schema.parse(custom) : scenarios().find(({ id }) => id === scenario);
    if (found) return found;
    throw new Refusal(`There is no scenario "${scenario}". Choose from ${[first, ...rest].join(', ')}.`);
  }
  return { scenarios, scenarioFor };
}
