import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice.js';
import { orThrow } from '../../src/engine/refusal.js';
import { plain } from '../../src/engine/text/report.js';
import { rollExpression } from '../../src/notation/index.js';

const attempt = (text: string, seed = 0) => rollExpression(text, seededDice('typed', String(seed)), { skill: 11 });
const totals = (text: string) => Array.from({ length: 25 }, (_, seed) => orThrow(attempt(text, seed)).totals);
const linesOf = (text: string) => orThrow(attempt(text)).lines.map(plain);

describe('a roll as people type it', () => {
  it.each([
    ['1d6 blade + 2d4 acid', '1d6+2d4'],
    ['1d12 + 1 (luck) + 3 (gun)', '1d12+4'],
    ['1d20 attack +5', '1d20+5'],
    ['1d20 to hit: -1d4 bane + skill', '1d20-1d4+11'],
    ['(1d6 fire + 2 oil) x2', '(1d6+2)*2'],
    ['1d20 attack >= 15', '1d20>=15'],
    ['1d12 — 3', '1d12-3'],
    ['1d12‑3', '1d12-3'],
    ['1d12 ➖ 3️⃣', '1d12-3'],
    ['1d12 ➕ 3 ✖️ 2', '1d12+6'],
    ['2d6\\*2', '2d6*2'],
    ['3d8 ! I duck', '3d8'],
    ['3d8 ! 2 zombies', '3d8'],
    ['3d8! I duck', '3d8!'],
    ['3d8 ! + 2', '3d8!+2'],
    ['1d20+1 (adv)', '2d20kh1+1'],
    ['1d20+1 with disadvantage, in the dark', '2d20kl1+1'],
    ['1d20+1 stealth (advantage)', '2d20kh1+1'],
    ['2d20kh1+1d4 (adv)', '2d20kh1+1d4'],
    ['4d8 drop lowest', '4d8dl1'],
    ['4d8, drop the lowest two', '4d8dl2'],
    ['4d8+1 (keep best 3)', '4d8kh3+1'],
    ['2d20 take the higher', '2d20kh1'],
    ['4d6 reroll 1s and 2s once, keep 3', '4d6ro<3kh3'],
    ['3d6 exploding', '3d6!'],
    ['1d12 plus 2', '1d12+2'],
    ['1d12 fire minus 1d4 times 2', '1d12-1d4*2'],
    ['7d8 t5', '7d8>=5'],
    ['7d8 tl3', '7d8<=3'],
    ['5d10 f2 ie9 t8', '{5d10!>=9}>=8f<=2'],
    ['3d6 ie + 2', '3d6!+2'],
    ['3d6 e', '3d6!'],
    ['4d6 ir2', '4d6r<3'],
    ['+d20+3', '2d20kh1+3'],
    ['-d20', '2d20kl1'],
    ['-1d4', '0-1d4'],
    ['2d12+4 d1', '2d12dl1+4'],
    ['4d6 + 2 k3', '4d6kh3+2'],
    ['1d8 + 2 d6', '1d8+2d6'],
    ['4 × 1d8', '4*1d8'],
    ['1d12+2.', '1d12+2'],
    ['roll 3d8', '3d8'],
    ['Roll a d20?', '1d20'],
    ['"1d20+2"', '1d20+2'],
    ['(Attack) 1d20+5', '1d20+5'],
    ['[[1d6+1]]*2', '(1d6+1)*2'],
    ['1d20 # +5 adv, 2d6', '1d20'],
  ])('%s is %s', (typed, clean) => expect(totals(typed)).toEqual(totals(clean)));

  it('shows each term with its label', () => {
    expect(linesOf('1d6 blade + 2d4 acid')).toEqual([expect.stringMatching(/^1d6 .* \[blade\] \+ 2d4 .* \[acid\] = /)]);
    expect(linesOf('1 + 1 (luck) + 3 (gun)')).toEqual(['1 + 1 [luck] + 3 [gun] = 5']);
  });

  it.each([
    '1d20+5 1d8+3',
    '1d20+5;1d8+3',
    '1d20+5, d8+3',
    '1d20+5 and 1d8+3',
    '1d20+5\n1d8+3',
    '1d20+5 to hit, then 1d8+3 damage',
    '[[1d20+5]] [[1d8+3]]',
  ])('%j is two rolls', (typed) => {
    const dice = { roll: (sides: number) => sides };
    expect(orThrow(rollExpression(typed, dice)).totals).toEqual([25, 11]);
  });

  it.each([
    ['+d20', 'advantage, as in Dice Maiden'],
    ['2d12+4 d1', 'drops the lowest 1'],
    ['3d6 e5', 'write ie5'],
    ['4d6 r2', 'ro<=2'],
    ['4 × 1d8', 'multiplies'],
    ['4 x 1d8', 'repeats'],
  ])('says how it read %s', (typed, note) => expect(linesOf(typed).at(-1)).toContain(note));

  it.each([
    ['1d20 (+5)', '1d20+5'],
    ['1d20 5', '1d20+5'],
    ['1d20 dex-1', '1d20+5'],
    ['1d20 attack + str', 'neither dice nor a stat'],
    ['1d20+5 d8+3', '5d8'],
    ['1d20 attack / 1d8 damage', '1d20; 2d6'],
    ['1d8 (2d6 sneak)', '1d20+1d4'],
    ['3 attacks 1d20', '3x 1d20'],
    ['1d20 three times', '3x 1d20'],
    ['6d6 4+', '6d6>=4'],
    ['4d6 f1', 't8 f1'],
    ['2d6+1d8+1 kh1', '4d6kh3'],
    ['4d6 km2', '4d6kh3'],
    ['1d6-2 min 1', '{1d6-2, 1}kh1'],
    ['1d6/2 rounded up', 'ceil'],
    ['+d%', '2d%kl1'],
    ['30x 1d6; 30x 1d6', '50 rolls'],
  ])('refuses %s, and offers %s', (typed, spelling) => {
    expect(attempt(typed)).toEqual({ ok: false, reason: expect.stringContaining(spelling) });
  });

  it.each([
    'I run — fast',
    'run to D4',
    'run to e6',
    'shoot Z3 in room 12',
    '2-3 zombies',
    'hp 3/10',
    'take the high ground',
    'keep low',
    'I take advantage of the dark',
    'half-dead guard',
    'for <@123456789012345678> <:d20:1234>',
    'round 2',
  ])('keeps the comment "%s"', (comment) => {
    for (const roll of ['1d20', '1d20+2']) expect(linesOf(`${roll} ${comment}`)).toEqual([comment, ...linesOf(roll)]);
  });
});

