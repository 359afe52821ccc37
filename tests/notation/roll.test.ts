import { escapeMarkdown } from 'discord.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recorded, seededDice } from '../../src/engine/dice/dice.js';
import { chanceOf } from '../../src/engine/dice/odds.js';
import { orThrow } from '../../src/engine/refusal.js';
import { plain } from '../../src/engine/text/report.js';
import { chanceThat, spreadOf } from '../../src/notation/chance.js';
import { rollExpression, rollTotals } from '../../src/notation/index.js';
import { readRolls } from '../../src/notation/read.js';
import { scripted } from '../support/dice.js';

const STATS = { skill: 11, Morale: 7 };
const chanceToPass = (text) => chanceThat(spreadOf(readRolls(text)[0].term), (value) => value >= 1);

function roll(text: string, faces: number[] = []) {
  const dice = scripted({ chat: faces });
  const { totals, lines } = orThrow(rollExpression(text, dice, STATS));
  expect(dice.rolled.map(({ value }) => value)).toEqual(faces);
  return { totals, lines: lines.map(plain) };
}

describe('a roll', () => {
  it.each([
    ['4d6kh3', [2, 6, 1, 5], 13, '4d6kh3 (2, 6, 5; dropped 1) = 13'],
    ['2d20kl1+5', [17, 4], 9, '2d20kl1 (4; dropped 17) + 5 = 9'],
    ['d%', [100], 100, '1d% (100) = 100'],
    ['4dF', [1, 2, 3, 3], 1, '4dF (-1, 0, 1, 1) = 1'],
    ['3d6!', [6, 2, 3, 6, 1], 18, '3d6! (6!, 6!, 1, 2, 3) = 18'],
    ['2d6!!', [6, 2, 3], 11, '2d6!! (6+3, 2) = 11'],
    ['1d6!p', [6, 6, 3], 13, '1d6!p (6!, 5!, 2) = 13'],
    ['2d8!!p>6', [7, 2, 8, 3], 18, '2d8!!p>6 (7+7+2, 2) = 18'],
    ['2d6ra6', [6, 6, 6], 18, '2d6ra6 (6!, 6, 6) = 18'],
    ['2d6r1', [1, 4, 1, 5], 9, '2d6r1 (1→1→5, 4) = 9'],
    ['1d8r1r8', [8, 1, 8, 2], 2, '1d8r1r8 (8→1→8→2) = 2'],
    ['2d6ro<3', [2, 3, 1], 4, '2d6ro<3 (2→1, 3) = 4'],
    ['3d6mi3', [1, 3, 5], 11, '3d6mi3 (1→3, 3, 5) = 11'],
    ['3d6p1sd', [2, 1, 5], 7, '3d6p1sd (5, 2; dropped 1) = 7'],
    ['3d6>=4', [4, 3, 6], 2, '3d6>=4 (4, 3, 6) = 2 successes · 50% for 2 or more'],
    ['3d10>=8f1', [8, 1, 9], 1, '3d10>=8f1 (8, 1, 9) = 1 success · 54% for 1 or more'],
    ['1d20<=12', [12], 1, '1d20 (12) ≤ 12: pass · 60% to pass'],
    ['1d20+5>=15', [9], 0, '1d20 (9) + 5 = 14 ≥ 15: fail · 55% to pass'],
    ['2d6>=7', [3, 4], 1, '2d6 (3, 4) = 7 ≥ 7: pass · 58% to pass'],
    ['adv', [3, 15], 15, '2d20kh1 (15; dropped 3) = 15'],
    ['1d20+5 dis', [3, 15], 8, '2d20kl1 (3; dropped 15) + 5 = 8'],
    ['adv 1d20 dis', [3], 3, '1d20 (3) = 3'],
    ['skill adv', [3, 15], 1, '2d20kl1 (3; dropped 15) = 3 ≤ skill 11: pass · 80% to pass'],
    ['1d20+MORALE', [2], 9, '1d20 (2) + morale 7 = 9'],
    ['(skill-9)d6', [2, 3], 5, '2d6 (2, 3) = 5'],
    ['(1d6+2)*3-2^2', [1], 5, '(1d6 (1) + 2) × 3 - 2 ^ 2 = 5'],
    ['1d6/2', [5], 2, '1d6 (5) / 2 = 2.5, rounded down to 2'],
    ['1/3+1/3+1/3', [], 1, '1 / 3 + 1 / 3 + 1 / 3 = 1'],
    ['{1d6+1,1d8}kh1', [2, 7], 7, '{1d6 (2) + 1 dropped, 1d8 (7)}kh1 = 7'],
    ['1d6[Fire] + 1', [2], 3, '1d6 (2) [Fire] + 1 = 3'],
  ])('%s', (text, faces, total, line) => {
    const rolled = roll(text, faces);
    expect([rolled.totals, rolled.lines[0]]).toEqual([[total], line]);
  });

  it.each([
    '4D6KH3+1',
    ' 4 d 6 kh 3 + 1 ',
    '/r 4d6kh3+1',
    '[[4d6kh3+1]]',
    '`4d6kh3+1`',
    '４ｄ６ｋｈ３＋１',
    '4d6\u00a0kh3\t+1',
  ])('reads %j like its clean spelling', (text) =>
    expect(roll(text, [1, 2, 3, 4])).toEqual(roll('4d6kh3+1', [1, 2, 3, 4])),
  );

  it.each([
    'door check',
    'drop kick',
    'keep watch',
    'r2d2',
    'k9 unit',
    'disarm',
    'explode the barrel',
    'max damage',
    '*ducks*',
    '<@12>',
    'xbow',
    'DC 15',
    '(quietly)',
    'take advantage',
    'dfens',
    'elf',
    'd12th',
    'khan',
    '3 zombies',
    'skill check',
  ])('takes "%s" as a comment', (comment) => {
    expect(roll(`1d20 ${comment}`, [7]).lines).toEqual([comment, '1d20 (7) = 7']);
    if (comment !== 'd12th') expect(roll(`1d20+2 ${comment}`, [7]).lines).toEqual([comment, '1d20 (7) + 2 = 9']);
  });

  it.each(['2x 1d6', '2X1d6', '2 # d6', '2 1d6'])('repeats %s', (text) => {
    expect(roll(text, [2, 5]).totals).toEqual([2, 5]);
  });

  it.each([
    ['2d6ro<3', 'write <=3'],
    ['2d6r1', 'ro rerolls once'],
    ['4d6k3', 'keeps the highest 3'],
    ['4d6>=4', 'write (4d6)>=4'],
    ['2d6>=7', 'total of 2d6 was tested'],
    ['4d6!>=5', 'write {4d6!}>=5'],
    ['100d100>=5000', 'too involved'],
  ])('says how it read %s', (text, note) => {
    expect(
      orThrow(rollExpression(text, seededDice('a', 'b')))
        .lines.map(plain)
        .join('\n'),
    ).toContain(note);
  });

  it.each([
    ['999999999d6', '1,000 dice'],
    ['50x 21d6', '1,000 dice'],
    ['51x 1d6', '1 to 50'],
    ['1d1!', 'for ever'],
    ['1d6r<7', 'for ever'],
    ['1d2r1r2', 'for ever'],
    ['1d0', 'sides'],
    ['1/0', 'zero'],
    ['9^9^9', '15 digits'],
    [`${'('.repeat(500)}1${')'.repeat(500)}`, '1,000 characters'],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, 'nest 20'],
    [`${'-'.repeat(500)}1`, 'nest 20'],
    ['1d20+str', '"str" is neither'],
    ['1d20+constructor', 'is neither'],
    ['1d20d6', 'put + between'],
    ['1d20+1,000', 'at ",000"'],
    ['(1d6', 'closing bracket'],
    ['2d6 adv', 'single die'],
    ['', 'Expected dice'],
  ])('refuses %s before any die is thrown', (text, reason) => {
    const dice = scripted();
    expect(rollExpression(text, dice, STATS)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
    expect(dice.rolled).toEqual([]);
  });

  it('gives up on rerolls that would take too long', () => {
    expect(rollExpression('9d1000000r<1000000', seededDice('a', 'b'))).toMatchObject({
      reason: expect.stringContaining('10,000'),
    });
  });
});

