export const ROLL_LIMITS = {
  characters: 1_000,
  nesting: 20,
  /** Results in one line, over all its rolls. */
  repeats: 50,
  sides: 1_000_000,
  /** Dice written, over all repeats. */
  dice: 1_000,
  /** Dice thrown, with rerolls and explosions. */
  throws: 10_000,
  magnitude: 1e15,
} as const;

export const COMPARISONS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
  '=': (a: number, b: number) => a === b,
  '!=': (a: number, b: number) => a !== b,
};
export type Comparison = keyof typeof COMPARISONS;

/** Takes off the error of binary fractions, so that 0.1 * 30 is 3. */
const tidy = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

export const OPERATORS = {
  '+': (a: number, b: number) => tidy(a + b),
  '-': (a: number, b: number) => tidy(a - b),
  '*': (a: number, b: number) => tidy(a * b),
  '/': (a: number, b: number) => a / b,
  '//': (a: number, b: number) => Math.floor(a / b),
  '%': (a: number, b: number) => a - b * Math.floor(a / b),
  '^': (a: number, b: number) => a ** b,
};
export type Operator = keyof typeof OPERATORS;

export const FUNCTIONS = {
  '-': (value: number) => 0 - value,
  '': (value: number) => value,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
};

export interface Condition {
  readonly is: Comparison;
  readonly than: number;
}

export const meets = (value: number, { is, than }: Condition): boolean => COMPARISONS[is](value, than);

/** Keeps or drops so many of the highest or lowest. */
export interface Rank {
  readonly kind: 'rank';
  readonly keeps: boolean;
  readonly highest: boolean;
  readonly count: number;
}

export type Modifier =
  | Rank
  | { readonly kind: 'filter'; readonly keeps: boolean; readonly when: Condition }
  | { readonly kind: 'reroll'; readonly once: boolean; readonly when: readonly Condition[] }
  | {
      readonly kind: 'explode';
      readonly way: 'add' | 'compound' | 'once';
      /** Taken off each extra die. */
      readonly less: 0 | 1;
      readonly when: Condition;
    }
  | { readonly kind: 'clamp'; readonly least: number; readonly most: number }
  | { readonly kind: 'sort'; readonly falling: boolean }
  | { readonly kind: 'highlight'; readonly when: Condition };

/** Counts successes, less failures, in place of a sum. */
export interface Tally {
  readonly success: Condition;
  readonly failure?: Condition;
}

export interface Pool {
  readonly kind: 'pool';
  text: string;
  count: number;
  readonly sides: number;
  /** The lowest face: 1, or -1 on a Fate die. */
  readonly low: number;
  readonly modifiers: Modifier[];
  tally?: Tally;
}

export interface Group {
  readonly kind: 'group';
  readonly items: readonly Term[];
  suffix: string;
  rank?: Rank;
  tally?: Tally;
}

export type Term =
  | Pool
  | Group
  | { readonly kind: 'number'; readonly value: number; readonly text: string }
  | { readonly kind: 'label'; readonly term: Term; readonly label: string }
  | { readonly kind: 'call'; readonly name: keyof typeof FUNCTIONS; readonly term: Term }
  | { readonly kind: 'arithmetic'; readonly operator: Operator; readonly left: Term; readonly right: Term }
  | { readonly kind: 'test'; readonly is: Comparison; readonly left: Term; readonly right: Term };

export interface Roll {
  readonly term: Term;
  readonly repeats: number;
  readonly comment: string;
  /** How spellings that bots disagree on were read. */
  readonly notes: readonly string[];
}

export const scoreOf = (value: number, tally?: Tally): number =>
  tally ? +meets(value, tally.success) - +(tally.failure !== undefined && meets(value, tally.failure)) : value;

/** How many of `count` are left by a rank, and from which end. */
export function keptBy(rank: Rank, count: number): { count: number; highest: boolean } {
  const named = Math.min(rank.count, count);
  return { count: rank.keeps ? named : count - named, highest: rank.highest === rank.keeps };
}
