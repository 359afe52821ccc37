import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the reference is as `npm run reference` would write it, and explains every key of a pack', () => {
  const args = ['--import', 'tsx', 'scripts/reference.ts', '--check'];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('');
});
