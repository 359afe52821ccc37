// Modifiers in words: "drop lowest", "keep the best 3", "reroll 1s", "exploding".
import { here, type Scanner } from './scanner.js';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = `(\\d+(?!d\\d)|${NUMBERS.join('|')})`;
const phrase = (source: string) => here(`,? (?:and )?(\\()?${source}\\b(?:\\))?`);

const RANK = phrase(
  `(?:(keep|take|drop|discard|remove)(?:p?ing)? ?)?(?:the )?(?:${COUNT} ?)?(high(?:est|er)?|best|top|low(?:est|er)?|worst|bottom)?(?: ?${COUNT})?(?: di(?:c?e))?(?<! )`,
);
const REROLL = phrase(`re-?roll(?:ing)? (?:on |any |all )?${COUNT}(?:'?s)?(?: (?:and|or|&) ${COUNT}(?:'?s)?)?( once)?`);
const EXPLODE = phrase(`explod(?:es?|ing)(?: dice)?(?: (?:on )?${COUNT}(?:'?e?s)?(\\+(?= |$))?)?`);
const ENDING = here('$|[.,;)]| ?[-+*/<>=#(]| (?:and|plus|minus|for|re-?roll|keep|drop|explod)');

const numberOf = (word: string) => NUMBERS.indexOf(word.toLowerCase()) + 1 || Number(word);

function rank(scanner: Scanner, dice: number): string | undefined {
  const [, , verb, before, end, after] = scanner.take(RANK) ?? [];
  const count = before ?? after;
  const isPlain = verb ? end || (count && !/take|remove/i.test(verb)) : end && (count || /est$/i.test(end));
  // "take the best shot" and "drop 2 grenades" go on as sentences.
  if (!isPlain || dice < 2 || !(scanner.sees(ENDING) || (verb && /^(high|low)est$/i.test(end ?? '')))) return undefined;
  const keeps = !verb || /keep|take/i.test(verb);
  const isHigh = end ? /high|best|top/i.test(end) : keeps;
  return `${keeps ? 'k' : 'd'}${isHigh ? 'h' : 'l'}${numberOf(count ?? '1')}`;
}

function reroll(scanner: Scanner): string | undefined {
  const [found, , first, second, once] = scanner.take(REROLL) ?? [];
  if (!found || !scanner.sees(ENDING)) return undefined;
  if (!once) scanner.notes.push('Dice are rerolled as often as it takes; add "once" for once.');
  return [first, second].map((face) => (face ? `${once ? 'ro' : 'rr'}${numberOf(face)}` : '')).join('');
}

function explode(scanner: Scanner): string | undefined {
  const [found, , face, orMore] = scanner.take(EXPLODE) ?? [];
  if (!found || !scanner.sees(ENDING)) return undefined;
  return face ? `!${orMore ? '>=' : ''}${numberOf(face)}` : '!';
}

/** The notation for the phrase that stands here, after so many dice. */
export function readPhrase(scanner: Scanner, dice: number): string | undefined {
  for (const read of [rank, reroll, explode]) {
    const back = scanner.bookmark();
    const notation = read(scanner, dice);
    if (notation) return notation;
    back();
  }
  return undefined;
}
