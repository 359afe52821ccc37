import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importMap } from '../../src/maps/import.js';
import { packagePath } from '../../src/paths.js';
import { rulesetById } from '../../src/rulesets/index.js';

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED: Record<string, (text: string) => Buffer> = {
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 by PowerShell': (text) => utf16(text.replaceAll('\n', '\r\n')),
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'lines ended by CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'a pasted code fence': (text) => Buffer.from(`Here it is:\n\`\`\`yaml\n${text}\n\`\`\`\nHave fun!`),
};

const PACK = 'pack: mine\nname: Café run\nruleset: survivors\nmissions:\n  run:\n    like: sweep\n';
const FIRST = {
  ...JSON.parse(readFileSync('tests/fixtures/scenarios/survivors/sweep.json', 'utf8')),
  name: 'Café run',
};
const MAP = 'name: Café\n. . . . .\n. . . . .\n';
const read = (data: Buffer | string) => rulesetById('survivors').readScenario(Buffer.from(data));

describe.each(Object.entries(SAVED))('%s', (_, save) => {
  test('gives the same pack, scenario and map', async () => {
    for (const text of [PACK, JSON.stringify(FIRST, null, 1)]) expect(read(save(text))).toEqual(read(text));
    expect(await importMap({ name: 'a.txt', data: save(MAP) })).toMatchObject({ value: { name: 'Café', width: 5 } });
    const field = JSON.stringify({ resolution: { map_size: { x: 7, y: 4 } } }, null, 1);
    expect(await importMap({ name: 'a.uvtt', data: save(field) })).toMatchObject({ value: { width: 7 } });
  });
});

test('bytes that are not text are refused with their cause', async () => {
  for (const text of [PACK, JSON.stringify(FIRST)])
    expect(() => read(Buffer.from(text, 'latin1'))).toThrow('Windows-1252');
  expect(() => read(Buffer.from('pack: a', 'utf16le'))).toThrow('no byte-order mark');
  expect(() => read(utf16(PACK).subarray(0, -1))).toThrow('cut short');
  expect(await importMap({ name: 'a.txt', data: Buffer.from(MAP, 'latin1') })).toMatchObject({
    reason: expect.stringContaining('Windows-1252'),
  });
});

test('a pack copied from a web page, with no-break spaces, is the same', () => {
  expect(read(PACK.replaceAll(' ', '\u00a0'))).toEqual(read(PACK));
});

test('capitals and numbers in quotation marks mean what they plainly do', () => {
  const map = { style: 'suburb', width: 24, height: 24 };
  const loose = { style: 'Suburb', width: '24', height: 24 };
  expect(read(JSON.stringify({ ...FIRST, map: loose }))).toEqual(read(JSON.stringify({ ...FIRST, map })));
  expect(read(`${PACK.replace('survivors', 'Survivors')}    map: ${JSON.stringify(loose)}`)).toEqual(
    read(`${PACK}    map: ${JSON.stringify(map)}`),
  );
});

test.each([
  ['{\n "id": "a",\n "name": "A",\n}', 'JSON at line 4. Look there for'],
  ['{\n "id": "a",\n "name": “A”,\n "goal": "Get out"\n}', 'JSON at line 3.'],
  ['{\n "id": "a",', 'cut short'],
  [JSON.stringify({ ...FIRST, win: 7, name: undefined }), /name: .*\n• win: Use /],
  [PACK.replace('  run', '\trun'), '(line 5). Indent with spaces'],
  [`${PACK}    goal: Run: fast`, /\(line 7\).*quotation marks/],
  [`${PACK}    colour: red`, 'No field is called "colour"'],
])('a mistake is told in plain words (%#)', (text, words) => expect(() => read(text)).toThrow(words));

test('.env is read in UTF-16, and refused where it is not text', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-env-'));
  const runWith = (data: Buffer) => {
    writeFileSync(join(cwd, '.env'), data);
    return spawnSync(process.execPath, [packagePath('dist/src/cli/main.js'), 'backup'], {
      cwd,
      env: {},
      encoding: 'utf8',
    });
  };
  expect(runWith(utf16('BACKUPS_KEPT=many\r\n')).stderr).toBe('error: BACKUPS_KEPT: must be a number\n');
  expect(runWith(Buffer.from('# é\nPORT=1', 'latin1')).stderr).toMatch(/^error: \.env is not UTF-8 text/);
  rmSync(cwd, { recursive: true });
});
