// The scripts that our own font lacks. Each font comes in slices, and a slice is read when a picture first needs it.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { memoised } from '../engine/memo.js';
import type { Shaper } from './shaper.js';

const FAMILIES = [
  { name: 'arabic', script: /\p{scx=Arabic}/u },
  { name: 'hebrew', script: /\p{scx=Hebrew}/u },
  { name: 'thai', script: /\p{scx=Thai}/u },
  { name: 'devanagari', script: /\p{scx=Devanagari}/u },
  { name: 'jp', script: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u },
  { name: 'sc', script: /\p{scx=Han}/u },
  { name: 'tc', script: /[\p{scx=Han}\p{scx=Bopomofo}]/u },
  { name: 'kr', script: /[\p{scx=Hangul}\p{scx=Han}]/u },
] as const;
type Family = (typeof FAMILIES)[number];

const fileOf = ({ name }: Family, file: string) =>
  createRequire(import.meta.url).resolve(`@fontsource-variable/noto-sans-${name}/${file}`);

/** The file of the slice that holds each of a family's characters. */
const slicesOf = memoised((family: Family) => {
  const ranges: Record<string, string> = JSON.parse(readFileSync(fileOf(family, 'unicode.json'), 'utf8'));
  const slices = new Map<number, string>();
  for (const [subset, list] of Object.entries(ranges)) {
    // The other subsets are Latin and the like.
    const id = subset === family.name ? subset : /\d+/.exec(subset)?.[0];
    if (!id) continue;
    const file = fileOf(family, `files/noto-sans-${family.name}-${id}-wght-normal.woff2`);
    for (const range of list.split(',')) {
      const [first = 0, last = first] = range.match(/[\da-f]+/gi)?.map((hex) => Number.parseInt(hex, 16)) ?? [];
      for (let code = first; code <= last; code++) slices.set(code, file);
    }
  }
  return slices;
});

const sliceIn = (family: Family, sign: string) =>
  family.script.test(sign) ? slicesOf(family).get(sign.codePointAt(0) as number) : undefined;

export const hasFallback = (sign: string): boolean => FAMILIES.some((family) => sliceIn(family, sign));

/** Chooses the slice for each sign of a text. Chinese characters keep to one family, if one has them all. */
export function slicerFor(text: string): (sign: string) => string | undefined {
  const han = text.match(/\p{scx=Han}/gu) ?? [];
  const whole = FAMILIES.find((family) => han.every((sign) => sliceIn(family, sign)));
  return (sign) => {
    const family = whole && sliceIn(whole, sign) ? whole : FAMILIES.find((one) => sliceIn(one, sign));
    return family && sliceIn(family, sign);
  };
}

const shapers = new Map<string, Shaper>();
const wanted = new Set<string>();

/** Nothing, until `withFonts` has read the slice. */
export function shaperOf(slice: string): Shaper | undefined {
  if (!shapers.has(slice)) wanted.add(slice);
  return shapers.get(slice);
}

/** Lays something out, and does it again if its text needed fonts that had yet to be read. */
export async function withFonts<T>(layOut: () => T): Promise<T> {
  wanted.clear();
  const laidOut = layOut();
  if (wanted.size === 0) return laidOut;
  const slices = [...wanted];
  const { shaperFrom } = await import('./shaper.js');
  for (const slice of slices) shapers.set(slice, await shaperFrom(await readFile(slice)));
  return withFonts(layOut);
}
