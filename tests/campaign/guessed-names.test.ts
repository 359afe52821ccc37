import { expect, test } from 'vitest';
import { guessCast, nameFinder } from '../../src/campaign/guessed-names.js';

const marked = (names: string[], text: string) =>
  nameFinder(names.map((name) => ({ name })))(text)
    .map((span) => (typeof span === 'string' ? span : `<${names[(span as any).ref]}>`))
    .join('');

test.each([
  [['Sam', 'Sam 2'], 'Sam 2 helps Sam, not Samuel or Sam2.', '<Sam 2> helps <Sam>, not Samuel or Sam2.'],
  [['a'], 'a rolls 7 for a weapon. a runs.', '<a> rolls 7 for a weapon. <a> runs.'],
  [['still'], 'still stands still.', '<still> stands still.'],
  [['xx_gamer'], 'Z1 bites xx_gamer.', 'Z1 bites <xx_gamer>.'],
  [['A'], 'A walker bites A.', 'A walker bites <A>.'],
  [['[GM] Zoë'], 'Z1 bites [GM] Zoë’s dog.', 'Z1 bites <[GM] Zoë>’s dog.'],
])('the names %j are told from words in "%s"', (names, text, expected) => expect(marked(names, text)).toBe(expected));

test('a figure is taken to bear the name of its own player before a namesake’s', () => {
  const players = ['1', '2'].map((userId) => ({ userId, name: 'Sam' }));
  const figures = [
    { name: 'Sam', userId: '2' },
    { name: 'Sam 2', userId: '1' },
    { name: 'Wren', userId: '1' },
  ];
  expect(
    guessCast(players, figures)
      .filter(({ isFigure }) => isFigure)
      .map(({ name, userId }) => [name, userId]),
  ).toEqual([
    ['Sam', '2'],
    ['Sam 2', '1'],
    ['Wren', undefined],
  ]);
});
