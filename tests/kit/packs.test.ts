import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { seededDice } from '../../src/engine/dice/dice.js';
import { checked } from '../../src/engine/refusal.js';
import { LIMITS } from '../../src/packs/read.js';
import { rulesetById, rulesets } from '../../src/rulesets/index.js';
import { setupFor } from '../support/contract.js';
import { attach } from './stories.js';

const survivors = rulesetById('survivors');
const read = (text: string) => survivors.readScenario(Buffer.from(text));
const HEAD = 'pack: test\nname: Test\nruleset: survivors\n';
const event = (when: object, ...effects: object[]) => ({ events: [{ when, do: effects }] });

test.each(rulesets)('each pack that ships for $id can be attached as it stands', (ruleset) => {
  for (const { id, name } of ruleset.scenarios)
    expect(ruleset.readScenario(readFileSync(`assets/packs/${ruleset.id}/${id}.yaml`))).toMatchObject({ id, name });
});

test('a mistake is named with its place and line, whatever the line endings', () => {
  const pack = `\ufeff${HEAD}missions:\n  mine:\n    like: sweep\n    events:\n      - when: { turn: 2 }\n        do:\n          - spawn: { unit: ghoul, at: entry }\n`;
  expect(() => read(pack.replaceAll('\n', '\r\n'))).toThrow(
    'missions.mine.events[0].do[0] (line 10): No unit is called "ghoul". Use runner, walker, stumbler, crawler or foreman',
  );
  expect(() => read(`${HEAD}missions: [`)).toThrow('not valid YAML (line 4)');
});

test.each([
  ['survivors', { like: 'nothing' }, /like.*No scenario is called "nothing"/],
  ['survivors', { like: { toString: 1 } }, /like.*small letters/],
  ['survivors', { lastTrun: 3 }, /lastTrun/],
  ['survivors', { aims: [{ reach: 'exit', hold: 'start' }] }, /aims\[0\].*exactly one of reach/],
  ['survivors', { aims: [{ reach: 'exit', optional: true }] }, /neither optional nor hidden/],
  ['survivors', { aims: [{ reach: 'exit' }, { reach: 'start' }] }, /Two aims are called "reach"/],
  ['survivors', { aims: [{ reach: 'exit', after: 'reach' }] }, /listed before it/],
  ['survivors', { aims: [{ reach: 'exit' }, { survive: 3, hidden: true }] }, /No event gives/],
  ['survivors', { aims: [{ destroy: 'all' }] }, /must come "after"/],
  ['survivors', { aims: [{ carry: 'loads' }] }, /as many sites/],
  ['survivors', { lastTurn: 25, aims: [{ survive: 99 }] }, /ends with turn 25/],
  ['survivors', event({ turn: 2 }, { scene: 'cabinet' }), /do\[0\].*No scene is called "cabinet"/],
  ['survivors', event({ turn: 2 }, { shout: 'Hey' }), /There is no "shout"/],
  ['survivors', event({ turn: 2 }, { say: { as: 'sexton', text: 'Hey' } }), /No person is called "sexton"/],
  ['survivors', event({ turn: 2 }, { tell: 'See https://example.com' }), /cannot hold a link/],
  ['survivors', event({ turn: 2 }, { edit: { who: 'party', field: 'luck', value: 1 } }), /No field is called "luck"/],
  ['mayhem', event({ alarm: true }, { set: 'heard' }), /when.*These rules have no "alarm"/],
  ['mayhem', { aims: [{ escort: 'people' }] }, /These rules have no "escort: people"/],
  ['commandos', { aims: [{ reach: 'exit' }] }, /where the party starts/],
  ['cards', { aims: [{ work: 'device', count: 'half' }] }, /Give a whole number here/],
])('%s refuses %j', (id, mission, message) => {
  expect(() => attach(id, mission)).toThrow(message);
});

test('what a game cannot play is refused by its key', () => {
  expect(() => attach('survivors', {}, { ruleset: 'cards' })).toThrow('This pack is for cards');
  expect(() => attach('survivors', {}, { units: { big: { name: 'Big', like: 'walker', hp: 3 } } })).toThrow(
    /units\.big \(line \d+\).*hp/,
  );
  expect(() => read(`${HEAD}missions: {}`)).toThrow('no mission to play');
});

test('size, aliases and nesting have limits', () => {
  const laughs = Array.from({ length: 9 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
  expect(() => read(HEAD + '#'.repeat(LIMITS.kilobytes * 1024))).toThrow('too large');
  expect(() => read(`l0: &l0 [ha]\n${laughs.join('\n')}`)).toThrow('too often through aliases');
  expect(() => read('loop: &loop [*loop]')).toThrow('refers to itself');
  expect(checked(() => read(`deep: ${'['.repeat(20_000)}${']'.repeat(20_000)}`)).ok).toBe(false);
});

test('what is read is plain JSON, which a lobby can store', () => {
  const custom = read(`${HEAD}missions: { mine: { like: sweep } }`);
  expect(JSON.parse(JSON.stringify(custom))).toStrictEqual(custom);
  expect(custom).toMatchObject({ id: 'mine', name: 'Test' });
});

test('text loses control characters and overrides', () => {
  expect(attach('survivors', { name: 'Night\u202e\u0007 shift' }).name).toBe('Night shift');
});

describe('any file is refused with a reason, or can be set up', () => {
  const options = { seed: 15, numRuns: process.env.SOAK ? 3000 : 120 };

  test('whatever its bytes', () =>
    fc.assert(
      fc.property(
        fc.oneof(
          fc.uint8Array(),
          fc.string({ unit: fc.constantFrom(...'a:- \n[]{}&*!|>"#?') }).map((text) => Buffer.from(text)),
        ),
        (data) => {
          expect(checked(() => survivors.readScenario(data))).toMatchObject({
            ok: false,
            reason: expect.stringMatching(/^That file/),
          });
        },
      ),
      options,
    ));

  test('whichever one value of a good pack is changed', () => {
    const commandos = rulesetById('commandos');
    const good = parse(readFileSync('assets/packs/commandos/demolition.yaml', 'utf8'));
    good.missions.demolition.events = [
      { when: { turn: 1 }, if: { not: { flag: 'a' } }, do: [{ spawn: { unit: 'super', at: 'entry' } }] },
    ];
    const pathsIn = (value, path: string[] = []): string[][] =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
        : [];
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('constructor', 'exit', 'any', 'half', 0, 2, 1e9),
    );
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(good)), odd, (path, value) => {
        const pack = structuredClone(good);
        path.slice(0, -1).reduce((part, key) => part[key], pack)[path.at(-1)!] = value;
        const answer = checked(() => {
          const custom = commandos.readScenario(Buffer.from(stringify(pack)));
          return commandos.setUp({ ...setupFor(commandos), custom, mapSeed: 'odd' }, seededDice('odd', 'set-up')).state;
        });
        if (answer.ok)
          expect(commandos.stateSchema.safeParse(JSON.parse(JSON.stringify(answer.value))).error).toBeUndefined();
        else expect(answer.reason).toMatch(/\w+ \w+/);
      }),
      options,
    );
  });
});
