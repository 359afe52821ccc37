import { z } from 'zod';
import { Refusal } from '../engine/refusal.js';
import { plainly } from '../engine/text/fields.js';

const PLAINLY = { error: plainly };

/** Like `z.array`, but stops at the first fault: collecting a large file's faults overflows the stack. */
export const listOf = <Item>(item: z.ZodType<Item>) =>
  z.array(z.unknown()).transform((list, context) => {
    const items: Item[] = [];
    for (const [index, input] of list.entries()) {
      const result = item.safeParse(input, PLAINLY);
      if (!result.success) {
        const { message, path = [] } = result.error.issues[0] ?? {};
        context.issues.push({ code: 'custom', input, message, path: [index, ...path] });
        return z.NEVER;
      }
      items.push(result.data);
    }
    return items;
  });

/** Checks part of a file against its format, and names the first field that is wrong. */
export function shaped<Value>(schema: z.ZodType<Value>, json: unknown, format: string): Value {
  const result = schema.safeParse(json, PLAINLY);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal(`This ${format} file has a fault at "${issue?.path.join('.')}". ${issue?.message}.`);
}
