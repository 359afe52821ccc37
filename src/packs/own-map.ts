// A mission's map, where it is a file in the pack's zip.
import { readdirSync } from 'node:fs';
import { z } from 'zod';
import { memoised } from '../engine/memo.js';
import { sameWord } from '../engine/text/spelling.js';
import { phrase } from '../kit/missions/fields.js';
import { packagePath } from '../paths.js';

const cells = phrase(1000).optional();

export const ownMapSchema = z.strictObject({
  file: phrase(200),
  cells: phrase(20).optional(),
  layers: z.record(z.string(), phrase(32)).optional(),
  ...{ start: cells, objective: cells, entries: cells, solid: cells, water: cells },
});

export const shippedMaps = memoised(() => readdirSync(packagePath('assets/maps')).filter((file) => file.includes('.')));

/** As it is written, and yet to be checked. `map: hall.tmx` is short for `map: { file: hall.tmx }`. */
export function ownMapIn({ map }: Record<string, unknown>): object | undefined {
  const written: { file?: unknown } = typeof map === 'string' ? { file: map } : Object(map);
  const { file } = written;
  return typeof file === 'string' && file.includes('.') && !sameWord(file, shippedMaps()) ? written : undefined;
}
