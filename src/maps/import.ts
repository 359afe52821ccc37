import type { Board } from '../engine/board/board.js';
import { accept, type Checked, checked, orThrow, Refusal, refusalOf } from '../engine/refusal.js';
import { decoded } from '../engine/text/decode.js';
import { parsedJson } from '../engine/text/json-file.js';
import { Draft } from './draft.js';
import { checkBytes, MAP_LIMITS, shortName } from './limits.js';
import { completeMarks } from './marks.js';
import { backdropOf, isPicture, readExtent, sizeCovering } from './picture.js';
import { readTextMap } from './text.js';
import { readTiled } from './tiled.js';
import { readUvtt } from './uvtt.js';

export { MAP_LIMITS } from './limits.js';

export interface MapFile {
  /** The file's name. Its contents, not its ending, say what it is. */
  readonly name: string;
  readonly data: Buffer;
  /** A plain picture's size in cells, as typed: "30x20". */
  readonly cells?: string;
}

const FORMATS = 'Universal VTT (.dd2vtt, .uvtt, .df2vtt), Tiled (.tmj), a PNG, JPEG, WebP or GIF picture, or text';

async function readPicture({ name, data, cells }: MapFile, title: string): Promise<Board> {
  const typed = cells?.trim();
  const extent = readExtent(typed || name);
  if (typed && !extent)
    throw new Refusal(`"${shortName(typed)}" is not a size. Give the cells across and down, like 30x20.`);
  // A size in a file's name may be in pixels.
  if (!extent || (!typed && Math.max(extent.width, extent.height) > MAP_LIMITS.side)) {
    throw new Refusal('A plain picture needs its size in cells, across and down, like 30x20.');
  }
  return { ...new Draft(sizeCovering(extent)).finish(title), backdrop: await backdropOf(data, extent) };
}

function parseJson(text: string): object {
  let values = 0;
  for (const marks = /[,[{]/g; marks.test(text); ) {
    if (++values > MAP_LIMITS.values)
      throw new Refusal(`The file holds over ${MAP_LIMITS.values} values, far more than a map needs.`);
  }
  return parsedJson(text) as object;
}

async function readBoard(file: MapFile): Promise<Board> {
  const { name, data } = file;
  const title = shortName(name.replace(/^.*[\\/]|\.\w+$/g, '').replaceAll('_', ' ')) || 'Unnamed map';
  checkBytes(data.length);
  if (isPicture(data)) return readPicture(file, title);
  const read = checked(() => decoded(data));
  if (!read.ok) throw new Refusal(`${read.reason} A map is ${FORMATS}.`);
  const text = read.value;
  if (!/\S/.test(text)) throw new Refusal('The file is empty.');
  if (/\.tmx$/i.test(name)) throw new Refusal('In Tiled, use File > Export As and choose JSON (.tmj).');
  if (!/^\s*\{/.test(text)) {
    if (/\.(\w*vtt|tmj|json|png|jpe?g|webp|gif|svg)$/i.test(name)) {
      throw new Refusal(`The file's contents do not match its ending. A map is ${FORMATS}.`);
    }
    return orThrow(readTextMap(text, title));
  }
  const json = parseJson(text);
  if ('layers' in json) return readTiled(json, title);
  if ('resolution' in json) return readUvtt(json, title);
  throw new Refusal('This JSON has neither the "resolution" of a Universal VTT file nor the "layers" of a Tiled map.');
}

/** Reads any map of docs/maps.md into a board that is ready to play on. */
export async function importMap(file: MapFile): Promise<Checked<Board>> {
  try {
    return accept(completeMarks(await readBoard(file)));
  } catch (error) {
    return refusalOf(error);
  }
}
