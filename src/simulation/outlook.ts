import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { DIFFICULTIES } from '../engine/contract/rules.js';
import { lowest } from '../engine/lists.js';
import { packagePath } from '../paths.js';

const measurementSchema = z.object({
  ruleset: z.string(),
  scenario: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  players: z.int(),
  player: z.string(),
  games: z.int(),
  wins: z.int(),
  unfinished: z.int(),
  medianTurns: z.number(),
});
export type Measurement = z.infer<typeof measurementSchema>;

/** Written by `npm run balance`. */
export const BALANCE_FILE = packagePath('assets/balance.json');

let measured: Measurement[] | undefined;

export function measurements(): Measurement[] {
  measured ??= z.array(measurementSchema).parse(JSON.parse(readFileSync(BALANCE_FILE, 'utf8')));
  return measured;
}

/** How the bot fared in this set-up, at the nearest size of party that was measured. */
export function outlookFor(
  wanted: Pick<Measurement, 'ruleset' | 'scenario' | 'difficulty' | 'players'>,
): Measurement | undefined {
  const alike = measurements().filter(
    (row) =>
      row.player === 'bot' &&
      row.ruleset === wanted.ruleset &&
      row.scenario === wanted.scenario &&
      row.difficulty === wanted.difficulty,
  );
  return lowest(alike, ({ players }) => Math.abs(players - wanted.players));
}
