// The reference is generated from the definitions, so whatever is in today's is accepted today.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usualFor } from '../../src/print/parts.js';

/** Each command, each of its options and each of their choices, as "/game new ruleset cards". */
function offeredIn(path: string) {
  const [all, required]: string[][] = [[], []];
  for (const section of readFileSync(path, 'utf8').split(/^### /m).slice(1)) {
    const [command = ''] = section.split(/\r?\n/);
    all.push(command);
    for (const [, option, isRequired, rest] of section.matchAll(/^- `([\w-]+)`( \(required\))?: (.*)/gm)) {
      const choices = /: (`.*`)$/.exec(rest)?.[1].match(/[\w-]+/g) ?? [];
      all.push(...['', ...choices].map((choice) => `${command} ${option} ${choice}`.trim()));
      if (isRequired) required.push(`${command} ${option}`);
    }
    for (const [, flag, rest] of section.matchAll(/^ {2}(--[\w-]+)(.*(?:\r?\n {6,}.*)*)/gm))
      all.push(...['', ...(rest.match(/"[\w-]+"/g) ?? [])].map((choice) => `${command} ${flag} ${choice}`.trim()));
  }
  return { all, required };
}

test('every command, option and choice of the first release is still offered, and no more are required', () => {
  const [then, now] = [offeredIn('tests/fixtures/commands-1.md'), offeredIn('docs/commands.md')];
  expect(then.all).toEqual(expect.arrayContaining(['/game new ruleset cards', 'map --town "riverside"', 'restore']));
  // These are now typed or suggested, and not picked from a list.
  const isTyped = (one: string) =>
    one.startsWith('/game print scenario ') && usualFor('everything', one.split(' ').at(-1)).id === 'cards';
  expect(then.all.filter((one) => !now.all.includes(one) && !isTyped(one))).toEqual([]);
  const isOld = (option: string) => then.all.includes(option.replace(/ \S+$/, ''));
  expect(now.required.filter((one) => isOld(one) && !then.required.includes(one))).toEqual([]);
});
