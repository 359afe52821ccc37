// K18: a first face suits the name. It is only a guess, and Another face draws from them all.
import { createRequire } from 'node:module';

const TITLES: readonly (readonly [RegExp, string])[] = [
  [/^(mrs|ms|miss|madame|lady|sister|mother|aunt|auntie|nan|gran|granny)$/, 'woman'],
  [/^(mr|sir|lord|monsieur|brother|father|uncle|grandad)$/, 'man'],
];
const AGED = /^(old|nan|gran|granny|grandad)$/;
const PREFIX = /^(old|young|little|big|dr|doctor)$/;

// Its lists take a tenth of a second to load, which no command should pay for that recruits nobody.
const firstNames = (): typeof import('gender-detection-from-name') =>
  createRequire(import.meta.url)('gender-detection-from-name');

/** `seed`, led by the words that shape a face: "old-woman-4f2a". */
export function faceFor(name: string, seed: string): string {
  const words: string[] = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const first = words.find((word) => !PREFIX.test(word)) ?? '';
  const titled = TITLES.find(([title]) => title.test(first))?.[1];
  const look = titled ?? { female: 'woman', male: 'man' }[firstNames().getGender(first) as string];
  return [AGED.test(words[0] ?? '') && 'old', look, seed].filter(Boolean).join('-');
}
