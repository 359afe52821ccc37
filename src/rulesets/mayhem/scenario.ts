import { z } from 'zod';
import { memoised } from '../../engine/memo.js';
import { eitherOf } from '../../engine/text/report.js';
import { TOWN_STYLES } from '../../maps/town/index.js';
import { byDifficulty, shippedFile, shippedScenarios } from '../scenario-files.js';
import { field, type Profile, powerSchema, profileSchema } from './profiles.js';

const { whole, phrase, id } = field;

export const bookUnits = memoised(() => shippedFile('mayhem', 'units', z.array(profileSchema)));

/** A scenario's own unit replaces the book's of the same id. */
export const withBookUnits = (own: readonly Profile[]): Profile[] => [
  ...bookUnits().filter((unit) => own.every((other) => other.id !== unit.id)),
  ...own,
];

const wave = z.array(z.strictObject({ unit: id, count: whole(1, 500) })).max(6);
export type Wave = z.infer<typeof wave>;

/** M10 */
const threatSchema = z.strictObject({
  name: phrase(80),
  spawn: wave.default([]),
  surge: whole(0, 6).default(0),
  gloom: z.boolean().default(false),
  explosives: whole(0, 5).default(0),
});
export type Threat = z.infer<typeof threatSchema>;

/** The part of a scenario that a running game keeps. */
export const missionSchema = z.strictObject({
  name: phrase(32),
  goal: phrase(200),
  win: z.enum(['hold', 'escape', 'slay']),
  lastTurn: whole(1, 60).default(12),
  need: whole(1, 5).default(2),
  quarry: z.strictObject({ unit: id, turn: whole(1, 60) }).optional(),
  force: z.array(id).min(1, 'Give each player at least one unit').max(3).default(['hero', 'veteran']),
  units: z.array(profileSchema).max(24).default([]),
  powers: z
    .array(powerSchema.extend({ unit: id }))
    .max(3)
    .default([]),
  threats: z.array(threatSchema).length(6, 'A threat chart has six rows, one for each face of the die'),
});

const MULTIPLIER_ADVICE = 'Give three numbers from 0 to 30: for one, three and six players';
const multiplier = z.number(MULTIPLIER_ADVICE).min(0, MULTIPLIER_ADVICE).max(30, MULTIPLIER_ADVICE);
export const byPlayersSchema = z.tuple([multiplier, multiplier, multiplier], MULTIPLIER_ADVICE);

const fileSchema = missionSchema.extend({
  id: id.default('custom'),
  risk: phrase(200).default('unknown'),
  reward: phrase(200).default('unknown'),
  map: z
    .strictObject({ style: z.enum(TOWN_STYLES), width: whole(24, 96), height: whole(24, 96) })
    .default({ style: 'industrial', width: 40, height: 40 }),
  zones: whole(1, 5).default(3),
  explosives: whole(0, 60).default(18),
  tally: whole(0, 500).default(0),
  horde: wave.default([]),
  difficulty: byDifficulty(byPlayersSchema).default({
    easy: [0.7, 2.1, 4.2],
    normal: [1, 3, 6],
    hard: [1.3, 3.9, 7.8],
  }),
});
export type ScenarioFile = z.infer<typeof fileSchema>;

/** Checks the fields that refer to one another. */
function crossCheck(file: ScenarioFile, context: z.RefinementCtx): void {
  const complain = (message: string, ...path: (string | number)[]) =>
    context.addIssue({ code: 'custom', message, path });
  const mustName = (side: Profile['side'], unit: string, ...path: (string | number)[]) => {
    const known = withBookUnits(file.units).flatMap((profile) => (profile.side === side ? profile.id : []));
    if (!known.includes(unit)) complain(`No ${side} unit is called "${unit}". Use ${eitherOf(known)}`, ...path);
  };
  for (const [index, unit] of file.units.entries()) {
    const isRepeated = file.units.findIndex((other) => other.id === unit.id) < index;
    if (isRepeated) complain(`Two units are called "${unit.id}"`, 'units', index, 'id');
    if (unit.side === 'dead' && (unit.gun || unit.grenade || unit.models > 1))
      complain('The dead come one at a time and cannot shoot: leave out models, gun and grenade', 'units', index);
  }
  for (const [index, unit] of file.force.entries()) mustName('living', unit, 'force', index);
  for (const [index, { unit }] of file.powers.entries()) mustName('living', unit, 'powers', index, 'unit');
  for (const [index, { unit }] of file.horde.entries()) mustName('dead', unit, 'horde', index, 'unit');
  for (const [row, { spawn }] of file.threats.entries()) {
    for (const [index, { unit }] of spawn.entries()) mustName('dead', unit, 'threats', row, 'spawn', index, 'unit');
  }
  if (file.quarry) mustName('dead', file.quarry.unit, 'quarry', 'unit');
  if (file.win === 'slay' && !file.quarry) complain('Say what must be slain, and on which turn it comes', 'quarry');
  if (file.quarry && file.quarry.turn > file.lastTurn) complain('It must come by "lastTurn"', 'quarry', 'turn');
  if (file.win === 'hold' && file.need > file.zones) complain('This is more than there are "zones"', 'need');
}

export const scenarioSchema = fileSchema.superRefine(crossCheck);

export const { scenarios, scenarioFor } = shippedScenarios('mayhem', scenarioSchema, [
  'hold-the-zones',
  'break-out',
  'kill-the-apex',
]);
