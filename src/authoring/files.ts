// A pack's maps and portraits, on their way into a campaign, and out and in again with its export.
import { z } from 'zod';
import type { Board } from '../engine/board/board.js';
import { orThrow } from '../engine/refusal.js';
import { idSchema } from '../kit/missions/fields.js';
import { importMap } from '../maps/import.js';
import { writeTextMap } from '../maps/text.js';
import { LIMITS } from '../packs/read.js';
import { toPortrait } from '../render/portrait.js';
import type { PackFiles } from '../store/pack-files.js';

const texts = (most: number) => z.record(idSchema, z.string()).refine((all) => Object.keys(all).length <= most);

/** Maps are in the text format, and portraits in base64. */
export const exportedFilesSchema = z.object({ maps: texts(LIMITS.missions), portraits: texts(LIMITS.entries) });
type Exported = z.infer<typeof exportedFilesSchema>;

export function exportedFiles({ maps = {}, portraits = {} }: PackFiles): Exported | undefined {
  const written = <Value>(all: Record<string, Value>, write: (value: Value) => string) =>
    Object.fromEntries(Object.entries(all).map(([id, value]) => [id, write(value)]));
  if (Object.keys({ ...maps, ...portraits }).length === 0) return undefined;
  return {
    maps: written(maps, writeTextMap),
    portraits: written(portraits, (image) => Buffer.from(image).toString('base64')),
  };
}

/** They are read as any upload is. Throws a Refusal. */
export async function importedFiles(files: Exported | undefined): Promise<PackFiles> {
  const [maps, portraits] = [{} as Record<string, Board>, {} as Record<string, Uint8Array>];
  for (const [id, text] of Object.entries(files?.maps ?? {}))
    maps[id] = { ...orThrow(await importMap({ name: id, data: Buffer.from(text) })), origin: undefined };
  for (const [id, image] of Object.entries(files?.portraits ?? {}))
    portraits[id] = orThrow(await toPortrait(Buffer.from(image, 'base64')));
  return { maps, portraits };
}
