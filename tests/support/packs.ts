// Packs as their authors hand them over.
import { existsSync, readFileSync } from 'node:fs';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import sharp from 'sharp';
import { packagePath } from '../../src/paths.js';

export async function zipOf(files: Record<string, string | Uint8Array>, options = {}): Promise<Buffer> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, data] of Object.entries(files)) await zip.add(name, new Uint8ArrayReader(Buffer.from(data)));
  return Buffer.from(await zip.close());
}

export const redPicture = () =>
  sharp({ create: { width: 40, height: 40, channels: 3, background: '#f00' } })
    .jpeg()
    .toBuffer();

export const YARD = `name: The yard\n${`${'. '.repeat(20)}\n`.repeat(12)}start: A6\nobjective: T6\nentry: K1\nloot: J10 Pump\n`;

export const examplesIn = (page: string): string[] =>
  [...readFileSync(page, 'utf8').matchAll(/```yaml\n([^`]+)```/g)].map(([, text]) => text);

/** A story that fixes the format's keys. It is tested where a copy lies beside the checkout. */
export const CHEMIST = packagePath('..', 'shared', 'cases', 'night-chemist.yaml');
export const hasChemist = existsSync(CHEMIST);
