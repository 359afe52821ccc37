import { createHash } from 'node:crypto';
import { z } from 'zod';
import { chunks } from '../engine/lists.js';
import { Refusal } from '../engine/refusal.js';
import { readJson } from '../engine/text/json-file.js';
import { tidied } from '../engine/text/typed-text.js';
import { rulesetById } from '../rulesets/index.js';
import { type Campaign, type Entry, entrySchema, type Saga, sagaSchema } from '../store/campaign-record.js';
import { checkBounds, tidiedSaga } from './bounds.js';
import { FIRST_STASH } from './stash.js';

const FORMAT = 'deadletter-campaign';
const VERSION = 2;
const ENTRIES_AT_ONCE = 250;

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
export function exportCampaign(campaign: Saga & Pick<Campaign, 'id' | 'invited'>, chronicle: readonly Entry[]): string {
  const { id, lineage = id, members, invited } = campaign;
  const saga = sagaSchema.parse({ ...campaign, lineage, members: { ...invited, ...members } });
  const contents = { campaign: saga, chronicle };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...contents, checksum: checksumOf(contents) }, null, 1);
}

export interface Imported {
  readonly saga: Saga & { lineage: string };
  /** Batches of entries, as JSON. */
  readonly chronicle: readonly string[];
}

/** Anyone can work out a checksum, so it catches only accidents, and nothing in a file is trusted. */
export function importCampaign(data: Uint8Array): Imported {
  const { version } = readJson(data, headerSchema);
  if (version > VERSION)
    throw new Refusal(`That file is from a newer release (version ${version}; this one reads ${VERSION}).`);
  const { checksum, ...contents } = readJson(data, fileSchema);
  if (checksum !== checksumOf(contents))
    throw new Refusal('That file has been damaged or changed since it was exported: its checksum differs.');
  checkBounds(contents.campaign);
  const entries = contents.chronicle.map(({ day, text }) => ({ day, text: tidied(text, 1000) }));
  return {
    // A file of version 1 does not say where it came from, so its copies know each other by its contents.
    saga: { lineage: checksum.slice(0, 32), ...tidiedSaga(contents.campaign) },
    chronicle: chunks(entries, ENTRIES_AT_ONCE).map((batch) => JSON.stringify(batch)),
  };
}
