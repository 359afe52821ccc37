import { z } from 'zod';
import { Refusal } from '../refusal.js';
import { decoded, unfenced } from './decode.js';
import { checkFields } from './fields.js';

/** Node's message gives either a position or the text around the fault. */
function faultIn(text: string, { message }: Error): string {
  const around = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message);
  const at = around
    ? text.indexOf(around[2] ?? '') + (around[1] ? 10 : 0)
    : Number(/position (\d+)/.exec(message)?.[1]);
  if (!(at < text.trimEnd().length)) return ': it is empty or cut short.';
  return ` at line ${text.slice(0, at).split('\n').length}. Look there for a missing or extra comma, quotation mark or bracket.`;
}

/** Throws a `Refusal` that says where the fault is. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`That file is not valid JSON${faultIn(text, error as Error)}`);
  }
}

/** Reads a file that a user supplied. A mistake in it is reported by field. */
export function readJson<T>(data: Uint8Array, schema: z.ZodType<T>): T {
  const result = checkFields(schema, parsedJson(unfenced(decoded(data))));
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 4)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the file'}: ${message}`);
  throw new Refusal(`That file has a mistake. ${faults.join('; ')}`);
}