describe('the chance shown', () => {
  const pool = fc
    .tuple(
      fc.constantFrom('d4', '2d4', '3d3', '3dF'),
      fc.constantFrom('', 'ro1', 'mi2', 'ro<3ma2'),
      fc.constantFrom('', 'kh1', 'kl1', 'k>=2'),
    )
    .map((parts) => parts.join(''));

  it('equals the share of all ways the dice can fall', () => {
    const test = fc
      .tuple(pool, fc.constantFrom('', '+d2', '*2', '/2'), fc.constantFrom('<', '<=', '=', '>=', '>'), fc.nat(6))
      .map((parts) => parts.join(''));
    const named = ['4d6kh3>=13', '5d4dh2<=7', '4d4kh3>=3', '{d6,2d3}kh1>=4', '{d6,d4}>=3', '3d6>=4>=2', 'adv>=d20'];
    for (const text of [...named, ...fc.sample(test, { seed: 3, numRuns: 60 })]) {
      expect(chanceToPass(text), text).toBeCloseTo(
        chanceOf((dice) => rollTotals(text, dice, 1)[0] >= 1),
        10,
      );
    }
  });

  it.each([
    ['{1d6!}+0>=7', 1 / 6],
    ['{1d6!!}>=14', 5 / 216],
    ['{1d6!p}+0>=7', 5 / 36],
    ['1d6r1>=5', 2 / 5],
    ['{2d6!}>=6', 11 / 36],
  ])('follows the endless %s', (text, chance) => expect(chanceToPass(text)).toBeCloseTo(chance, 10));
});

