import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Left alone on a large machine, V8 lets the heap grow to several times what is in use,
  '--heap-growing-percent=30',
  // and sets 32 MB aside for new objects.
  '--semi-space-growth-factor=1',
  // Optimising Prisma's query compiler takes up to 50 MB, and it runs only once for each shape of query.
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
];

/** Keeps a long-running process small. Call it before the bot's modules load, since loading them grows the heap. */
export function beThrifty(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
