// Generates the Prisma client, compiles the source into dist/ and bundles the playground's page.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

const SCHEMA = 'prisma/schema.prisma';
const PAGE = join('src', 'playground', 'page');
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('src/store/generated/client.ts') < changedAt(SCHEMA)) {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', SCHEMA], {
    stdio: ['ignore', 'ignore', 2],
    // Naming any executable stops the CLI from downloading a schema engine that `generate` never runs.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
}

const sources = ['src', 'commands']
  .filter(existsSync)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts') && !path.startsWith(PAGE));

rmSync('dist', { recursive: true, force: true });
await build({ entryPoints: sources, outdir: 'dist', outbase: '.', format: 'esm', target: 'node20' });
// Finding and loading its twenty files would take `roll` longer than all the rest. `Refusal` must stay one class.
await build({
  entryPoints: ['src/cli/roll.ts'],
  outfile: 'dist/src/cli/roll.js',
  bundle: true,
  packages: 'external',
  format: 'esm',
  target: 'node20',
  plugins: [
    {
      name: 'one Refusal',
      setup: ({ onResolve }) =>
        onResolve({ filter: /\/refusal\.js$/ }, () => ({ path: '../engine/refusal.js', external: true })),
    },
  ],
});
if (existsSync(PAGE)) {
  await build({
    entryPoints: ['main.tsx', 'style.css', 'index.html'].map((name) => join(PAGE, name)),
    outdir: join('dist', PAGE),
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
  });
}
writeFileSync('dist/.built', '');
