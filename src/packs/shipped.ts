// The packs and maps that ship in `assets`. Nothing is read until it is wanted.
import { readdirSync, readFileSync } from 'node:fs';
import type { Board } from '../engine/board/board.js';
import { memoised } from '../engine/memo.js';
import { orThrow } from '../engine/refusal.js';
import { readTextMap } from '../maps/text.js';
import { packagePath } from '../paths.js';
import { type Pack, readPack } from './read.js';

/** Every pack in a ruleset's folder. */
export const shippedPacks = memoised((ruleset: string): Pack[] =>
  readdirSync(packagePath('assets/packs', ruleset))
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => readPack(readFileSync(packagePath('assets/packs', ruleset, file)))),
);

export const drawnMap = memoised(
  (file: string): Board => orThrow(readTextMap(readFileSync(packagePath('assets/maps', file), 'utf8'))),
);
