import { existsSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { printKit } from '../../src/print/index.js';
import { cards } from '../../src/rulesets/cards/index.js';
import { survivors } from '../../src/rulesets/survivors/index.js';

/** The drawing commands of each page, which pdfkit begins by turning the page's axis over. */
function pagesOf(pdf: Buffer): string[] {
  const streams = pdf.toString('latin1').matchAll(/<<\n\/Length (\d+)\n\/Filter \/FlateDecode\n>>\nstream\n/g);
  return [...streams]
    .map(({ 0: head, 1: length, index }) =>
      inflateSync(pdf.subarray(index + head.length).subarray(0, Number(length))).toString(),
    )
    .filter((commands) => commands.startsWith('1 0 0 -1 '));
}

const kit = cards.printable!('first-night');
const oneOfEach = { ...kit, cards: kit.cards.slice(0, 3), counters: kit.counters.map((one) => ({ ...one, count: 1 })) };

test.each([
  ['a4', '595.28 841.89'],
  ['letter', '612 792'],
] as const)('C23 on %s, a space measures 72 points, and every piece has cut marks on the page', async (paper, size) => {
  const pdf = await printKit({ ...cards, printable: () => oneOfEach } as any, paper, 'first-night');
  expect(new Set(pdf.toString('latin1').match(/MediaBox \[.*?\]/g))).toEqual(new Set([`MediaBox [0 0 ${size}]`]));
  const [_making, _playing, cardPage, counterPage, ...map] = pagesOf(pdf);
  expect([cardPage, counterPage].map((page) => page.match(/ Do\n/g)?.length)).toEqual([3, kit.counters.length]);
  expect(map).toHaveLength(4);
  expect(map.join().match(/ 72 72 re\n/g)).toHaveLength(kit.scene.board.width * kit.scene.board.height);
  // Seven spaces by ten, with no scaling but the picture's own.
  for (const page of map)
    expect(new Set(page.match(/^\S+ 0 0 \S+(?= \S+ \S+ cm$)/gm))).toEqual(new Set(['1 0 0 -1', '504 0 0 -720']));
  const [width, height] = size.split(' ').map(Number);
  for (const page of [cardPage, counterPage, ...map]) {
    const ends = [...page.matchAll(/^(\S+) (\S+) l$/gm)].map(([, x, y]) => [Number(x), Number(y)]);
    expect(ends.length).toBeGreaterThanOrEqual(8);
    expect(Math.min(...ends.flatMap(([x, y]) => [x, y, width - x, height - y]))).toBeGreaterThanOrEqual(18);
  }
});

test('C23 the kit has all seventeen cards and the zombie deck, each with a drawing of its own', async () => {
  const { cards: all, counters } = cards.printable!('exterminate');
  const arts = (hostile) => new Set(all.filter((card) => Boolean(card.hostile) === hostile).map(({ art }) => art));
  expect([arts(false).size, arts(true).size]).toEqual([17, 15]);
  for (const { art } of [...all, ...counters])
    expect(existsSync(packagePath('assets/art', `${art}.svg`)), art).toBe(true);
});

test('what cannot be printed is refused', async () => {
  await expect(printKit({ ...cards, printable: undefined } as any, 'a4')).rejects.toThrow('has nothing to print.');
  await expect(printKit(cards as any, 'a4', undefined, { part: 'sheets' })).rejects.toThrow('without record sheets');
  await expect(printKit(cards as any, 'a4', 'picnic')).rejects.toThrow(/no scenario "picnic"/);
});

test.each(['a4', 'letter'] as const)('on %s, the rules take one page', async (paper) => {
  for (const ruleset of [survivors, cards])
    expect(pagesOf(await printKit(ruleset as any, paper, undefined, { part: 'rules' }))).toHaveLength(1);
});

test('record sheets come two to a page, filled in or blank', async () => {
  const wounds = [{ place: 'arm', bite: true }];
  const character = { key: 'k', name: '真由', stats: { skill: 9 }, wounds, gear: [], kills: {} };
  const filled = Array(3).fill({ character, player: 'Ann' });
  const pages = async (part) => pagesOf(await printKit(survivors as any, 'a4', undefined, { part, filled }));
  const marks = (page) => [page.match(/ Do\n/g)?.length ?? 0, page.match(/^B$/gm)?.length ?? 0];
  // A picture for each name, and a filled box for the wound and for the bite.
  expect((await pages('sheets')).map(marks)).toEqual([
    [4, 4],
    [2, 2],
  ]);
  expect((await pages('blank-sheets')).map(marks)).toEqual([[0, 0]]);
});