describe('text that could change a roll', () => {
  const words = fc
    .array(fc.constantFrom('door', 'check', 'I', 'duck', 'fire', 'épée', 'the', 'Z3', "Tom's", '(luck)'), {
      maxLength: 5,
    })
    .map((some) => some.map((word) => ` ${word}`).join(''));
  const spelled = (clean: string, ...ways: string[]) => fc.constantFrom(...ways).map((typed) => ({ typed, clean }));
  /** `@` is the dice, and `_` whatever was added to them. */
  const change = fc.oneof(
    spelled('@_+3', '+3', '+ 3', '➕3', '＋3', 'plus 3', 'plus three', 'add 3', '(+3)', 'bonus 3'),
    spelled('@_-3', '-3', '- 3', '– 3', '—3', '− 3', '➖ 3', 'minus 3', 'subtract 3'),
    spelled('@_+1d4', '+1d4', '+ d4', 'plus 1d4', 'plus a d4', 'add 1d4', '(+1d4)'),
    spelled('@_*2', '*2', 'x2', '× 2', '✖️2', 'times 2', 'multiplied by 2'),
    spelled('@_/2', '/2', '÷ 2', '➗2', 'divided by 2'),
    spelled('@dl1_', 'dl1', 'drop lowest', '(drop the lowest)', 'dropping lowest die'),
    spelled('@kh2_', 'kh2', 'k2', 'keep 2', 'keep highest 2', 'best two'),
    spelled('@!_', 'ie', 'ie6', 'e6', 'explode on 6'),
    spelled('@r1_', 'r1', 'ir1', 'reroll 1s', 'reroll ones'),
    spelled('@>=5_', 't5'),
    spelled('@_; 2d8', '2d8', 'and 2d8', '; 2d8'),
  );

  it('is obeyed or refused, wherever it stands among plain words', () => {
    let obeyed = 0;
    const added = fc.constantFrom('', '+1', ' + 2');
    fc.assert(
      fc.property(added, words, change, words, (sum, before, { typed, clean }, after) => {
        const text = `4d6${sum}${before} ${typed}${after}`;
        const result = attempt(text);
        if (!result.ok) return expect(result.reason).toMatch(/\dd\d|The stats are/) && undefined;
        obeyed++;
        expect(totals(text), text).toEqual(totals(clean.replace('@', '4d6').replace('_', sum)));
      }),
      { seed: 22, numRuns: 600 },
    );
    expect(obeyed).toBeGreaterThan(150);
  });

  it('changes nothing after #, and nor do plain words', () => {
    const plainTotals = totals('4d6+1');
    fc.assert(
      fc.property(words, change, (before, { typed }) => {
        expect(totals(`4d6+1${before} # ${typed}`)).toEqual(plainTotals);
      }),
      { seed: 22, numRuns: 100 },
    );
  });
});
