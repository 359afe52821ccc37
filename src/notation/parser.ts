import { Refusal } from '../engine/refusal.js';
import { listed } from '../engine/text/report.js';
import { readModifiers, readRank } from './modifiers.js';
import { COMPARISON, comparisonOf, here, Scanner } from './scanner.js';
import { type FUNCTIONS, type Group, keptBy, type Operator, type Pool, ROLL_LIMITS, type Term } from './syntax.js';
import { constantOf } from './throw.js';

export const EDGE_WORD = '(adv(?:antage)?|dis(?:adv(?:antage)?)?)\\b';
const EDGE = here(` ?${EDGE_WORD}`);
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
const LEVELS = [SIGN, here(' ?(\\*(?!\\*)|//|[/%×÷]|x(?= ?[\\d(]))'), here(' ?(\\*\\*|\\^)')];
const SPELLINGS: Record<string, Operator> = { x: '*', X: '*', '×': '*', '÷': '/', '**': '^' };
/** After a space, signs that lead to no number: "- sneaking", "*ducks*", "<@123>", "- 2nd try". */
const PROSE = here(' (?:(?:-+ |--+|[*/^%]+ ?|[-=]+> ?)(?=[^\\d\\s(){.+*/-]|\\d+(?:st|nd|rd|th)\\b)|[<>=]+(?=[@#:]))');

/** Reads an expression from left to right, and stops where the comment starts. */
export class Parser extends Scanner {
  readonly pools: Pool[] = [];
  readonly edges = new Set<string>();
  usesStat = false;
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
      const written = this.take(pattern)?.[1] ?? '';
      const operator = SPELLINGS[written] ?? (written as Operator);
      if (written.toLowerCase() === 'x')
        this.notes.push('x after dice multiplies; to repeat a roll, start with the count: 6x 3d6.');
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
    let term = this.atom();
    while (!this.isAtEnd) {
      const label = this.take(LABEL)?.[1];
      if (label !== undefined) term = { kind: 'label', term, label: label.trim() };
      else if (!this.takeEdge()) break;
    }
    return term;
  }

  takeEdge(): boolean {
    const word = this.take(EDGE)?.[1];
    if (word) this.edges.add(word.slice(0, 3).toLowerCase());
    return word !== undefined;
  }

  private atom(): Term {
    const mayTally = this.startsSum;
    this.startsSum = false;
    const dice = this.take(DICE);
    if (dice) return this.tallied(this.pool(dice), mayTally);
    const number = this.take(NUMBER)?.[1];
    if (number) return { kind: 'number', value: Number(number), text: number };
    const opening = this.take(OPENING);
    if (opening) return this.brackets(opening[1]?.toLowerCase() ?? '', opening[2] === '{', mayTally);
    if (this.takeEdge()) return this.d20();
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
    const hint = known.length > 0 ? `Yours are ${listed(known)}.` : 'A comment goes after the dice: 1d20+2 door check.';
    throw new Refusal(`"${name.slice(0, 30)}" is neither dice nor a stat of yours. ${hint}`);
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
    const match = mayTally && !this.isAtEnd && this.take(TARGET);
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
