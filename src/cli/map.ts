import { readFile, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Board } from '../engine/board/board.js';
import { orThrow, Refusal } from '../engine/refusal.js';
import { TOWN_STYLES, type TownStyle } from '../maps/town/styles.js';

interface Options {
  cells?: string;
  town?: TownStyle;
  seed?: string;
  out?: string;
  save?: string;
  json?: boolean;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EEXIST: 'it exists already, and may hold your own changes',
};

const cannot =
  (what: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw new Refusal(`Cannot ${what}: ${CAUSES[error.code ?? ''] ?? error.message}.`);
  };

async function fromFile(name: string, { cells, out }: Options): Promise<Board> {
  if (out && resolve(out) === resolve(name))
    throw new Refusal('--out would overwrite the map itself. Choose another name.');
  const { checkBytes } = await import('../maps/limits.js');
  checkBytes((await stat(name).catch(cannot(`read ${name}`))).size);
  const { importMap } = await import('../maps/import.js');
  return orThrow(await importMap({ name, data: await readFile(name).catch(cannot(`read ${name}`)), cells }));
}

async function fromTown(style: TownStyle, seed: string, cells = '48x48'): Promise<Board> {
  const { generateTown } = await import('../maps/town/index.js');
  const { readExtent } = await import('../maps/picture.js');
  const size = readExtent(cells);
  if (!size) throw new Refusal(`"${cells}" is not a size. Give the cells across and down, like 48x48.`);
  return generateTown({ seed, style, ...size });
}

async function previewMap(file: string | undefined, options: Options): Promise<void> {
  const { town, out, save } = options;
  if (!file === !town)
    throw new Refusal('Give either a map file or --town, as in: deadletter map --town suburb --out town.png');
  const seed = options.seed ?? Math.random().toString(36).slice(2, 8);
  const board = town ? await fromTown(town, seed, options.cells) : await fromFile(file ?? '', options);
  const { factsOf, previewOf } = await import('../maps/preview.js');
  const { writeTextMap } = await import('../maps/text.js');
  if (save) await writeFile(save, writeTextMap(board), { flag: 'wx' }).catch(cannot(`write ${save}`));
  if (out) {
    const { stillPng } = await import('../render/draw.js');
    const picture = await stillPng({ kind: 'map', scene: previewOf(board), title: board.name, zoom: 'whole' });
    await writeFile(out, picture).catch(cannot(`write ${out}`));
  }
  const facts = { ...factsOf(board), ...(town ? { seed } : {}) };
  if (options.json) return console.log(JSON.stringify(facts));
  if (!out && !save) console.log(writeTextMap(board));
  console.log(
    Object.entries(facts)
      .map(([name, value]) => `${name.padEnd(10)} ${value}`)
      .join('\n'),
  );
}

export function addMap(program: Command): void {
  program
    .command('map')
    .description('check and preview a map file, or a generated town')
    .argument('[file]', 'Universal VTT, Tiled .tmj, a picture or a text map')
    .option('--cells <size>', 'the size of a plain picture or a town, such as 30x20')
    .addOption(new Option('--town <style>', 'generate a town in place of a file').choices(TOWN_STYLES))
    .option('--seed <text>', 'the same seed gives the same town')
    .option('--out <png>', 'draw the map to this file')
    .option('--save <txt>', 'write the map in the text format, to edit or attach')
    .option('--json', 'print its size and counts as JSON')
    .action(previewMap);
}
