import { Refusal } from '../engine/refusal.js';
import { Parser } from './parser.js';
import { couldChange, EDGE_WORD } from './prose.js';
import { here } from './scanner.js';
import { legible, unwrapped } from './spelling.js';
import { type Pool, ROLL_LIMITS, type Roll } from './syntax.js';

type Stats = Readonly<Record<string, number>>;

const REPEATS = here('(\\d+)(?:( ?[x#]|×(?= ))( ?)(?=.*(?:d ?[\\d%f]|[a-z]{3}))| (?=\\d+d[\\d%f]|[-+]d\\d+\\b))');
const TITLE = /(?:\((\p{L}[\p{L} '’]*)\)|(\p{L}[\p{L} '’]*):) ?(?=[-+]?\d*d[\d%f])/iuy;
const LEADING_EDGE = here(` ?${EDGE_WORD} (?:[\\d(]|d[\\d%]|([a-z]+))`);
const SIGNED_DIE = here('([-+])(?=d(\\d+|%))');
const COMMENT = here('[ #;:&|]|[,.?…](?!\\d)|(?<=[a-z]{3})!+$');
const COMMENT_MARK = /^ ?(?:[#;:,]|\/\/|[-!]+ |!+(?=\p{L})|[.?…!]+(?= |$))? ?/u;
/** Dice that start a word. A lone capital D after a preposition is a cell, and "d12th" is a word. */
const NEXT_ROLL =
  /(?<![\p{L}\p{N}_'’])(?:\d+[x#] ?|(?<=[;,] ?)(?:\d+ (?=\d)|[-+](?=d\d)))?(?:\d+[dD](?:\d|%|[fF]\b)|(?:d|(?<!\b(?:to|at|in|on|from|into|near|cell) )D)(?:%|\d+(?!\d|th\b|st\b|nd\b|rd\b)))/u;
const JOINING = /(?:[ ,;&|.]|\b(?:and|then|also|roll|an?)\b)*$/i;
/** What would make the next dice part of a sum, or say how many there are. */
const BINDING =
  /(?:[-+*/^×÷=<>]|\([^)]*|\b(?:plus|minus|add(?:ing)?|subtract(?:ing)?|less|times|by|extra|half|double|two|three|four|five|six|\d+)(?: an?| another)?) ?$/i;

function readRepeats(parser: Parser): number {
  const match = parser.take(REPEATS);
  if (!match) return 1;
  const [, count, sign, gap] = match;
  const repeats = Number(count);
  if (repeats < 1 || repeats > ROLL_LIMITS.repeats)
    throw new Refusal(`A roll repeats from 1 to ${ROLL_LIMITS.repeats} times.`);
  if (sign && !sign.endsWith('#') && !(gap && /^x$/i.test(sign)))
    parser.notes.push(`${count}${sign} repeats the roll; to multiply write ${count}*.`);
  return repeats;
}

/** Reads up to the next roll, if there is one. */
function readComment(parser: Parser, typed: string): string {
  if (parser.isAtEnd) return '';
  if (!parser.sees(COMMENT) || /^[ ,;]+\)/.test(parser.rest))
    throw parser.unreadable('a sign such as +, or a space and a comment,');
  const { at, rest } = parser;
  const [open = ''] = rest.split('#', 1);
  const next = NEXT_ROLL.exec(rest);
  const isLast = !next || next.index >= open.length;
  const before = isLast ? open : rest.slice(0, next.index);
  const binding = !isLast && BINDING.exec(before);
  if (binding) throw couldChange(rest.slice(binding.index), '1d20+1d4, or 1d20; 2d6 for two rolls');
  const prose = isLast ? before : before.replace(JOINING, '');
  parser.heed(prose.trimEnd());
  parser.at = isLast ? parser.text.length : at + before.length;
  const comment = isLast ? rest : prose;
  return typed.slice(at + (COMMENT_MARK.exec(comment)?.[0].length ?? 0), at + comment.length);
}

function throwTwice(pool: Pool, highest: boolean): void {
  pool.count = 2;
  pool.modifiers.push({ kind: 'rank', keeps: true, highest, count: 1 });
  pool.text = `2${pool.text.slice(1)}${highest ? 'kh1' : 'kl1'}`;
}

/** Dice Maiden's `+d20` and `-d20`. */
function giveSign(parser: Parser, [, sign, sides]: RegExpExecArray): void {
  if (sides === '%')
    throw new Refusal(`Bots disagree on ${sign}d%. Write 2d%kl1 to keep the lower, or 2d%kh1 to keep the higher.`);
  throwTwice(parser.pools[0] as Pool, sign === '+');
  const [edge, other] =
    sign === '+' ? ['advantage', `one die write 1d${sides}`] : ['disadvantage', `a penalty write -1d${sides}`];
  parser.notes.push(`${sign}d${sides} is ${edge}, as in Dice Maiden; for ${other}.`);
}

/** Rolls the first lone d20 twice, or failing that the first lone die. */
function giveEdge(parser: Parser, rollsUnder: boolean): void {
  if (parser.edges.size === 0) return;
  const [edge, other] = parser.edges;
  if (other) parser.notes.push('Advantage and disadvantage cancel out.');
  if (other) return;
  const highest = (edge === 'adv') !== rollsUnder;
  // In "2d20kh1+1d4 (adv)" the word only says what the dice already do.
  if (parser.pools.some(({ text }) => /^2d\d+k/.test(text) && text.includes('kl') !== highest)) return;
  const lone = parser.pools.filter(({ count }) => count === 1);
  const pool = lone.find(({ sides }) => sides === 20) ?? lone[0];
  if (!pool) throw new Refusal(`${edge} needs a single die to roll twice, as in 1d20+5 ${edge}.`);
  throwTwice(pool, highest);
}

function readRoll(parser: Parser, typed: string): Roll {
  const repeats = readRepeats(parser);
  const titled = parser.take(TITLE);
  const title = titled?.[1] ?? titled?.[2];
  const start = parser.at;
  const leading = parser.take(LEADING_EDGE);
  parser.at = start;
  if (leading && (!leading[2] || parser.statNamed(leading[2]) !== undefined)) parser.takeEdge();
  const signed = parser.take(SIGNED_DIE);
  let term = parser.expression();
  if (signed) giveSign(parser, signed);
  if (title) parser.heed(title);
  const comment = readComment(parser, typed);

  if (parser.usesStat && parser.pools.length === 0 && term.kind !== 'test') {
    term = { kind: 'test', is: '<=', left: parser.d20(), right: term };
  }
  // Under a target, the better die is the lower one.
  const rollsUnder = term.kind === 'test' && term.is[0] === '<';
  if (rollsUnder && parser.edges.size === 1)
    parser.notes.push('Low is good in this test, so advantage keeps the lower die.');
  giveEdge(parser, rollsUnder);
  return {
    term,
    repeats,
    comment: title && comment ? `${title}: ${comment}` : (title ?? comment),
    notes: parser.notes,
  };
}

/** Every roll in a line. Throws a `Refusal` for what cannot be read or is past a limit. */
export function readRolls(text: string, stats: Stats = {}): Roll[] {
  if (text.length > ROLL_LIMITS.characters) throw new Refusal('A roll can be 1,000 characters long at most.');
  const typed = unwrapped(text);
  const line = legible(typed);
  const rolls: Roll[] = [];
  let [at, dice, results] = [0, 0, 0];
  do {
    const parser = new Parser(line, stats);
    parser.at = at;
    const roll = readRoll(parser, typed);
    if (parser.pools.length === 0 && !parser.isAtEnd)
      throw couldChange(line.slice(at, parser.at), '3x 1d20 to repeat, or 1d20+3 to add');
    rolls.push(roll);
    at = parser.at;
    results += roll.repeats;
    dice += parser.pools.reduce((total, { count }) => total + count, 0) * roll.repeats;
    if (dice > ROLL_LIMITS.dice) throw new Refusal('A roll can have 1,000 dice at most, counting its repeats.');
    if (results > ROLL_LIMITS.repeats) throw new Refusal('A line can have 50 rolls at most, counting repeats.');
  } while (at < line.length);
  return rolls;
}
