import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/paths.js';
import { percentile, type Row, rowOf } from './row.js';

const [WARM_UP, ROUNDS] = [2, 21];

function timeNode(args: string[], output: RegExp): number {
  const started = performance.now();
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const ms = performance.now() - started;
  assert(status === 0 && output.test(stdout), `node ${args.join(' ')} printed "${stdout}".`);
  return ms;
}

/** A whole process, from its launch to its end. */
export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-bench-'));
  const empty = join(folder, 'empty.js');
  writeFileSync(empty, '');
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => ({
    ours: timeNode([packagePath('dist/src/cli/main.js'), 'roll', '1d6'], /1d6.*[1-6]/),
    bare: timeNode([empty], /^$/),
  })).slice(WARM_UP);
  rmSync(folder, { recursive: true });
  const medianOf = (side: 'ours' | 'bare') =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    );
  return [rowOf('start', medianOf('ours'), medianOf('bare'), 'ms')];
}
