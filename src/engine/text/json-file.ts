import { z } from 'zod';
import { Refusal } from '../refusal.js';

/** Reads a file that a user supplied. A mistake in it is reported by field. */
export function readJson<T>(data: Uint8Array, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(data));
  } catch (error) {
    throw new Refusal(
      `That file is not valid JSON in UTF-8: ${(error as Error).message.replace(/[\p{Cc}\s]+/gu, ' ')}`,
    );
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 4)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the file'}: ${message}`);
  throw new Refusal(`That file has a mistake. ${faults.join('; ')}`);
}
