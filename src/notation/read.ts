import { Refusal } from '../engine/refusal.js';
import { tidied } from '../engine/text/typed-text.js';
import { EDGE_WORD, Parser } from './parser.js';
import { here } from './scanner.js';
import { ROLL_LIMITS, type Roll } from './syntax.js';

const COMMAND = /^(?:[/!](?:roll|rr?)\b ?)?(?:dice: ?)?(?:`+(.*?)`+$|\[\[(.*?)\]\])?/i;
const BARE = /^(?:[\d(]|d[\d%])[!-~]*$/;
const REPEATS = here('(\\d+)(?: ?([x×#])( ?)(?=.*(?:d ?[\\d%f]|[a-z]{3}))| (?=\\d+d[\\d%f]))');
const LAST_EDGE = /(?:^| )(adv|dis|(?<=with )(?:dis)?advantage)$/i;
const COMMENT = here('[ #;:]|,(?!\\d)');
const MORE_DICE = here('[ ,;]+(?:\\d+d[\\d%]|\\))');
const LEADING_EDGE = here(` ?${EDGE_WORD} (?:[\\d(]|d[\\d%]|([a-z]+))`);

function unwrapped(text: string): string {
  if (BARE.test(text)) return text;
  const narrow = text.replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC')).replace(/[−–]/g, '-');
  return tidied(narrow, ROLL_LIMITS.characters).replace(COMMAND, '$1$2').trim();
}

function readRepeats(parser: Parser): number {
  const match = parser.take(REPEATS);
  if (!match) return 1;
  const [, count, sign, gap] = match;
  const repeats = Number(count);
  if (repeats < 1 || repeats > ROLL_LIMITS.repeats)
    throw new Refusal(`A roll repeats from 1 to ${ROLL_LIMITS.repeats} times.`);
  if (sign && sign !== '#' && !gap) parser.notes.push(`${count}${sign} repeats the roll; to multiply write ${count}*.`);
  return repeats;
}

function readComment(parser: Parser): string {
  if (parser.isAtEnd) return '';
  if (parser.sees(MORE_DICE) || !parser.sees(COMMENT))
    throw parser.unreadable('a sign such as +, or a space and a comment,');
  return parser.rest.replace(/^ ?(?:[#;:,]|\/\/|[-!]+ )? ?/, '');
}

/** Rolls the first lone d20 twice, or failing that the first lone die. */
function giveEdge(parser: Parser, rollsUnder: boolean): void {
  if (parser.edges.size === 0) return;
  const [edge, other] = parser.edges;
  if (other) parser.notes.push('Advantage and disadvantage cancel out.');
  if (other) return;
  const lone = parser.pools.filter(({ count }) => count === 1);
  const pool = lone.find(({ sides }) => sides === 20) ?? lone[0];
  if (!pool) throw new Refusal(`${edge} needs a single die to roll twice, as in 1d20+5 ${edge}.`);
  const highest = (edge === 'adv') !== rollsUnder;
  pool.count = 2;
  pool.modifiers.push({ kind: 'rank', keeps: true, highest, count: 1 });
  pool.text = `2${pool.text.slice(1)}${highest ? 'kh1' : 'kl1'}`;
}

/** Throws a `Refusal` for what cannot be read or is past a limit. */
export function readRoll(text: string, stats: Readonly<Record<string, number>> = {}): Roll {
  if (text.length > ROLL_LIMITS.characters) throw new Refusal('A roll can be 1,000 characters long at most.');
  const parser = new Parser(unwrapped(text), stats);
  const repeats = readRepeats(parser);
  const start = parser.at;
  const leading = parser.take(LEADING_EDGE);
  parser.at = start;
  if (leading && (!leading[2] || parser.statNamed(leading[2]) !== undefined)) parser.takeEdge();
  let term = parser.expression();
  const comment = readComment(parser);

  if (parser.usesStat && parser.pools.length === 0 && term.kind !== 'test') {
    term = { kind: 'test', is: '<=', left: parser.d20(), right: term };
  }
  const lastWord = comment && parser.pools.some(({ text }) => text === '1d20') && LAST_EDGE.exec(comment)?.[1];
  if (lastWord) {
    parser.edges.add(lastWord.slice(0, 3).toLowerCase());
    parser.notes.push(`"${lastWord}" at the end rolls the d20 twice.`);
  }
  // Under a target, the better die is the lower one.
  const rollsUnder = term.kind === 'test' && term.is[0] === '<';
  if (rollsUnder && parser.edges.size === 1)
    parser.notes.push('Low is good in this test, so advantage keeps the lower die.');
  giveEdge(parser, rollsUnder);
  if (parser.pools.reduce((dice, { count }) => dice + count, 0) * repeats > ROLL_LIMITS.dice) {
    throw new Refusal('A roll can have 1,000 dice at most, counting its repeats.');
  }
  const { notes } = parser;
  return { term, repeats, comment, notes: notes.length > 1 ? [...new Set(notes)] : notes };
}
