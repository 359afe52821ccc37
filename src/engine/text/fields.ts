// Checking the fields of a file that a person wrote.
import { z } from 'zod';
import { lowest } from '../lists.js';
import { eitherOf, listed } from './report.js';
import { didYouMean, sameWord } from './spelling.js';
import { folded, shortened } from './typed-text.js';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));
/** One slip can hide another inside it, as far as fields nest. */
const MOST_PASSES = 8;

const UNFIT = 'That is not a value that it can have';

function bound(word: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `It can have ${word} ${limit} characters`;
  return origin === 'array' ? `Give ${word} ${limit} of them` : `It must be ${word} ${limit}`;
}

/** The keys that a set of fields may have. */
const keysOf = ({ inst }: { inst?: unknown }): string[] => (inst instanceof z.ZodObject ? Object.keys(inst.shape) : []);

function unknownFields(issue: z.core.$ZodRawIssue<z.core.$ZodIssueUnrecognizedKeys>): string {
  const named = `No field is called ${listed(issue.keys.slice(0, 4).map((key) => `"${shortened(key, 40)}"`))}`;
  const advice = didYouMean(issue.keys[0], keysOf(issue));
  return advice ? `${named}. ${advice}` : named;
}

/** In place of zod's own messages, wherever a schema gives none. */
export const plainly: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined && issue.code !== 'custom') return 'It is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `It must be ${KINDS[issue.expected] ?? 'a set of named fields'}`;
    case 'invalid_value':
      return didYouMean(issue.input, issue.values.map(String)) ?? `Use ${eitherOf(issue.values.map(String))}`;
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
    case 'unrecognized_keys':
      return unknownFields(issue);
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return UNFIT;
  }
};

/** What a value plainly stands for: "Suburb" for `suburb`, "24" for 24, 1984 for "1984", or one thing for a list of it. */
function meaningOf(issue: z.core.$ZodIssue, written: unknown): unknown {
  if (written === undefined || written === null) return undefined;
  if (issue.code === 'invalid_type' && issue.expected === 'array') return [written];
  if (issue.code === 'invalid_type' && issue.expected === 'string' && typeof written === 'number') return `${written}`;
  if (typeof written !== 'string') return undefined;
  if (issue.code === 'invalid_value') return issue.values.find((value) => folded(String(value)) === folded(written));
  if (issue.code === 'invalid_format' && /^[\w -]+$/.test(written)) return written.toLowerCase().replace(/[ _]+/g, '-');
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'boolean') return TRUTHS.get(written.toLowerCase());
  return ['number', 'int'].includes(issue.expected) && /^[+-]?\d+(\.\d+)?$/.test(written) ? Number(written) : undefined;
}

/** Where a field can take several forms, the mistakes in the form that was most nearly written. */
function nearest(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== 'invalid_union' || issue.message !== UNFIT) return issue;
    const distance = (form: z.core.$ZodIssue[]) => form.length + (form.some(({ path }) => path.length === 0) ? 100 : 0);
    const form = lowest(issue.errors, distance);
    return form ? nearest(form).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) : issue;
  });
}

type Holder = Record<PropertyKey, unknown>;
const at = (data: unknown, path: readonly PropertyKey[]) =>
  path.reduce((outer, key) => (Object.hasOwn(Object(outer), key) ? (outer as Holder)[key] : undefined), data);

/** Puts right what has only one meaning, and says whether there was any such thing. */
function mend(data: unknown, issue: z.core.$ZodIssue, known: WeakMap<object, string[]>): boolean {
  const written = at(data, issue.path);
  if (issue.code === 'invalid_union')
    return issue.errors.flat().some((inner) => mend(data, { ...inner, path: [...issue.path, ...inner.path] }, known));
  if (issue.code === 'unrecognized_keys') {
    const fields = Object(written) as Holder;
    const respelt = issue.keys.flatMap((key) => {
      const meant = Object.hasOwn(fields, key) && sameWord(key, known.get(fields) ?? []);
      return meant && meant !== key ? [[key, meant] as const] : [];
    });
    for (const [key, meant] of respelt) {
      fields[meant] = fields[key];
      delete fields[key];
    }
    return respelt.length > 0;
  }
  const [holder, key] = [at(data, issue.path.slice(0, -1)) as Holder, issue.path.at(-1)];
  if (key === undefined) return false;
  // A key with nothing after it is one that was left out.
  if (written === null && typeof key === 'string' && Object.keys(holder).length > 1) return delete holder[key];
  const meant = typeof key === 'number' && typeof written === 'object' ? undefined : meaningOf(issue, written);
  if (meant === undefined || meant === written) return false;
  holder[key] = meant;
  return true;
}

/** Checks data against a schema, after putting right in it any key or value that has only one meaning. */
export function checkFields<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  const known = new WeakMap<object, string[]>();
  const error: z.core.$ZodErrorMap = (issue) => {
    const fields = issue.input as object;
    if (issue.code === 'unrecognized_keys') known.set(fields, [...(known.get(fields) ?? []), ...keysOf(issue)]);
    return plainly(issue);
  };
  for (let pass = 1; ; pass++) {
    const result = schema.safeParse(data, { error });
    if (result.success) return result;
    const issues = nearest(result.error.issues);
    if (pass === MOST_PASSES || issues.filter((issue) => mend(data, issue, known)).length === 0)
      return { success: false, error: new z.ZodError(issues) as z.ZodError<T> };
  }
}
