// The many ways in which phones, chat and other bots write the same signs.
import { tidied } from '../engine/text/typed-text.js';
import { ROLL_LIMITS } from './syntax.js';

const BARE = /^(?:[\d(]|d[\d%])[!-9;-Z^a-~]*$/;
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/[➕﹢⁺₊✚˖]\uFE0F?|:heavy_plus_sign:/g, '+'],
  [/[➖−⁻₋˗]\uFE0F?|:heavy_minus_sign:/g, '-'],
  [/[✖✕⨯⨉]\uFE0F?|:heavy_multiplication_x:|[·⋅∙](?= ?\d)/g, '×'],
  [/➗\uFE0F?|:heavy_division_sign:/g, '÷'],
  [/[∗﹡✱]|\\\*/g, '*'],
  [/[∕⁄]/g, '/'],
  [/[⩾≧]/g, '≥'],
  [/[⩽≦]/g, '≤'],
  [/([\d#*])\uFE0F?\u20E3/g, '$1'],
  [/🔟/g, '10'],
  [/ -- (?=\d)/g, ' - '],
  // Avrae's command for repeats.
  [/^[/!]?rr (\d+) /gi, '$1x '],
  [/[\u00AD\u2060]/g, ''],
];
const COMMAND = /^(?:🎲 ?)?(?:please )?(?:[/!.]?(?:roll(?:s|ing)?|rr?)\b:? ?(?:an? (?=d))?)?(?:dice: ?)?/i;
const WRAPPED = /^(`+|\*\*|["'“‘])([^`"“”]+?)(?:\1|[”’])(?= |\.?$)/;
const INLINE = /(?<=([-*/^×÷] ?)?)\[\[(.*?)\]\](?=( ?[*/^×÷])?)/g;

/** Without the command, quotes and code marks that came along with it, and with one spelling of each sign. */
export function unwrapped(text: string): string {
  if (BARE.test(text)) return text;
  const narrow = text.replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
  const signed = SIGNS.reduce((done, [spellings, sign]) => done.replace(spellings, sign), narrow);
  return tidied(signed, ROLL_LIMITS.characters)
    .replace(WRAPPED, '$2')
    .replace(COMMAND, '')
    .replace(WRAPPED, '$2')
    .replace(INLINE, (_, before, roll, after) => (before || after ? `(${roll})` : roll))
    .trim();
}

const DASHES = /[\u2010-\u2015\u2043\u2E3A\u2E3B\uFE58\uFE63\u2500]|(?<=[\d ])\u30FC/g;
/** Mentions, custom emoji and links, whose digits and signs are nobody's modifier. */
const OPAQUE = /<(?:@[!&]?|#|a?:\w+:|t:)\d+(?::\w)?>|https?:\/\/\S+/g;

/** What the parser reads. It is as long as the text, so that a comment can be shown as it was typed. */
export const legible = (text: string): string =>
  BARE.test(text) ? text : text.replace(DASHES, '-').replace(OPAQUE, (found) => '_'.repeat(found.length));
