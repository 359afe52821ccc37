import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { inputsFrom, race } from '../../bench/race.js';

const bench = (...words: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'bench/main.ts', ...words], { encoding: 'utf8' });

describe('npm run bench', () => {
  it('prints only the chosen rows as JSON, and its seed apart', () => {
    const { stdout, stderr } = bench('--json', '--only', 'Roll, start', '--only', 'roll', '--seed', 'fixed');
    const rows = JSON.parse(stdout);
    expect(rows.map(({ name, unit }) => [name, unit])).toEqual([
      ['roll', 'µs'],
      ['start', 'ms'],
    ]);
    for (const { ours, baseline, ratio } of rows) expect(ratio).toBeCloseTo(baseline / ours);
    expect(stderr).toContain('seed: fixed');
  });

  it('refuses an unknown row in one line', () => {
    const { status, stdout, stderr } = bench('--only', 'horde,hoard');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^error: There is no row "hoard"\. Choose from horde, .*\n$/);
  });
});

describe('a race', () => {
  it('gives every side every input, taking turns to go first, and checks them in a fixed order', async () => {
    const [calls, checked] = [[], []];
    const side = (name: string) => (input: number) => {
      calls.push(name + input);
      return name;
    };
    await race({
      warmUp: [0],
      inputs: [1, 2],
      sides: [side('a'), side('b')],
      check: (outputs, input, isCounted) => void checked.push(`${outputs} ${input} ${isCounted}`),
    });
    expect(calls).toEqual(['a0', 'b0', 'b1', 'a1', 'a2', 'b2']);
    expect(checked).toEqual(['a,b 0 false', 'a,b 1 true', 'a,b 2 true']);
  });

  it('never times an input that it warmed up on', () => {
    const { warmUp, inputs } = inputsFrom('seed', 8, (seed) => seed);
    expect(new Set([...warmUp, ...inputs]).size).toBe(10);
  });
});
