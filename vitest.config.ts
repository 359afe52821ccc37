import { defineConfig } from 'vitest/config';

const limits = {
  testTimeout: 180_000,
  hookTimeout: 120_000,
  maxWorkers: 2,
  isolate: false,
  experimental: { fsModuleCache: true },
};

// These have three seconds to acknowledge each interaction, so they do not share the machine with simulations.
const TIMED = ['tests/e2e/**/*.test.ts', 'tests/playground/**/*.test.ts'];
const projects = [
  { test: { ...limits, name: 'rules', include: ['tests/**/*.test.ts'], exclude: TIMED, sequence: { groupOrder: 1 } } },
  { test: { ...limits, name: 'discord', maxWorkers: 3, include: TIMED, sequence: { groupOrder: 2 } } },
];

// With SOAK set, these run at full size.
const SOAKED = [
  'tests/install/*.task.ts',
  'tests/e2e/kills.test.ts',
  'tests/cli/simulate.test.ts',
  'tests/rulesets/**/*.test.ts',
];

// Any other mode names a folder of tasks that `npm test` leaves out: checking installs, and making a fixture.
export default defineConfig(({ mode }) => {
  if (mode === 'test') return { test: { projects } };
  if (mode === 'soak') return { test: { ...limits, maxWorkers: 1, include: SOAKED, env: { SOAK: '1' } } };
  return { test: { ...limits, include: [`tests/${mode}/*.task.ts`] } };
});
