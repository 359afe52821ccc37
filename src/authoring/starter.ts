// A small pack to start from, for any ruleset.
import { readFileSync } from 'node:fs';
import type { Ruleset } from '../engine/contract/ruleset.js';
import { capitalised } from '../engine/text/typed-text.js';
import { packagePath } from '../paths.js';

export const SCHEMA_FILE = 'pack.schema.json';

export const jsonSchema = (): string => readFileSync(packagePath('assets/authoring', SCHEMA_FILE), 'utf8');

/** `title` is what its file is called. */
export function starterFor({ id: ruleset, scenarios, spawnable }: Ruleset, title = ''): string {
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['my', 'pack'];
  const pack = words.join('-').slice(0, 32);
  const gaps: Record<string, string | undefined> = {
    ...{ pack, ruleset, name: capitalised(pack.replaceAll('-', ' ')), unit: spawnable[0] },
    like: scenarios[0].id,
    others: scenarios.map(({ id }) => id).join(', '),
    units: spawnable.join(', '),
  };
  const template = readFileSync(packagePath('assets/authoring/starter.yaml'), 'utf8');
  return template.replace(/<(\w+)>/g, (gap, name) => gaps[name] ?? gap);
}
