// The files of a pack that came as a zip. None is unpacked until it is asked for, and none touches the disk.
import { posix } from 'node:path';
import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { Refusal, refuseIf } from '../engine/refusal.js';
import { folded } from '../engine/text/typed-text.js';
import { MEGABYTE, ZIP_LIMITS } from './limits.js';
import { SAYS } from './wording.js';

/** What macOS and editors add. */
const LITTER = /(^|\/)(__MACOSX|\.[^/.][^/]*)(\/|$)/;

export interface Folder {
  readonly paths: readonly string[];
  /** The path, as the zip spells it, of what the file at `from` refers to. */
  find(path: string, from: string): string | undefined;
  read(path: string): Promise<Buffer>;
}

function folderOf(entries: ReadonlyMap<string, FileEntry>): Folder {
  const paths = [...entries.keys()];
  let bytesLeft = ZIP_LIMITS.unpackedMegabytes * MEGABYTE;
  return {
    paths,
    find(written, from) {
      const path = posix.join(posix.dirname(from), written.replaceAll('\\', '/'));
      // A file is often put in another folder than the one that it had on its author's disk.
      const namesakes = paths.filter((one) => folded(posix.basename(one)) === folded(posix.basename(path)));
      return namesakes.length === 1 ? namesakes[0] : namesakes.find((one) => one.toLowerCase() === path.toLowerCase());
    },
    async read(path) {
      const entry = entries.get(path) as FileEntry;
      // The library stops at a file that outgrows the size that it claims.
      bytesLeft -= entry.uncompressedSize;
      refuseIf(bytesLeft < 0 && SAYS.unpacksTooFar(ZIP_LIMITS.unpackedMegabytes));
      refuseIf(entry.encrypted && SAYS.locked);
      return Buffer.from(await entry.getData(new Uint8ArrayWriter()).catch(damaged));
    },
  };
}

function damaged(): never {
  throw new Refusal(SAYS.damaged);
}

export const isZip = (data: Uint8Array): boolean => data[0] === 0x50 && data[1] === 0x4b && Number(data[2]) < 8;

export const NO_FILES = folderOf(new Map());

/** Throws a Refusal. */
export async function unzipped(data: Uint8Array): Promise<Folder> {
  refuseIf(data.length > ZIP_LIMITS.megabytes * MEGABYTE && SAYS.zipTooLarge(ZIP_LIMITS.megabytes));
  const options = { useWebWorkers: false, checkCrc32: true };
  const listing = new ZipReader(new Uint8ArrayReader(data), options).getEntriesGenerator();
  const entries = new Map<string, FileEntry>();
  for (let count = 1; ; count++) {
    const next = await listing.next().catch(damaged);
    if (next.done) return folderOf(entries);
    refuseIf(count > ZIP_LIMITS.files && SAYS.tooManyFiles(ZIP_LIMITS.files));
    const path = next.value.filename.replaceAll('\\', '/');
    if (!next.value.directory && !LITTER.test(path)) entries.set(path, next.value);
  }
}
