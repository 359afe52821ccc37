import { Refusal } from '../engine/refusal.js';
import { listed } from '../engine/text/report.js';
import { readModifiers, readRank } from './modifiers.js';
import { couldChange, EDGE_WORD, edgesIn } from './prose.js';
import { COMPARISON, comparisonOf, here, Scanner } from './scanner.js';
import { type FUNCTIONS, type Group, keptBy, type Operator, type Pool, ROLL_LIMITS, type Term } from './syntax.js';
import { constantOf } from './throw.js';

const EDGE = here(`(?:,? ?(?:with |at |w/ ?)?${EDGE_WORD}| ?[([](?:with |at |w/ ?)?${EDGE_WORD}[)\\]])`);
const DICE = here(' ?(?:(\\d+) ?)?d(?: ?(\\d+|%)|(f)(?![a-z]{3})| (f)\\b)');
const NUMBER = here(' ?(\\d+(?:\\.\\d+)?|\\.\\d+)');
const OPENING = here(' ?(?:(floor|ceil|round|abs) ?)?([({])');
const CLOSING = here(' ?[)}]');
const COMMA = here(' ?,');
const NAME = /\s?(?:@\{?)?(\p{L}[\p{L}_]*)\}?/uy;
const LABEL = here(' ?\\[([^\\]]*)\\]');
const SIGN = here(' ?([-+])');
const COMPARE = here(` ?(!=|${COMPARISON})`);
const TARGET = here(` ?(${COMPARISON}) ?(-?\\d+)(?![\\d.]| ?d[\\d%f])(?: ?f ?(${COMPARISON})? ?(-?\\d+))?`);
const LEVELS = [
  here(' ?([-+]|(?:plus|minus)(?![a-z]))'),
  here(' ?(\\*(?!\\*)|//|[/%×÷]|(?:x|times|(?:multiplied|divided) by)(?= ?(?:[\\d(]|d\\d)))'),
  here(' ?(\\*\\*|\\^)'),
];
const SPELLINGS: Record<string, Operator> = {
  plus: '+',
  minus: '-',
  x: '*',
  '×': '*',
  times: '*',
  'multiplied by': '*',
  '÷': '/',
  'divided by': '/',
  '**': '^',
};
const WORD = "(?!d[\\d%]|(?:plus|minus|times|x)\\b|x\\d)\\p{L}(?:[\\p{L}\\p{M}\\d'’]|-(?=\\p{L}))*";
const WORDS = `(?: (${WORD}(?: ${WORD}){0,5}?)| ?\\((${WORD}(?: ${WORD}){0,5})\\))`;
const OPERAND = ' ?(?:\\d+(?!\\d|st\\b|nd\\b|rd\\b|th\\b)|d[\\d%]|\\(\\d)';
/** Words between two terms. A dash with no space before it may belong to a name, such as AK-47. */
const INNER_LABEL = new RegExp(
  `${WORDS}[,:]?(?=(?: ?(?:[+*×÷≤≥]|[<>]=)|(?<=\\))-| (?:-|x|[<>] |times|(?:multiplied|divided) by))${OPERAND}| ?/ ?\\d+(?![\\dd/])| (?:plus|minus)\\b| ?\\+ ?\\p{L}|\\))`,
  'iuy',
);
const LAST_LABEL = new RegExp(`${WORDS}(?=\\.?$| ?[,;#]| (?:and |then )?\\d*d\\d)`, 'iuy');
/** A number and then Dice Maiden's drop, as in "2d12+4 d1", or else dice with a space in them. */
const SPLIT_DICE = here('( ?)(\\d+) d(\\d+)');
const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];
/** After a space, signs that lead to no number: "- sneaking", "*ducks*", "<@123>", "- 2nd try". */
const PROSE = here(' (?:(?:-+ |--+|[*/^%]+ ?|[-=]+> ?)(?=[^\\d\\s(){.+*/-]|\\d+(?:st|nd|rd|th)\\b)|[<>=]+(?=[@#:]))');

/** Reads an expression from left to right, and stops where the comment starts. */
export class Parser extends Scanner {
  readonly pools: Pool[] = [];
  readonly edges = new Set<string>();
  usesStat = false;
  private hasLabels = false;
  private depth = 0;
  private startsSum = true;

  constructor(
    text: string,
    private readonly stats: Readonly<Record<string, number>>,
  ) {
    super(text);
  }

  expression(): Term {
    this.startsSum = true;
    const left = this.arithmetic(0);
    const sign = this.isAtEnd || this.isAtProse() ? undefined : this.take(COMPARE)?.[1];
    if (!sign) return left;
    const start = this.at;
    const right = this.arithmetic(0);
    this.noteStrictness(comparisonOf(sign), this.since(start).slice(0, 20));
    if (left.kind === 'pool' && !left.tally && mostKept(left) > 1)
      this.notes.push(`The total of ${left.text} was tested, not each die.`);
    return { kind: 'test', is: comparisonOf(sign), left, right };
  }

