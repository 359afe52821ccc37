// Words beside a roll. Whatever in them could change it is obeyed or refused, and never passed over.
import { Refusal } from '../engine/refusal.js';
import { shortened } from '../engine/text/typed-text.js';
import type { Pool } from './syntax.js';

export const EDGE_WORD = "(adv(?:antaged?)?|dis(?:ad(?:v(?:antaged?)?)?)?)\\b(?![-'’][a-z])";
const EDGE = new RegExp(
  `(?<![\\p{L}'’-])(?<!\\b(?:tak(?:es?|ing)|took|no|not|without|w/o) )(\\b(?:with|at|w/) ?|\\()?${EDGE_WORD}(?=([ .,!)]*$)?)`,
  'giu',
);

const COUNT = '(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)';
const END = '(?=[ .,;!?)]*$)';
const words = (source: string) => new RegExp(source, 'iu');

interface Suspect {
  readonly pattern: RegExp;
  readonly spelling: string;
  /** Without this, any roll could be changed. */
  readonly could?: (pool: Pool, found: RegExpExecArray) => boolean;
}

const isSeveral = ({ count }: Pool) => count > 1;
const SUM = '1d20+5-1d4 or 2d6*2';

const SUSPECTS: readonly Suspect[] = [
  { pattern: words('\\b\\d+\\+(?![\\d+])'), spelling: '6d6>=4' },
  // "2-3 zombies", "hp 3/10", the cell "k-12" and "- 2nd try" are no sums.
  {
    pattern: words(
      '(?:[+*^×÷±]|(?<!\\d)/|(?<!\\d|(?<!\\p{L})\\p{L}{1,2})-|[-/](?= )) ?[({]?\\.?\\p{N}+(?!\\d|st\\b|nd\\b|rd\\b|th\\b)',
    ),
    spelling: SUM,
  },
  {
    pattern: words('(?<!\\+)\\+ ?[\\p{L}@]+|(?<=^| )-\\p{L}+(?![\\p{L} ]*-)|^ ?- [lh]$'),
    spelling: '1d20+skill or 4d6dl1',
  },
  { pattern: words(`\\b(?:${COUNT} times|\\d+ ?x)\\b|^\\W*(?:twice|thrice)${END}`), spelling: '3x 1d20' },
  {
    pattern: words(
      `\\b(?:plus|minus|add(?:ing)?|subtract(?:ing)?|times|(?:multipl(?:y|ied)|divided?)(?: by)?|x) ?${COUNT}\\b|\\b(?:and|less|with) \\d+(?: more| extra)?${END}`,
    ),
    spelling: SUM,
  },
  {
    pattern: words(`\\b(?:bonus|penalty|mod|modifier)(?: of|:)? ?\\d+|\\b\\d+ (?:bonus|penalty|mod|modifier)\\b`),
    spelling: SUM,
  },
  {
    pattern: words(`\\b(?:halved|doubled|tripled)\\b|^\\W*(?:half|halve|double|triple)(?: it| damage)?${END}`),
    spelling: '(8d6)/2 or (2d6+3)*2',
  },
  { pattern: words('\\bround(?:ed|ing)? up\\b(?! \\p{L})'), spelling: 'ceil(1d6/2)' },
  {
    pattern: words('\\b(?:mi|ma|min|max|minimum|maximum)(?: of)? ?\\d+'),
    spelling: '4d6mi2, or {1d6-2, 1}kh1 for the total',
  },
  { pattern: words('(?:(?<!-)[<>≤≥≠]=?|=) ?-?\\d+'), spelling: '1d20+5>=15' },
  {
    pattern: words(
      `\\b(?:over|under|above|below|(?:less|more|greater) than|at (?:least|most)|target|(?:hits?|hitting|success(?:es)?) on) \\d+s?${END}|\\b\\d+ or (?:more|higher|better|above|less|lower|under)\\b|\\bcount(?:ing)? (?:the )?(?:\\d+'?s|successes|hits|sixes)`,
    ),
    spelling: '6d6>=4',
    could: isSeveral,
  },
  {
    pattern: words(
      `\\b(?:highest|lowest)\\b|\\b(?:keep|drop|tak|discard|remov|ignor|pick|us)(?:e|p?ing)? (?:the )?(?:${COUNT} )?(?:higher|lower|best|worst)\\b|\\b(?:keep|drop|discard|best|worst|top|bottom)(?:p?ing)? (?:the )?${COUNT}\\b|\\b(?:k[hl]|d[hl])\\b`,
    ),
    spelling: '4d6kh3 or 4d6dl1',
    could: isSeveral,
  },
  {
    pattern: words(`\\b(?:best|worst|higher|lower) of ${COUNT}\\b|\\b(?:keep|take) (?:the )?(?:high|low)est${END}`),
    spelling: '2d20kh1',
  },
  {
    pattern: words(`\\bre-?roll(?:ing)? (?:on |any |all |the )?(?:\\d+|ones|twos|lowest|under|below)`),
    spelling: '2d6r1, or 2d6ro<3 for once',
  },
  {
    pattern: words(`\\bexplod(?:es?|ing) (?:on )?(?:\\d+|sixes|tens|dice)|\\bexploding${END}|^ ?!+ ?\\d*$`),
    spelling: '3d6! or 3d6!>=5',
  },
  { pattern: words('\\b(?:adv|dis)\\d+'), spelling: '3d20kh1' },
  {
    pattern: words('\\b(?:k[hlm]|[dp][hl]|r[roag]|i(?:e|rg?)|tl|ds)[<>=]*\\d+\\b|^ ?(?:ir|r[ro]?)$|\\bie\\b'),
    spelling: '4d6kh3, 2d6ro1, 3d6! or 6d10 t7 f1',
  },
  // In capitals, or where someone is going, these are cells.
  {
    pattern: /(?<!\b(?:to|at|in|on|from|into|towards?|near|cell) )\b([kertfib])(\d+)\b/u,
    spelling: '4d6k3, 2d6r1, 3d6e6 or 6d10 t7 f1',
    could: ({ count, sides }, [, letter, number]) =>
      letter === 'k' ? Number(number) < count : Number(number) <= sides,
  },
  { pattern: words('^[^\\p{L}]*\\p{N}[^\\p{L}]*$'), spelling: SUM },
];

export const couldChange = (text: string, spelling: string): Refusal =>
  new Refusal(
    `"${shortened(text.trim(), 30)}" could change the roll. If it should, write it with the dice, like ${spelling}. If it is a comment, put # before it.`,
  );

/** Gives the words for advantage that a label or comment holds. Throws a `Refusal` for anything else that could count. */
export function edgesIn(prose: string, pools: readonly Pool[]): string[] {
  for (const { pattern, spelling, could } of SUSPECTS) {
    const found = pattern.exec(prose);
    if (found && (!could || pools.some((pool) => could(pool, found)))) throw couldChange(found[0], spelling);
  }
  return [...prose.matchAll(EDGE)].map(([found, lead, word = '', end]) => {
    if (lead === undefined && end === undefined) throw couldChange(found, '1d20+5 adv');
    return word;
  });
}
