import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { totalKills } from '../engine/character.js';
import { readJson } from '../engine/json-file.js';
import { Refusal } from '../engine/refusal.js';
import { rulesetById } from '../rulesets/index.js';
import { type Campaign, type Entry, entrySchema, sagaSchema } from '../store/campaign-record.js';
import { MOST_SURVIVORS } from './roster.js';
import { describeItems, FIRST_STASH } from './stash.js';

const FORMAT = 'deadletter-campaign';
const VERSION = 1;

export type Saga = z.infer<typeof sagaSchema>;

export function newSaga(choices: Pick<Saga, 'name' | 'rulesetId' | 'difficulty' | 'variants' | 'pace'>): Saga {
  const stash = rulesetById(choices.rulesetId).campaign.recruit ? [...FIRST_STASH] : [];
  return { ...choices, day: 1, games: 0, members: {}, survivors: [], stash };
}

const headerSchema = z.object({ format: z.literal(FORMAT, 'this is not a campaign export'), version: z.int() });
const fileSchema = z.object({
  campaign: sagaSchema,
  chronicle: z.array(entrySchema).max(50_000),
  checksum: z.string(),
});

/** Keys are sorted, so that a file survives being reformatted. */
function checksumOf(contents: object): string {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash('sha256').update(JSON.stringify(contents, sorted)).digest('hex');
}

/** Everything but the seed, which would tell of rolls to come. */
export function exportCampaign(campaign: Saga, chronicle: readonly Entry[]): string {
  const contents = { campaign: sagaSchema.parse(campaign), chronicle };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...contents, checksum: checksumOf(contents) }, null, 1);
}

export function importCampaign(data: Uint8Array): { campaign: Saga; chronicle: Entry[] } {
  const { version } = readJson(data, headerSchema);
  if (version > VERSION)
    throw new Refusal(`That file is from a newer release (version ${version}; this one reads ${VERSION}).`);
  const { checksum, ...contents } = readJson(data, fileSchema);
  if (checksum !== checksumOf(contents))
    throw new Refusal('That file has been damaged or changed since it was exported: its checksum differs.');
  const { rulesetId, survivors } = contents.campaign;
  const hasInfection = rulesetById(rulesetId).campaign.infection !== undefined;
  if (survivors.length > MOST_SURVIVORS) throw new Refusal(`A roster holds at most ${MOST_SURVIVORS} survivors.`);
  if (survivors.some(({ number, infection }, index) => number !== index + 1 || (infection && !hasInfection))) {
    throw new Refusal('That file is damaged: its roster does not add up.');
  }
  return contents;
}

export function rosterCsv({ survivors, members }: Campaign): string {
  const stats = [...new Set(survivors.flatMap((survivor) => Object.keys(survivor.stats)))];
  const rows = survivors.map((survivor) => [
    survivor.name,
    members[survivor.userId ?? '']?.player,
    survivor.status,
    ...stats.map((stat) => survivor.stats[stat]),
    survivor.games,
    totalKills(survivor.kills),
    survivor.wounds.map(({ place }) => place).join(', '),
    survivor.wounds[0]?.healsOn,
    survivor.infection?.feverEndsOn,
    describeItems(survivor.gear),
  ]);
  const header = [
    'name',
    'player',
    'status',
    ...stats,
    'games',
    'kills',
    'wounds',
    'heals on day',
    'fever until day',
    'gear',
  ];
  return stringify([header, ...rows], { bom: true, escape_formulas: true, record_delimiter: 'windows' });
}