  statNamed(name = ''): number | undefined {
    return Object.entries(this.stats).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  }

  private isAtProse(): boolean {
    const start = this.at;
    if (this.text[start] !== ' ') return false;
    const isProse =
      this.take(PROSE) !== null &&
      !this.sees(DICE) &&
      !this.sees(OPENING) &&
      this.statNamed(this.take(NAME)?.[1]) === undefined;
    this.at = start;
    return isProse;
  }

  private arithmetic(level: number): Term {
    const pattern = LEVELS[level];
    if (!pattern) return this.labelled();
    const sign = level === 2 && this.take(SIGN)?.[1];
    if (sign) {
      const term = this.nested(() => this.arithmetic(level));
      return sign === '-' ? { kind: 'call', name: '-', term } : term;
    }
    let left = this.arithmetic(level + 1);
    while (!this.isAtEnd && this.sees(pattern) && !this.isAtProse()) {
      const written = this.take(pattern)?.[1]?.toLowerCase() ?? '';
      const operator = SPELLINGS[written] ?? (written as Operator);
      if (written === 'x' || (left.kind === 'number' && this.pools.length === 0 && ['×', 'times'].includes(written)))
        this.notes.push(`${written} multiplies here; to repeat a roll, start with the count: 6x 3d6.`);
      const right = level === 2 ? this.nested(() => this.arithmetic(level)) : this.arithmetic(level + 1);
      left = { kind: 'arithmetic', operator, left, right };
    }
    return left;
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > ROLL_LIMITS.nesting) throw new Refusal(`A roll can nest ${ROLL_LIMITS.nesting} deep at most.`);
    const value = read();
    this.depth--;
    return value;
  }

  private labelled(): Term {
    const atom = this.atom();
    let term = atom;
    while (!this.isAtEnd) {
      if (this.takeEdge() || this.takeLateModifiers(atom)) continue;
      const label = this.bracketedLabel() ?? this.looseLabel();
      if (label === undefined) break;
      term = { kind: 'label', term, label };
    }
    return term;
  }

  private bracketedLabel(): string | undefined {
    const label = this.take(LABEL)?.[1]?.trim();
    if (label && /^[-+*/] ?[\dd]+$/i.test(label)) throw couldChange(label, '1d20+5[bonus]');
    return label;
  }

  /** The last term's words are a label only if an earlier term's were, and otherwise a comment. */
  private looseLabel(): string | undefined {
    const match = this.take(INNER_LABEL) ?? (this.hasLabels && this.take(LAST_LABEL));
    if (!match) return undefined;
    this.hasLabels = true;
    const label = match[1] ?? match[2] ?? '';
    this.heed(label);
    return label;
  }

  /** In "2d12+4 d1" and "4d6 [stats] drop lowest" there is no doubt which dice are meant. */
  private takeLateModifiers(atom: Term): boolean {
    const pool = atom.kind === 'pool' ? atom : this.pools.length === 1 && this.pools[0];
    const start = this.at;
    if (pool && ' ,'.includes(this.text[start] as string)) readModifiers(this, pool, true);
    return this.at > start;
  }

  /** Obeys or refuses whatever in a label or comment could change the roll. */
  heed(prose: string): void {
    for (const word of edgesIn(prose, this.pools)) {
      this.edges.add(word.slice(0, 3).toLowerCase());
      this.notes.push(`"${word}" rolls the die twice; to make it a comment, put # before it.`);
    }
  }

  takeEdge(): boolean {
    const match = this.take(EDGE);
    const word = match?.[1] ?? match?.[2];
    if (word) this.edges.add(word.slice(0, 3).toLowerCase());
    return word !== undefined;
  }

  private isAtNumberAndDrop(): boolean {
    const start = this.at;
    const [found, gap, number, written] = this.take(SPLIT_DICE) ?? [];
    this.at = start;
    if (!found) return false;
    const sides = Number(written);
    const mayDrop = sides === 1 || this.pools.some(({ count }) => count > sides);
    if (!USUAL_DICE.includes(sides)) return mayDrop;
    if (gap && !mayDrop) return false;
    throw new Refusal(
      `"${found.trim()}" can be read in two ways. Write ${number}d${sides} for dice, dl${sides} to drop some, or ; before another roll.`,
    );
  }

  private atom(): Term {
    const mayTally = this.startsSum;
    this.startsSum = false;
    const dice = !(this.pools.length > 0 && this.isAtNumberAndDrop()) && this.take(DICE);
    if (dice) return this.tallied(this.pool(dice), mayTally);
    const number = this.take(NUMBER)?.[1];
    if (number) return { kind: 'number', value: Number(number), text: number };
    if (this.takeEdge()) return this.d20();
    const opening = this.take(OPENING);
    if (opening) return this.brackets(opening[1]?.toLowerCase() ?? '', opening[2] === '{', mayTally);
    const start = this.at;
    const name = this.take(NAME)?.[1];
    const value = this.statNamed(name);
    if (name && value !== undefined) {
      this.usesStat = true;
      return { kind: 'number', value, text: `${name.toLowerCase()} ${value}` };
    }
    this.at = start;
    const known = Object.keys(this.stats);
    if (!name || name.length < 3) throw this.unreadable('dice or a number');
    const hint =
      known.length > 0
        ? `The stats are ${listed(known)}.`
        : 'Write numbers in digits, and a comment after the dice: 1d20+2 door check.';
    throw new Refusal(`"${name.slice(0, 30)}" is neither dice nor a stat here. ${hint}`);
  }

  d20(): Pool {
    const pool: Pool = { kind: 'pool', text: '1d20', count: 1, sides: 20, low: 1, modifiers: [] };
    this.pools.push(pool);
    return pool;
  }

  private pool({ 1: written, 2: faces }: RegExpExecArray, computed?: number): Pool {
    const count = computed ?? Number(written ?? 1);
    const sides = faces === undefined ? 3 : faces === '%' ? 100 : Number(faces);
    if (sides < 1 || sides > ROLL_LIMITS.sides) throw new Refusal('A die has from 1 to 1,000,000 sides.');
    if (!Number.isInteger(count) || count < 0) throw new Refusal(`${count} is not a whole number of dice.`);
    const pool: Pool = {
      kind: 'pool',
      text: `${count}d${faces ?? 'F'}`,
      count,
      sides,
      low: faces ? 1 : -1,
      modifiers: [],
    };
    readModifiers(this, pool);
    this.pools.push(pool);
    return pool;
  }

  private brackets(name: string, isBrace: boolean, mayTally: boolean): Term {
    const items = this.nested(() => {
      const terms = [this.expression()];
      while (this.take(COMMA)) terms.push(this.expression());
      return terms;
    });
    if (!this.take(CLOSING)) throw this.unreadable('a closing bracket');
    const [term] = items as [Term];
    if (items.length > 1) {
      if (name) throw new Refusal(`${name}() takes one value.`);
      const start = this.at;
      const rank = this.text[start] === ' ' && !/^ [kdp][hl]?\d/i.test(this.rest) ? undefined : readRank(this);
      const group: Group = { kind: 'group', items, rank, suffix: this.since(start) };
      return isBrace ? this.tallied(group, mayTally) : group;
    }
    if (isBrace && !name && term.kind === 'pool' && !term.tally) {
      readModifiers(this, term);
      return this.tallied(term, mayTally);
    }
    const call: Term = { kind: 'call', name: name as keyof typeof FUNCTIONS, term };
    const dice = /^d/i.test(this.rest) && this.take(DICE);
    return dice ? this.tallied(this.pool(dice, constantOf(call)), mayTally) : call;
  }

  /** `10d6>=4` counts dice. `2d6>=7`, which no one die could decide, and `1d4+2d6>=4` test the total. */
  private tallied<Counted extends Pool | Group>(counted: Counted, mayTally: boolean): Counted {
    const start = this.at;
    const match = mayTally && !counted.tally && !this.isAtEnd && this.take(TARGET);
    if (!match) return counted;
    const [, sign = '', target, failSign, failTarget] = match;
    const success = { is: comparisonOf(sign), than: Number(target) };
    const failure = failTarget ? { is: comparisonOf(failSign ?? '='), than: Number(failTarget) } : undefined;
    const isOnOneDie =
      counted.kind === 'group' ||
      success.than < counted.low + counted.sides ||
      counted.modifiers.some((modifier) => modifier.kind === 'explode' && modifier.way === 'compound');
    if (!failure && (mostKept(counted) === 1 || !isOnOneDie)) {
      this.at = start;
      return counted;
    }
    const written = this.since(start);
    counted.tally = { success, failure };
    if (counted.kind === 'group') counted.suffix += written;
    else {
      this.notes.push(
        `Each die was tested, as in Roll20; to test the total write (${counted.text})${success.is}${target}.`,
      );
      counted.text += written;
    }
    this.noteStrictness(success.is, success.than);
    if (failure) this.noteStrictness(failure.is, failure.than);
    this.startsSum = true;
    return counted;
  }
}

function mostKept(counted: Pool | Group): number {
  const [count, modifiers] =
    counted.kind === 'pool' ? [counted.count, counted.modifiers] : [counted.items.length, [counted.rank]];
  return modifiers.reduce((left, modifier) => (modifier?.kind === 'rank' ? keptBy(modifier, left).count : left), count);
}
