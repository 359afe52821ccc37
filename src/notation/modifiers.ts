import { Refusal } from '../engine/refusal.js';
import { readPhrase } from './phrases.js';
import { COMPARISON, comparisonOf, here, Scanner } from './scanner.js';
import { type Condition, keptBy, type Modifier, meets, type Pool, type Rank } from './syntax.js';

const RANK = here(' ?(?:([kdp]) ?([hl])(?: ?(\\d+)(?! ?d\\d{2}|d\\d+[-+]))?|([kd]) ?(\\d+))');
const CONDITIONAL = here(` ?(!!p(?![a-z])|!!|!p|!|rr|ro|ra|r|e|k|p|cs|cf)(?: ?(${COMPARISON}) ?(-?\\d+)|( ?)(\\d+))?`);
const CLAMP = here(' ?(mi|ma)[nx]? ?(\\d+)');
const SORT = here('s([ad]?)(?![a-z]{2})');
const WORD_GOES_ON = here("[a-z']");
/** Dice Maiden starts a comment with a ! that stands apart. */
const EXCLAMATION = here(` !+(?!!|$|p\\b|\\d| ?(?:[-+*/)]|${COMPARISON}|[kd][hl]?\\d|k[hl]\\b))`);
const MAIDEN = here(' ?(?:(tl?|f|irg?|rg|ie) ?(\\d+)|(ie|(?<= )e)(?=$| ?[-+*/;,)#!]| [a-z]{1,2}\\d)|(ie)\\b)');
/** After a number or a label these would be words, or would speak of the total. */
const NOT_LATE = here(' ?[!pmsc]');
const NO_MODIFIER = here('[-+*/)<>]');
const WAYS = { '!!': 'compound', '!!p': 'compound', ra: 'once' } as const;

/** Dice Maiden's `t7` and `f1`, which may stand anywhere among the modifiers. */
type Mark = { readonly kind: 'success' | 'failure'; readonly when: Condition };

export function readRank(scanner: Scanner): Rank | undefined {
  const match = scanner.take(RANK);
  if (!match) return undefined;
  const keeps = (match[1] ?? match[4])?.toLowerCase() === 'k';
  const count = Number(match[3] ?? match[5] ?? 1);
  if (match[4] && keeps)
    scanner.notes.push(`k${count} keeps the highest ${count}, as in Roll20; to keep each ${count} write k=${count}.`);
  if (match[4] && !keeps)
    scanner.notes.push(`d${count} drops the lowest ${count}, as in Roll20; to add a die write +d${count}.`);
  return { kind: 'rank', keeps, highest: match[2] ? match[2].toLowerCase() === 'h' : keeps, count };
}

function readConditional(scanner: Scanner, pool: Pool): Modifier | undefined {
  const start = scanner.at;
  const match = scanner.take(CONDITIONAL);
  if (!match) return undefined;
  const name = (match[1] ?? '').toLowerCase();
  // In "3d6! 2 zombies" the number starts the comment.
  const isLoose = name[0] === '!' && match[4] === ' ';
  if (isLoose) scanner.at -= (match[5] ?? '').length + 1;
  const written = isLoose ? undefined : (match[3] ?? match[5]);
  const isRerolling = name[0] === 'r' && name !== 'ra';
  if (written === undefined && name[0] !== '!' && (match[0][0] === ' ' || name === 'p')) {
    scanner.at = start;
    return undefined;
  }
  if (name === 'k' && written === undefined) return { kind: 'rank', keeps: true, highest: true, count: 1 };
  const usual = isRerolling || name === 'cf' ? pool.low : pool.low + pool.sides - 1;
  const when: Condition = { is: comparisonOf(match[2] ?? '='), than: Number(written ?? usual) };
  scanner.noteStrictness(when.is, when.than);
  if (name === 'k' || name === 'p') return { kind: 'filter', keeps: name === 'k', when };
  if (name[0] === 'c') return { kind: 'highlight', when };
  if (name === 'r') {
    const maiden = when.is === '=' && when.than > 1 ? `, and Dice Maiden's r${when.than} is ro<=${when.than}` : '';
    scanner.notes.push(`r rerolls as often as it takes, as in Roll20; ro rerolls once${maiden}.`);
  }
  if (name === 'e') scanner.notes.push(explodesAgain(when, usual));
  if (isRerolling) return { kind: 'reroll', once: name === 'ro', when: [when] };
  if (name[0] === '!' && match[2]) {
    const test = `${when.is}${when.than}`;
    scanner.notes.push(
      `${name}${test} says which dice explode; to test the result write {${pool.text}${name}}${test}.`,
    );
  }
  return { kind: 'explode', way: WAYS[name as keyof typeof WAYS] ?? 'add', less: name.endsWith('p') ? 1 : 0, when };
}

function explodesAgain({ is, than }: Condition, highest: number): string {
  const orMore = is === '=' && than < highest ? ` Only a ${than} explodes; for ${than} or more write ie${than}.` : '';
  return `e explodes as often as it comes up, as in Avrae; in Dice Maiden it does so once.${orMore}`;
}

function readMaiden(scanner: Scanner, { low, sides }: Pool): Modifier | Mark | undefined {
  const match = scanner.take(MAIDEN);
  if (!match) return undefined;
  const name = (match[1] ?? match[3] ?? match[4] ?? '').toLowerCase();
  const than = Number(match[2] ?? low + sides - 1);
  const when: Condition = { is: ['tl', 'f', 'ir'].includes(name) ? '<=' : '>=', than };
  if (name === 'f') return { kind: 'failure', when };
  if (name[0] === 't') return { kind: 'success', when };
  if (name === 'e') scanner.notes.push(explodesAgain(when, than));
  if (name.endsWith('e')) return { kind: 'explode', way: 'add', less: 0, when };
  return { kind: 'reroll', once: name === 'rg', when: [when] };
}

