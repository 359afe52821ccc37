import { Refusal } from '../engine/refusal.js';
import { shortened } from '../engine/text/typed-text.js';
import type { Comparison } from './syntax.js';

const SPELLINGS: Record<string, Comparison> = {
  '==': '=',
  '=<': '<=',
  '=>': '>=',
  '≤': '<=',
  '≥': '>=',
  '<>': '!=',
  '≠': '!=',
};

export const COMPARISON = '<=|>=|=<|=>|==|<>|[<>=≤≥≠]';
export const comparisonOf = (sign: string): Comparison => SPELLINGS[sign] ?? (sign as Comparison);

/** A pattern that matches just where the scanner stands, in any case. */
export const here = (source: string): RegExp => new RegExp(source, 'iy');

/** A place in the text of a roll, and the notes made on the way there. */
export class Scanner {
  at = 0;
  readonly notes: string[] = [];

  constructor(readonly text: string) {}

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Most rolls are short, so asking this first spares most of the patterns that would be tried. */
  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** What was read since `start`, without spaces. */
  since(start: number): string {
    return this.text.slice(start, this.at).replaceAll(' ', '').toLowerCase();
  }

  /** Returns a function that goes back to this place. */
  bookmark(): () => void {
    const [at, noted] = [this.at, this.notes.length];
    return () => {
      this.at = at;
      this.notes.length = noted;
    };
  }

  noteStrictness(is: Comparison, than: number | string): void {
    if (is === '<' || is === '>') {
      this.notes.push(`${is}${than} leaves out ${than} itself, as in Avrae; for Roll20's meaning write ${is}=${than}.`);
    }
  }

  unreadable(expected: string): Refusal {
    const rest = this.rest.trim();
    const place = rest ? `at "${shortened(rest, 20)}"` : 'at the end';
    return new Refusal(`Expected ${expected} ${place}. Rolls look like 2d6+3, 4d6kh3 or 1d20<=12.`);
  }
}
