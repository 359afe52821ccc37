import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateTown } from '../../src/maps/town/index.js';
import { drawingOf } from '../../src/render/draw.js';
import { overlaps } from '../../src/render/drawing.js';
import { drawable } from '../../src/render/glyphs.js';
import { KEY } from '../../src/render/key.js';
import { windowsFor } from '../../src/render/map/framing.js';
import { shows } from '../../src/render/map/panel.js';
import { openBoard } from '../support/sketch.js';
import { at, CARD, FIELD, friend, linesIn, mapOf, sheetOf, textsIn, zombie } from './support.js';

const mara = friend('Mara', at('K12'));

test('wherever up to eight friends stand, each is in a close-up large enough for labels', () => {
  const board = openBoard(48, 40, 2);
  fc.assert(
    fc.property(fc.array(fc.nat(48 * 40 * 2 - 1), { minLength: 1, maxLength: 8 }), (cells) => {
      const windows = windowsFor(mapOf({ board, tokens: cells.map((cell) => friend('Mara', cell)) }));
      expect(cells.filter((cell) => !windows.some((window) => shows(window, board, cell as any)))).toEqual([]);
      expect(Math.min(...windows.map(({ size }) => size))).toBeGreaterThanOrEqual(36);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a party that keeps together has one close-up, and a split one has a captioned close-up each', () => {
  expect(windowsFor(mapOf({ tokens: [mara, friend('Jo', at('P14'))] }))).toHaveLength(1);
  const board = openBoard(48, 48, 3);
  const job = mapOf({ board, tokens: [mara, friend('Jonah', at('K12/2', board))] });
  expect(textsIn(job)).toEqual(expect.arrayContaining(['Street level · Mara', 'Floor 2 · Jonah']));
});

test('the legend lists what is drawn, and nothing out of view', () => {
  const texts = textsIn(
    mapOf({
      tokens: [
        mara,
        zombie(1, at('L12'), 'runner', { states: ['feeding'] }),
        zombie(2, at('AT44'), 'crawler', { states: ['lurking'] }),
      ],
      zones: [
        { name: 'walk', tone: 'good', cells: [at('K13')] },
        { name: 'way out', tone: 'good', cells: [at('AT45')] },
      ],
    }),
  );
  expect(texts).toEqual(expect.arrayContaining(['Mara', 'runner', 'feeding', 'walk']));
  for (const unseen of ['crawler', 'lurking', 'way out']) expect(texts).not.toContain(unseen);
});

describe('a crowd', () => {
  const dead = Array.from({ length: 144 }, (_, index) =>
    zombie(100 + index, at('L7') + (index % 12) + Math.floor(index / 12) * 48),
  );
  const numbersIn = (more) => textsIn(mapOf({ tokens: [mara, ...dead] }, more)).filter((text) => /^\d{3}$/.test(text));

  test('is a pack with a count, in which only the front rank and those named or aimed at are numbered', () => {
    const traces = [{ kind: 'shot', from: mara.cell, to: dead[5].cell, hit: false }];
    expect(textsIn(mapOf({ tokens: [mara, ...dead] }))).toContain('×144');
    expect(numbersIn({ traces, words: 'Z203 looms.' }).sort()).toEqual(['105', '148', '160', '172', '203']);
  });

  test('is numbered throughout at the closest zoom', () => {
    expect(numbersIn({ zoom: 'close', centre: at('Q12') }).length).toBeGreaterThan(120);
  });
});

test('a panel’s close-up fits a fight of eight cells, and is low enough to leave room for the orders', () => {
  const plans = [
    { letter: 'A', at: mara.cell, traces: [{ kind: 'shot', from: mara.cell, to: at('R13'), hit: false }] },
  ];
  const job = mapOf({ tokens: [mara, zombie(1, at('R13')), zombie(2, at('A2'))] }, { centre: mara.cell, plans });
  const [window] = windowsFor(job);
  expect(window.columns).toBe(12);
  expect(shows(window, FIELD, at('R13'))).toBe(true);
  expect(drawingOf(job).height).toBeLessThan(640);
});

test('whoever the words name is framed if they can be, and otherwise pointed to', () => {
  const tokens = [mara, zombie(1, at('Y12')), zombie(12, at('K40')), zombie(3, at('AT12')), zombie(4, at('AU13'))];
  expect(shows(windowsFor(mapOf({ tokens }))[0], FIELD, at('Y12'))).toBe(false);
  const texts = textsIn(mapOf({ tokens }, { words: 'Now in sight: Z1, **Z3** and Z4.' }));
  expect(texts).toEqual(expect.arrayContaining(['1', 'Z3, Z4']));
  expect(texts).not.toContain('Z12');
});

test('the horde’s panel shows its zombies, however far they are from the living', () => {
  const tokens = [mara, zombie(1, at('AS44')), zombie(2, at('AT44'))];
  const [window] = windowsFor(mapOf({ tokens }, { centre: mara.cell, plans: [], isForHorde: true }));
  expect(tokens.filter(({ cell }) => !shows(window, FIELD, cell))).toEqual([]);
});

test('a meter, a warning and a state are shown and named', () => {
  const job = mapOf({
    tokens: [{ ...mara, states: ['hiding', 'peckish'] }],
    features: [{ cell: at('AT12'), art: 'wave', name: 'wave', warning: true }],
    meters: [{ name: 'alarm', value: 2, most: 6 }],
  });
  expect(textsIn(job)).toEqual(expect.arrayContaining(['Alarm', 'Wave', 'hiding', 'peckish', 'P']));
});

test.each(KEY)('the key’s page $id has every entry’s words in full', ({ id, entries }) => {
  const written = textsIn({ kind: 'key', page: id }).join(' ');
  for (const { name, meaning } of entries) expect(written).toContain(`${name} ${meaning}`);
});

test('a hand is drawn with the close-up', () => {
  expect(textsIn(mapOf({ tokens: [mara] }, { cards: [CARD] }))).toEqual(
    expect.arrayContaining(['K', 'Fire axe', 'Attack 3', 'Fight twice.']),
  );
});

describe('in a town', () => {
  const board = generateTown({ seed: 'layout', style: 'suburb', width: 48, height: 48 });
  const features = [{ cell: at('AV24'), art: 'exit', name: 'Victoria Road north-east', goal: true }];

  test('the pointer to a goal is never cut short, and covers no other text', () => {
    for (let cell = 5; cell < 48 * 48; cell += 97) {
      const job = mapOf({ board, features, tokens: [friend('Mara', cell)] });
      if (shows(windowsFor(job)[0], board, features[0].cell)) continue;
      const lines = linesIn(job);
      const pointer = lines.find(({ text }) => text === 'Exit');
      const letters = { ...pointer, y: pointer.y + 10, height: pointer.height - 20 };
      expect(
        lines.filter((line) => line !== pointer && /\p{L}{3}/u.test(line.text) && overlaps(line, letters)),
      ).toEqual([]);
    }
  });

  test('a whole map names the landmarks, and not the houses', () => {
    const written = textsIn(mapOf({ board }, { zoom: 'whole' })).join(' ');
    for (const { name, kind } of board.buildings) expect(written.includes(name), name).toBe(kind !== 'house');
  });
});

describe('names', () => {
  test.each(['Zoë Ångström', 'Łukasz Żółć', 'Nguyễn', 'Дмитрий', 'Ґаїна', 'Ξανθίππη'])(
    '%s is drawn as it is',
    (name) => {
      expect(textsIn(sheetOf(name))).toContain(name);
      expect(textsIn(sheetOf(name.normalize('NFD')))).toContain(name);
      expect(textsIn(mapOf({ tokens: [friend(name, at('K12'))] }))).toContain(name.slice(0, 2));
    },
  );

  test.each(['🧟‍♀️💀', 'அருண்'])('%s cannot be drawn, and is given no number that might be another’s', (name) => {
    const sheet = textsIn(sheetOf(name));
    const map = textsIn(mapOf({ tokens: [friend(name, at('K12'), { seat: 2 })] }, { title: `${name} · turn 4` }));
    expect(sheet).toContain('Survivor');
    expect(map).toEqual(expect.arrayContaining(['?', 'survivor', 'Turn 4']));
    expect([...sheet, ...map].join('')).toMatch(/^[ -~×]+$/);
  });

  test('fancy letters become plain, and emoji around a name are left off', () => {
    expect(textsIn(sheetOf('🔥 𝓜𝓪𝓻𝓪 🔥'))).toContain('Mara');
  });

  test('no text keeps a control, an emoji or a letter of a script that the fonts lack', () => {
    const scripts = 'Latin Greek Cyrillic Common Arabic Hebrew Thai Devanagari Han Hiragana Katakana Bopomofo Hangul';
    const drawn = scripts.replace(/(\w+) ?/g, '\\p{sc=$1}');
    const lacking = new RegExp(`(?!\\u200c)[\\p{C}\\p{Extended_Pictographic}]|(?![${drawn}])\\p{L}`, 'u');
    fc.assert(
      fc.property(
        fc.string({ unit: fc.oneof(fc.nat(0x3100), fc.nat(0x1faff)).map((code) => String.fromCodePoint(code)) }),
        (text) => {
          expect(drawable(text)).not.toMatch(lacking);
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });

  test('the longest name and title stay within the picture', () => {
    const name = 'W'.repeat(200);
    for (const job of [sheetOf(name), mapOf({ board: FIELD, tokens: [friend(name, at('K12'))] }, { title: name })]) {
      expect(linesIn(job).filter(({ x, width }) => x < 0 || x + width > 800)).toEqual([]);
    }
  });
});
