// From a file's bytes to a pack whose outline is sound. Its missions are for their ruleset to check.
import { isNode, LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { Refusal, refuseIf } from '../engine/refusal.js';
import { decoded, unfenced } from '../engine/text/decode.js';
import { checkFields } from '../engine/text/fields.js';
import { tidied } from '../engine/text/typed-text.js';
import type { Mistake, Path } from '../kit/missions/check.js';
import { idSchema, phrase } from '../kit/missions/fields.js';
import { SAYS } from './wording.js';

export const LIMITS = { kilobytes: 256, aliases: 100, depth: 24 };
const MOST_NAMED = 4;

const entries = z.record(idSchema, z.record(z.string(), z.unknown())).default({});

const packSchema = z.strictObject(
  {
    pack: idSchema,
    name: phrase(32),
    ruleset: idSchema,
    people: entries,
    units: entries,
    missions: entries,
    items: entries,
    scenes: entries,
    ...{ backgrounds: entries, perks: entries, scars: entries, facilities: entries, letters: entries },
    epilogues: z.array(z.unknown()).default([]),
    haven: z.unknown().optional(),
    arc: z.unknown().optional(),
  },
  { error: ({ code }) => (code === 'invalid_type' ? SAYS.notPack : undefined) },
);

export type Pack = z.infer<typeof packSchema> & {
  /** Names each mistake with its place and line. */
  refusal(mistakes: readonly Mistake[]): Refusal;
};

/** The same data, with its text made fit to post. Line breaks are kept. */
function cleaned(value: unknown, depth = 0): unknown {
  refuseIf(depth > LIMITS.depth && SAYS.tooDeep(LIMITS.depth));
  if (typeof value === 'string') {
    const lines = value.split('\n').map((line) => tidied(line, line.length));
    return lines.join('\n').trim();
  }
  if (Array.isArray(value)) return value.map((item) => cleaned(item, depth + 1));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cleaned(item, depth + 1)]));
}

/** Throws a Refusal. */
export function readPack(data: Uint8Array): Pack {
  refuseIf(data.length > LIMITS.kilobytes * 1024 && SAYS.tooLarge(LIMITS.kilobytes));
  // Chat and web pages turn indenting into spaces that YAML does not count.
  const source = unfenced(decoded(data)).replaceAll('\u00a0', ' ');
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, stringKeys: true, schema: 'core', resolveKnownTags: false };
  const document = parseDocument(source, { ...options, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) throw new Refusal(SAYS.notYaml(error.code, lineCounter.linePos(error.pos[0]).line));

  function lineOf(path: Path): number | undefined {
    const node = path.length > 0 ? document.getIn(path, true) : undefined;
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return path.length > 1 ? lineOf(path.slice(0, -1)) : undefined;
  }
  function refusal(mistakes: readonly Mistake[]): Refusal {
    const fault = ({ path, message }: Mistake) => SAYS.fault(z.core.toDotPath(path), lineOf(path), message);
    return new Refusal(SAYS.mistakes(mistakes.slice(0, MOST_NAMED).map((mistake) => tidied(fault(mistake), 400))));
  }

  let contents: unknown;
  try {
    contents = document.toJS({ maxAliasCount: LIMITS.aliases });
  } catch (fault) {
    const { message } = fault as Error;
    throw new Refusal(/alias count/i.test(message) ? SAYS.tooRepetitive : SAYS.notYaml('BAD_ALIAS'));
  }
  const result = checkFields(packSchema, cleaned(contents));
  if (!result.success) throw refusal(result.error.issues);
  return { ...result.data, refusal };
}

/** The pack's scenes that are in one deck, or that `roots` or those scenes can call. */
export function scenesOf({ scenes }: Pack, deck: 'mission' | 'camp', roots: unknown): Pack['scenes'] {
  const calledBy = (part: unknown) => [...JSON.stringify(part).matchAll(/"scene":"([^"]+)"/g)].map(([, id = '']) => id);
  const ids = new Set([...Object.keys(scenes).filter((id) => scenes[id]?.at === deck), ...calledBy(roots)]);
  for (const id of ids) for (const next of calledBy(scenes[id] ?? '')) ids.add(next);
  return Object.fromEntries(Object.entries(scenes).filter(([id]) => ids.has(id)));
}
