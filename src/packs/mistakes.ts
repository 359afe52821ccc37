// Says where in a file each mistake lies.
import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { z } from 'zod';
import { Refusal } from '../engine/refusal.js';
import { folded, tidied } from '../engine/text/typed-text.js';
import type { Mistake, Path } from '../kit/missions/check.js';
import { SAYS } from './wording.js';

const MOST_NAMED = 4;
/** Past so many, no more are looked for. */
const MOST_FOUND = 50;
const LONGEST = 400;

export interface Problem {
  /** Such as `missions.chemist.events[0]`. It is empty for the file as a whole. */
  readonly path: string;
  readonly line: number | undefined;
  readonly message: string;
}

export const inWords = ({ path, line, message }: Problem): string => SAYS.fault(path, line, message);

/** Its message names the first few. */
export class Mistakes extends Refusal {
  constructor(readonly problems: readonly Problem[]) {
    super(SAYS.mistakes(problems.slice(0, MOST_NAMED).map(inWords), problems.length, MOST_FOUND));
  }
}

/** A file that cannot be read at all. */
export class Unreadable extends Refusal {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Makes every attempt, and throws one Refusal for the mistakes of them all. */
export function allAttempts<Item, Result>(items: readonly Item[], attempt: (item: Item) => Result): Result[] {
  const found = new Map<string, Problem>();
  const results = items.flatMap((item) => {
    if (found.size >= MOST_FOUND) return [];
    try {
      return [attempt(item)];
    } catch (error) {
      if (!(error instanceof Mistakes)) throw error;
      for (const problem of error.problems) found.set(inWords(problem), problem);
      return [];
    }
  });
  if (found.size > 0) throw new Mistakes([...found.values()]);
  return results;
}

/** An entry begins at its key, however that was spelt. */
function entryIn(node: unknown, step: PropertyKey): { start: unknown; value: unknown } | undefined {
  if (isSeq(node)) return { start: node.items[Number(step)], value: node.items[Number(step)] };
  // One thing may stand for a list of it.
  if (step === 0) return { start: node, value: node };
  const isWanted = (key: unknown) => isScalar(key) && folded(String(key.value)) === folded(String(step));
  const pair = isMap(node) ? node.items.find(({ key }) => isWanted(key)) : undefined;
  return pair && { start: pair.key, value: pair.value };
}

/** JSON is YAML too. Repeated keys are left to the caller, since the library compares every key with every other. */
export function parsedYaml(source: string) {
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, stringKeys: true, schema: 'core', resolveKnownTags: false };
  const document = parseDocument(source, { ...options, merge: true, uniqueKeys: false, logLevel: 'silent' });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;

  function lineOf(path: Path): number | undefined {
    let node: unknown = document.contents;
    let last: Node | undefined;
    for (const step of path) {
      const entry = entryIn(node, step);
      if (!isNode(entry?.start)) break;
      [last, node] = [entry.start, entry.value];
    }
    return last?.range && source.trim().includes('\n') ? lineAt(last.range[0]) : undefined;
  }

  const problemOf = ({ path, message, keys = [] }: Mistake & { keys?: readonly string[] }): Problem => ({
    path: tidied(z.core.toDotPath(path), LONGEST / 2),
    line: lineOf([...path, ...keys.slice(0, 1)]),
    message: tidied(message, LONGEST),
  });
  const refusal = (mistakes: readonly Mistake[]) => new Mistakes(mistakes.slice(0, MOST_FOUND).map(problemOf));
  return { document, lineAt, problemOf, refusal };
}
