// Checking the fields of a file that a person wrote.
import { z } from 'zod';
import { lowest } from '../lists.js';
import { eitherOf, listed } from './report.js';
import { folded, shortened } from './typed-text.js';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

const UNFIT = 'That is not a value that it can have';

function bound(word: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `It can have ${word} ${limit} characters`;
  return origin === 'array' ? `Give ${word} ${limit} of them` : `It must be ${word} ${limit}`;
}

/** In place of zod's own messages, wherever a schema gives none. */
export const plainly: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined && issue.code !== 'custom') return 'It is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `It must be ${KINDS[issue.expected] ?? 'a set of named fields'}`;
    case 'invalid_value':
      return `Use ${eitherOf(issue.values.map(String))}`;
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
    case 'unrecognized_keys':
      return `No field is called ${listed(issue.keys.slice(0, 4).map((key) => `"${shortened(key, 40)}"`))}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return UNFIT;
  }
};

/** What a value plainly stands for: "Suburb" for `suburb`, or "24" for 24. */
function meaningOf(issue: z.core.$ZodIssue, written: unknown): unknown {
  if (typeof written !== 'string') return undefined;
  if (issue.code === 'invalid_value') return issue.values.find((value) => folded(String(value)) === folded(written));
  if (issue.code === 'invalid_format' && /^[\w -]+$/.test(written)) return written.toLowerCase();
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'boolean') return { true: true, yes: true, false: false, no: false }[written.toLowerCase()];
  return ['number', 'int'].includes(issue.expected) && /^-?\d+(\.\d+)?$/.test(written) ? Number(written) : undefined;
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

function attempt<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  const result = schema.safeParse(data, { error: plainly });
  return result.success
    ? result
    : { success: false, error: new z.ZodError(nearest(result.error.issues)) as z.ZodError<T> };
}

/** Checks data against a schema, after putting right in it any value that has only one meaning. */
export function checkFields<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  const result = attempt(schema, data);
  if (result.success) return result;
  for (const issue of result.error.issues) {
    type Holder = Record<PropertyKey, unknown> | undefined;
    const holder = issue.path.slice(0, -1).reduce((outer, key) => outer?.[key] as Holder, data as Holder);
    const key = issue.path.at(-1) ?? '';
    const meant = typeof holder === 'object' ? meaningOf(issue, holder?.[key]) : undefined;
    if (holder && meant !== undefined) holder[key] = meant;
  }
  return attempt(schema, data);
}
