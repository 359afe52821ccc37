#!/usr/bin/env node
import { Refusal } from '../engine/refusal.js';
import { programFor } from './program.js';

try {
  await (await programFor(process.argv[2])).parseAsync();
} catch (error) {
  const isAboutAFile = error instanceof Error && 'syscall' in error && 'path' in error;
  if (!(error instanceof Refusal) && !isAboutAFile) throw error;
  console.error(`error: ${error.message.replace(/\s*\n\s*/g, ' ')}`);
  process.exit(process.exitCode ?? 1);
}
