import { createContext, runInContext } from 'node:vm';
import { Decompress } from 'fzstd';

/** The most that Zstandard's specification asks a decoder to keep of what it has unpacked. */
const WIDEST_WINDOW = 8 * 2 ** 20;
const timedCall = createContext();

const FRAME = 0xfd2fb528;

/** The widest window that any frame asks for, by the layout in RFC 8878. A decoder would fill up to 2 GB of it. */
function widestWindow(packed: Buffer): number {
  let widest = 0;
  for (let at = 0; at < packed.length; ) {
    if (packed.readUInt32LE(at) !== FRAME) {
      at += 8 + packed.readUInt32LE(at + 4);
      continue;
    }
    const flags = packed.readUInt8(at + 4);
    const isSingleSegment = (flags & 0x20) > 0;
    const descriptor = packed.readUInt8(at + 5);
    const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isSingleSegment);
    at += (isSingleSegment ? 5 : 6) + ((1 << (flags & 3)) >> 1);
    // A frame of one segment has its contents for a window.
    const size = packed.subarray(at, at + sizeBytes).reduceRight((total, byte) => total * 256 + byte, 0);
    widest = Math.max(widest, isSingleSegment ? size : 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8));
    at += sizeBytes;
    for (let isLast = false; !isLast; ) {
      const header = packed.readUIntLE(at, 3);
      const isRun = ((header >> 1) & 3) === 1;
      isLast = (header & 1) > 0;
      at += 3 + (isRun ? 1 : header >> 3);
    }
    if (flags & 4) at += 4;
  }
  return widest;
}

/** Throws if the stream is damaged, holds over `mostBytes`, or is not unpacked by `deadline`. */
export function unzstd(packed: Buffer, mostBytes: number, deadline: number): Buffer {
  if (widestWindow(packed) > WIDEST_WINDOW) throw new RangeError('The stream asks for too wide a window.');
  const blocks: Uint8Array[] = [];
  let length = 0;
  // Only fzstd's streaming decoder tells how much there was.
  const decoder = new Decompress((block) => {
    length += block.length;
    if (length > mostBytes) throw new RangeError('The stream is too large.');
    blocks.push(block);
  });
  // Unlike zlib, it has no cap on its work, so a crafted stream is stopped by the clock.
  timedCall.run = () => decoder.push(packed, true);
  runInContext('run()', timedCall, { timeout: Math.ceil(deadline - performance.now()) });
  return Buffer.concat(blocks);
}