function readModifier(scanner: Scanner, pool: Pool): Modifier | Mark | undefined {
  if (scanner.sees(EXCLAMATION)) return undefined;
  const modifier = readRank(scanner) ?? readMaiden(scanner, pool) ?? readConditional(scanner, pool);
  if (modifier) return modifier;
  const [, bound, limit] = scanner.take(CLAMP) ?? [];
  if (bound?.toLowerCase() === 'mi') return { kind: 'clamp', least: Number(limit), most: Infinity };
  if (bound) return { kind: 'clamp', least: -Infinity, most: Number(limit) };
  const sort = scanner.take(SORT);
  return sort ? { kind: 'sort', falling: sort[1]?.toLowerCase() === 'd' } : undefined;
}

/** Whether every face meets one of the conditions. Only faces at or just past a named number can differ from the lowest. */
function isCertain({ low, sides }: Pool, conditions: readonly Condition[]): boolean {
  const faces = [low, ...conditions.flatMap(({ than }) => [than, than + 1])];
  return faces.every((face) => face < low || face >= low + sides || conditions.some((when) => meets(face, when)));
}

function check(pool: Pool): void {
  let most = pool.count;
  for (const modifier of pool.modifiers) {
    if (modifier.kind === 'reroll' && !modifier.once && isCertain(pool, modifier.when)) {
      throw new Refusal(`${pool.text} would reroll for ever: every face is rerolled.`);
    }
    if (modifier.kind === 'explode') {
      if (modifier.way !== 'once' && isCertain(pool, [modifier.when])) {
        throw new Refusal(`${pool.text} would explode for ever: every face explodes.`);
      }
      most = Infinity;
    }
    if (modifier.kind === 'rank') {
      most = keptBy(modifier, most).count;
      if (most === 0) throw new Refusal(`${pool.text} would drop every die. To add dice, put + between them.`);
    }
  }
}

function tally(scanner: Scanner, pool: Pool, marks: readonly Mark[]): void {
  const [successes, failures] = ['success', 'failure'].map((kind) => marks.filter((mark) => mark.kind === kind));
  const success = successes?.[0]?.when ?? pool.tally?.success;
  if (!success) throw new Refusal('f takes failures off a count of successes, so it needs a target, as in 5d10 t8 f1.');
  if ((successes?.length ?? 0) + (pool.tally ? 1 : 0) > 1 || (failures?.length ?? 0) > 1)
    throw new Refusal('Dice can have one target and one failure number, as in 5d10 t8 f1.');
  pool.tally = { success, failure: failures?.[0]?.when };
  scanner.notes.push(`Each die of ${success.than} or ${success.is[0] === '<' ? 'less' : 'more'} is a success.`);
}

/** A word that only starts like a modifier ("d20 door", "d20 k9 unit") is left for the comment, and "d20 d6" is two rolls. */
function readNotation(scanner: Scanner, pool: Pool, isLate: boolean): void {
  const start = scanner.at;
  const read: (Modifier | Mark)[] = [];
  let word: { back: () => void; kept: number } | undefined;
  while (!scanner.isAtEnd && !scanner.sees(NO_MODIFIER)) {
    if (scanner.text[scanner.at] === ' ') {
      if (isLate && scanner.sees(NOT_LATE)) break;
      word = { back: scanner.bookmark(), kept: read.length };
    }
    const modifier = readModifier(scanner, pool);
    const isWord = modifier
      ? modifier.kind === 'rank' &&
        (modifier.keeps
          ? modifier.count > pool.count && read.length === 0
          : modifier.count >= pool.count && (modifier.count > 1 || read.length > (word?.kept ?? 0)))
      : scanner.sees(WORD_GOES_ON);
    if (isWord && word) {
      word.back();
      read.length = word.kept;
      break;
    }
    if (!modifier) break;
    read.push(modifier);
  }
  if (read.length === 0) return;
  const marks: Mark[] = [];
  for (const modifier of read) {
    if (isMark(modifier)) marks.push(modifier);
    else add(scanner, pool, modifier);
  }
  if (marks.length > 0) tally(scanner, pool, marks);
  pool.text += scanner.since(start);
  check(pool);
}

const isMark = (read: Modifier | Mark): read is Mark => read.kind === 'success' || read.kind === 'failure';

function add(scanner: Scanner, pool: Pool, modifier: Modifier): void {
  const last = pool.modifiers.at(-1);
  if (modifier.kind === 'reroll' && last?.kind === 'reroll' && last.once === modifier.once) {
    pool.modifiers.splice(-1, 1, { ...last, when: [...last.when, ...modifier.when] });
  } else pool.modifiers.push(modifier);
  if (last?.kind === 'rank' && (modifier.kind === 'reroll' || modifier.kind === 'explode')) {
    scanner.notes.push('Modifiers act in the order written, so dice were dropped first.');
  }
}

/** Reads what follows `NdS`, in notation or in words. It is late where a number or a label has come between. */
export function readModifiers(scanner: Scanner, pool: Pool, isLate = false): void {
  readNotation(scanner, pool, isLate);
  const phrase = !scanner.isAtEnd && !scanner.sees(NO_MODIFIER) && readPhrase(scanner, pool.count);
  if (!phrase) return;
  readNotation(new Scanner(phrase), pool, false);
  readModifiers(scanner, pool, isLate);
}
