import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandos } from '../../src/rulesets/commandos/index.js';
import * as squads from '../rulesets/commandos/table.js';
import { fieldsFor } from './fields.js';

const RUNS = process.env.SOAK ? 5000 : 200;
const WORDS =
  `go move walk run advance shoot fire attack grenade smoke throw charge rifle heal reload open breach hold stand
  detonate lift ride send give key north sw exit z1 zz1 z2 zz9 1 2 #1 u4 v5 w5 aa5 u4/1 cell zombie to the rest Mara Reyes , ;
  constructor`.split(/\s+/);
const words = fc.array(fc.oneof({ weight: 15, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ unit: 'binary' })), {
  maxLength: 5,
});

describe.each(Object.values(fieldsFor()))('in $id', ({ rules, view, actor, read }) => {
  test('any text is refused in a sentence, or is an order that is written and read back the same', () => {
    let accepted = 0;
    const isSound = (parts: string[]) => {
      const reading = read(parts.join(' '));
      if (!reading.ok) return void expect(reading.reason).toMatch(/^(?!.*(undefined|NaN|Infinity)).*\.$/s);
      accepted++;
      expect(read(rules.write(view, actor, reading.value))).toEqual(reading);
    };
    fc.assert(fc.property(words, isSound), { seed: 3, numRuns: RUNS });
    expect(accepted).toBeGreaterThan(RUNS / 50);
  });

  test('case, spacing and politeness change nothing', () => {
    const isSame = (parts: string[]) => {
      const [bare, dressed] = [parts.join(' '), `Please,  ${parts.join('\t ').toUpperCase()} now!`].map(read);
      expect(dressed.value).toEqual(bare.value);
    };
    const lowerCase = fc.array(fc.constantFrom(...WORDS), { maxLength: 3 });
    fc.assert(fc.property(lowerCase, isSame), { seed: 4, numRuns: RUNS / 2 });
  });

  test('any draft gives a menu with something to choose', () => {
    const hasChoices = (parts: string[]) => rules.menu(view, actor, parts.join(' ')).choices.length > 0;
    fc.assert(fc.property(words, hasChoices), { seed: 5, numRuns: RUNS / 2 });
  });
});

test('whatever figures are called, an order for each is read back as it was written', () => {
  const part = fc.constantFrom(...'Ann Bob Run down fire the rest north grenade 2 #3 é Jo x9 , ; 🧟'.split(' '));
  const name = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));
  const isKept = (names: string[]) => {
    const [A, B, C] = names.map((one) => ({ name: one }));
    const state = squads.table('A B C . . z\n. . . . . .', { A, B, C });
    const own = [{ verb: 'run', to: 6 }, { verb: 'down' }, { verb: 'fire', target: 1 }].map((act, index) => ({
      place: index + 1,
      act,
    }));
    const order: any = { by: 'squad', own };
    expect(commandos.read(state, squads.SQUAD, commandos.write(state, squads.SQUAD, order))).toEqual({
      ok: true,
      value: order,
    });
  };
  fc.assert(fc.property(fc.tuple(name, name, name), isKept), { seed: 6, numRuns: RUNS * 2 });
});
