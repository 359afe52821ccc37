export type Row = Comparison | Growth;

/** A ratio above 1 means that we are better. */
interface Comparison {
  readonly name: string;
  readonly ours: number;
  readonly baseline: number;
  readonly unit: string;
  readonly ratio: number;
}

/** One job at two sizes. It has no rival, so it has no ratio. */
interface Growth {
  readonly name: string;
  readonly usual: number;
  readonly large: number;
  readonly unit: 'ms';
  readonly growth: number;
}

/** The jobs that were timed at both sizes, the slowest first. */
export const growthsOf = (usual: ReadonlyMap<string, number>, large: ReadonlyMap<string, number>): Growth[] =>
  [...large]
    .toSorted(([, a], [, b]) => b - a)
    .flatMap(([name, ms]) => {
      const before = usual.get(name);
      return before === undefined ? [] : { name, usual: before, large: ms, unit: 'ms', growth: ms / before };
    });

/** For a measure where less is better. */
export const rowOf = (name: string, ours: number, baseline: number, unit: string): Comparison => ({
  name,
  ours,
  baseline,
  unit,
  ratio: baseline / ours,
});

export function percentile(values: readonly number[], fraction: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] ?? Number.NaN
  );
}
