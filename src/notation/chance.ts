import {
  COMPARISONS,
  FUNCTIONS,
  keptBy,
  type Modifier,
  meets,
  OPERATORS,
  type Pool,
  type Rank,
  scoreOf,
  type Term,
} from './syntax.js';

/** The chance of each value. */
export type Spread = ReadonlyMap<number, number>;

/** Steps of arithmetic allowed for one roll: a few tens of milliseconds. */
const BUDGET = 200_000;
/** A chain of explosions is followed until it is rarer than this. */
const NEGLIGIBLE = 1e-14;

class TooInvolved extends Error {}

const certain = (value: number): Spread => new Map([[value, 1]]);
const add = (spread: Map<number, number>, value: number, chance: number) =>
  spread.set(value, (spread.get(value) ?? 0) + chance);
const plus = (a: number, b: number) => a + b;

export function chanceThat(spread: Spread, holds: (value: number) => boolean): number {
  let chance = 0;
  for (const [value, share] of spread) if (holds(value)) chance += share;
  return chance;
}

class Reckoner {
  private spent = 0;

  private spend(steps: number): void {
    this.spent += steps;
    if (this.spent > BUDGET) throw new TooInvolved();
  }

  private combine(left: Spread, right: Spread, join: (a: number, b: number) => number): Spread {
    this.spend(left.size * right.size);
    const spread = new Map<number, number>();
    for (const [a, first] of left) for (const [b, second] of right) add(spread, join(a, b), first * second);
    return spread;
  }

  private map(spread: Spread, change: (value: number) => number): Spread {
    return this.combine(spread, certain(0), change);
  }

  private reroll(die: Spread, fresh: Spread, { when, once }: Modifier & { kind: 'reroll' }): Spread {
    this.spend((die.size + fresh.size) * when.length);
    const isRerolled = (value: number) => when.some((condition) => meets(value, condition));
    const weight = chanceThat(die, isRerolled) / (once ? 1 : 1 - chanceThat(fresh, isRerolled));
    const spread = new Map([...die].filter(([value]) => !isRerolled(value)));
    for (const [value, chance] of fresh) if (once || !isRerolled(value)) add(spread, value, chance * weight);
    return spread;
  }

  /** What one die and all that it sets off come to. */
  private explode(
    die: Spread,
    fresh: Spread,
    { less, when }: Modifier & { kind: 'explode' },
    score: (value: number) => number,
  ): Spread {
    const ended = new Map<number, number>();
    let going = certain(0);
    for (let depth = 0; chanceThat(going, () => true) > NEGLIGIBLE; depth++) {
      const faces = depth === 0 ? die : fresh;
      const next = new Map<number, number>();
      this.spend(going.size * faces.size);
      for (const [total, first] of going) {
        for (const [value, second] of faces)
          add(meets(value, when) ? next : ended, total + score(depth > 0 ? value - less : value), first * second);
      }
      going = next;
    }
    return ended;
  }

  /** Deals out the faces from the best down, tracking how many dice have shown one so far and what the kept ones score. */
  private ranked(die: Spread, dice: number, rank: Rank, score: (value: number) => number): Spread {
    const { count: kept, highest } = keptBy(rank, dice);
    const faces = [...die].sort(([a], [b]) => (highest ? b - a : a - b));
    const ended = new Map<number, number>();
    let totals: Spread[] = [certain(0)];
    let left = 1;
    for (const [index, [value, chance]] of faces.entries()) {
      const share = index === faces.length - 1 || chance >= left ? 1 : chance / left;
      left -= chance;
      const next = Array.from({ length: kept }, () => new Map<number, number>());
      for (const [placed, spread] of totals.entries()) {
        let [ways, fewer] = [1, 0];
        for (let showing = 0; placed + showing <= kept; showing++) {
          const rest = dice - placed - showing;
          const weight = placed + showing < kept ? ways * share ** showing * (1 - share) ** rest : 1 - fewer;
          this.spend(spread.size + 4);
          for (const [total, before] of spread)
            add(next[placed + showing] ?? ended, total + showing * score(value), before * weight);
          fewer += weight;
          ways *= rest / (showing + 1);
        }
      }
      totals = next;
    }
    return ended;
  }

  private pool({ count, sides, low, modifiers, tally }: Pool): Spread {
    this.spend(sides * 4);
    const fresh = new Map<number, number>();
    for (let face = low; face < low + sides; face++) fresh.set(face, 1 / sides);
    const steps = modifiers.filter(({ kind }) => kind !== 'sort' && kind !== 'highlight');
    const score = (value: number) => scoreOf(value, tally);
    let die: Spread = fresh;
    let scored: Spread | undefined;
    for (const [index, step] of steps.entries()) {
      if (step.kind === 'reroll') die = this.reroll(die, fresh, step);
      else if (step.kind === 'clamp') die = this.map(die, (value) => Math.min(step.most, Math.max(step.least, value)));
      else if (step.kind === 'explode' && step.way === 'compound')
        die = this.explode(die, fresh, step, (value) => value);
      // After the others the dice are no longer alike and independent, so nothing can follow them.
      else if (index < steps.length - 1) throw new TooInvolved();
      else if (step.kind === 'rank') return this.ranked(die, count, step, score);
      else if (step.kind === 'filter')
        scored = this.map(die, (value) => (meets(value, step.when) === step.keeps ? score(value) : 0));
      else if (step.kind === 'explode' && step.way !== 'once') scored = this.explode(die, fresh, step, score);
      else throw new TooInvolved();
    }
    scored ??= tally ? this.map(die, score) : die;
    let total = count > 0 ? scored : certain(0);
    for (let dice = 1; dice < count; dice++) total = this.combine(total, scored, plus);
    return total;
  }

  spreadOf(term: Term): Spread {
    switch (term.kind) {
      case 'pool':
        return this.pool(term);
      case 'number':
        return certain(term.value);
      case 'label':
        return this.spreadOf(term.term);
      case 'call':
        return this.map(this.spreadOf(term.term), FUNCTIONS[term.name]);
      case 'arithmetic':
        return this.combine(this.spreadOf(term.left), this.spreadOf(term.right), OPERATORS[term.operator]);
      case 'test':
        return this.combine(this.spreadOf(term.left), this.spreadOf(term.right), (a, b) => +COMPARISONS[term.is](a, b));
      case 'group': {
        const spreads = term.items.map((item) => this.spreadOf(item));
        const score = (spread: Spread) => this.map(spread, (value) => scoreOf(value, term.tally));
        if (!term.rank) return spreads.map(score).reduce((a, b) => this.combine(a, b, plus));
        const { count, highest } = keptBy(term.rank, spreads.length);
        if (count !== 1) throw new TooInvolved();
        return score(spreads.reduce((a, b) => this.combine(a, b, highest ? Math.max : Math.min)));
      }
    }
  }
}

/** The exact chance of each result, unless working it out would take too long. */
export function spreadOf(term: Term): Spread | undefined {
  try {
    return new Reckoner().spreadOf(term);
  } catch (error) {
    if (error instanceof TooInvolved) return undefined;
    throw error;
  }
}
