// The packs and maps that ship in `assets`. Nothing is read until it is wanted.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Board } from '../engine/board/board.js';
import { memoised } from '../engine/memo.js';
import { orThrow } from '../engine/refusal.js';
import { readTextMap } from '../maps/text.js';
import { packagePath } from '../paths.js';
import { type Pack, readPack } from './read.js';

/** The packs in one folder of `assets/packs`, by the name of each file, which is its pack's id. */
export function shippedFiles(...folder: string[]): { id: string; read(): Buffer }[] {
  const path = packagePath('assets/packs', ...folder);
  return (existsSync(path) ? readdirSync(path) : [])
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => ({ id: basename(file, '.yaml'), read: () => readFileSync(join(path, file)) }));
}

export const shippedPacks = memoised((folder: string): Pack[] =>
  shippedFiles(folder).map(({ read }) => readPack(read())),
);

export const drawnMap = memoised(
  (file: string): Board => orThrow(readTextMap(readFileSync(packagePath('assets/maps', file), 'utf8'))),
);