describe('any text', () => {
  const escaped = (span) => (typeof span === 'string' ? escapeMarkdown(span) : `**${escapeMarkdown(span.bold)}**`);
  const lengthOf = (lines) => lines.map((line) => line.map(escaped).join('')).join('\n').length;
  const bits =
    'd 1d6 2d20 300d6 d% dF 1 0 7 99 50x kh kl2 r ro ! !! < >= = + - * / ^ ( ) { } , [*_] adv skill f1 e mi x # .'.split(
      ' ',
    );
  const soup = fc.array(fc.constantFrom(...bits, ' ', ' '), { maxLength: 8 }).map((parts) => parts.join(''));

  it('is refused with a reason, or rolled to whole numbers with a brief that fits', () => {
    let rolls = 0;
    fc.assert(
      fc.property(
        fc.oneof(
          soup,
          soup.map((text) => `3d6${text}`),
          fc.string({ unit: 'binary' }),
        ),
        (text) => {
          const result = rollExpression(text, seededDice('fuzz', text), STATS);
          if (!result.ok) return result.reason.length > 10 && result.reason.length < 300;
          rolls++;
          return result.value.totals.every(Number.isSafeInteger) && lengthOf(result.value.brief) <= 1800;
        },
      ),
      { seed: 8, numRuns: 4000 },
    );
    expect(rolls).toBeGreaterThan(400);
  });

  it.each(['1000d1000', '50x 20d6>=4', `50x 999999999999999-d6 ${'*_'.repeat(480)}`, `d6${'+d6[**]'.repeat(140)}`])(
    'that is long keeps every die in its lines and every total in its brief (%#)',
    (text) => {
      const dice = recorded(seededDice('a', 'b'));
      const { lines, brief, totals } = orThrow(rollExpression(text, dice));
      const shownDice = [
        ...lines
          .map(plain)
          .join('\n')
          .matchAll(/ \(([\d, ]+)\)/g),
      ].flatMap((match) => match[1].split(', '));
      expect(shownDice.map(Number)).toEqual(dice.rolled.map(({ value }) => value));
      expect(lengthOf(brief)).toBeLessThanOrEqual(1800);
      for (const total of totals) expect(brief.map(plain).join('\n')).toContain(String(total));
    },
  );
});
