import { describe, expect, test } from 'vitest';
import { postsOf } from '../../src/archive/passages.js';
import { storyOf } from '../../src/discord/layouts/story.js';
import { edgeBetween } from '../../src/engine/board/board.js';
import { detail, headline, type Line, plain, story, who } from '../../src/engine/text/report.js';
import { deed, lesson, news, prose, RANK, type Told } from '../../src/kit/telling/beats.js';
import { reportIn } from '../../src/kit/telling/index.js';
import { passageOf } from '../../src/kit/telling/passage.js';
import { placeOf, wayOf } from '../../src/kit/telling/places.js';
import { verdictOf } from '../../src/kit/telling/wording.js';
import { rulesetById } from '../../src/rulesets/index.js';
import { cellNamed, openBoard } from '../support/sketch.js';

const [MARA, JONAH] = [who('Mara'), who('Jonah')];
const view: any = { board: openBoard(8, 8), turn: 1 };
const cast: any = [
  { name: 'Mara', seat: 0 },
  { name: 'Jonah', seat: 1 },
];
const report = reportIn<any, any>({ tellers: { beat: ({ told }) => told }, quiet: ['Quiet.', 'Still.'] }, () => cast);
const step = (beats: Told[], told: string[] = []): Line[] =>
  report([{ kind: 'beat', told: beats }], view, 'public', { told, before: view }).lines;

function read(lines: Line[], ...rest) {
  const { lead, lines: told, lessons } = passageOf(lines, ...rest);
  return [...(lead ? [lead] : []), ...told, ...lessons.map(({ spans }) => spans)].map(plain);
}
const stepsOf = (turns: Line[][]): any[] =>
  turns.map((lines, index) => ({ number: index + 1, kind: 'orders', turn: index + 1, reports: { public: { lines } } }));

describe('a passage', () => {
  const falls = (name) => deed(name, 'falls', { rank: RANK.grave, lead: prose(['{name} is lost.'], { name }) });
  const shoots = (noun) => deed(MARA, 'destroys', { noun, rank: RANK.notable });

  test('has the main event first and once, then a line for each seat, then the news, and no dice', () => {
    const beats = [news('a door bangs'), deed(JONAH, 'runs'), shoots('walker'), falls(JONAH), shoots('walker')];
    expect(read(step([...beats, detail(['6'])]))).toEqual([
      'Jonah is lost.',
      'Mara destroys two walkers.',
      'Jonah runs.',
      'A door bangs.',
    ]);
  });

  test("joins a turn's steps, and tells plainly the event whose lead has lost its place", () => {
    const hides = deed(MARA, 'hides', { lead: prose(['Mara melts away.']) });
    expect(read(step([hides]))).toEqual(['Mara melts away.']);
    expect(read([...step([hides]), ...step([deed(MARA, 'is found'), falls(JONAH)])])).toEqual([
      'Jonah is lost.',
      'Mara hides and is found.',
    ]);
  });

  test('leaves out lesser deeds and news when there are many, and nothing major however many', () => {
    const many = (rank) =>
      [...'abcdefgh'].flatMap((id) => [deed(MARA, `does ${id}`, { rank }), news(`${id}!`, { rank })]);
    expect(
      read(step(many(RANK.major - 1)))
        .join(' ')
        .match(/does|!/g),
    ).toHaveLength(3 + 4);
    expect(
      read(step(many(RANK.major)))
        .join(' ')
        .match(/does|!/g),
    ).toHaveLength(16);
  });

  test("in brief, has what is major and the reader's own lesser deeds", () => {
    const lines = step([deed(MARA, 'walks'), deed(JONAH, 'walks'), news('It burns', { rank: RANK.major })]);
    expect(read(lines, 'brief')).toEqual(['It burns.']);
    expect(read(lines, 'brief', ({ seat }) => seat === 1)).toEqual(['Jonah walks.', 'It burns.']);
  });

  test('names nobody both in the lead and in a line', () => {
    const frees = (what) => deed(MARA, 'frees', { what, lead: prose(['Mara cuts {what} loose.'], { what }) });
    expect(read(step(['Ana', 'Bo', 'Cy'].map(frees)))).toEqual(['Mara cuts Ana loose.', 'Mara frees Bo and Cy.']);
  });

  test('never says that all is quiet when something has happened', () => {
    expect(read(step([deed(MARA, 'walks', { rank: RANK.slight })]))).toEqual([
      expect.stringMatching(/Quiet|Still/),
      'Mara walks.',
    ]);
    expect(read(step([shoots('walker')]))).toEqual(['Mara destroys a walker.']);
  });

  test('has an answer to a scene and what comes of it as one paragraph', () => {
    const events = [
      { answer: 'Open it', cast: [{ mention: MARA }] },
      { roll: 2, sides: 6 },
      { text: 'It bites.', cast: [{}] },
      { text: 'Dusk.' },
    ];
    const { lines } = report(
      events.map((event) => ({ kind: 'news', ...event })),
      view,
      'public',
    );
    expect(read(lines)).toEqual(['Mara decides: Open it. It bites.', 'Dusk.']);
  });

  test('of an earlier release is its headlines and story, as they stood', () => {
    const lines = [story(['One.']), detail(['Die.']), headline(['Two.']), ...[...'abcdef'].map((id) => story([id]))];
    expect(read(lines)).toEqual(['One.', 'Two.', ...'abcdef']);
  });

  test('is not bare when nothing happened', () => {
    expect(read(step([detail(['6'])]))).toEqual([expect.stringMatching(/^(Quiet|Still)\.$/)]);
  });
});

test('a lead uses every form before any twice, never repeats a sentence, and then gives way to the plain words', () => {
  const told: string[] = [];
  const tell = (name, at) => {
    const lines = step([deed(name, 'wins', { lead: prose(['{name} A {at}.', '{name} B {at}.'], { name, at }) })], told);
    told.push(...passageOf(lines).keys);
    return read(lines)[0];
  };
  expect([tell(MARA, 'here'), tell(MARA, 'there')].map((lead) => lead.split(' ')[1]).sort()).toEqual(['A', 'B']);
  expect([tell(JONAH, 'here'), tell(JONAH, 'here')]).toEqual([expect.stringMatching(/[AB] here/), 'Jonah wins.']);
});

test('a lesson is told once, and one for which there was no room comes again', () => {
  const lessons = [...'abc'].map((id) => lesson(id, id));
  const first = step([news('x'), lessons, lessons]);
  expect(read(first)).toEqual(['X.', 'b', 'c']);
  expect(read(step([news('x'), lessons], passageOf(first).keys))).toEqual(['X.', 'a']);
});

test('turns that pass at once have breaks, and go in more posts rather than lose what matters', () => {
  const turns = Array.from({ length: 60 }, (_, turn) =>
    step([deed(MARA, 'walks'), news(`Something that matters a great deal, number ${turn}`, { rank: RANK.major })]),
  );
  const posts = postsOf(stepsOf(turns), 'public').map((steps) => storyOf(steps, 'public', 3000).join('\n'));
  expect(posts.length).toBeGreaterThan(1);
  expect(posts.join().match(/__Turn \d+__/g)).toHaveLength(60);
  expect(posts.join().match(/number \d+/g)).toHaveLength(60);
});

test('long speeches are shortened before any event is lost', () => {
  const speeches = Array.from({ length: 8 }, () => headline(['*'.repeat(300)]));
  const lines = storyOf(stepsOf([[...speeches, ...step([news('The bridge falls')])]]), 'public', 3000);
  expect(lines.join('\n').length).toBeLessThan(3000);
  expect(lines.at(-1)).toBe('The bridge falls.');
});

describe('a place', () => {
  const board = { ...openBoard(40, 20), buildings: [{ name: 'Pharmacy', kind: 'pharmacy' }] };
  const at = (name: string) => cellNamed(board, name);
  board.rooms = [
    { name: 'Shop floor', building: 0, cells: ['C3', 'D3'].map(at) },
    { name: 'Dispensary', building: 0, cells: [at('E3')] },
  ];
  const door = edgeBetween(board, at('C3'), at('C4'));
  board.edges = `${board.edges.slice(0, door)}D${board.edges.slice(door + 1)}`;

  test.each([
    ['C4', 'the Pharmacy door'],
    ['D3', 'the Pharmacy'],
    ['E3', 'the dispensary of the Pharmacy'],
    ['G3', 'the pavement by the Pharmacy'],
    ['N3', 'the pavement east of the Pharmacy'],
    ['AN20', 'the pavement to the south-east'],
  ])('%s is %s', (cell, name) => expect(placeOf(board, at(cell)).name).toBe(name));

  test.each([
    ['N3', 'C4', 'to the Pharmacy door'],
    ['C4', 'E3', 'into the Pharmacy'],
    ['C3', 'E3', 'into the dispensary'],
    ['C3', 'F6', 'out of the Pharmacy'],
    ['N3', 'N9', 'south along the pavement'],
  ])('from %s to %s is %s', (from, to, way) => expect(wayOf(board, at(from), at(to))).toBe(way));
});

test('the result names the winners, and is a defeat only if nobody played them', () => {
  const [survivors, raid] = [rulesetById('survivors'), rulesetById('lab-raid')];
  const party = { side: 'party', userId: '1' };
  expect([
    verdictOf(survivors, [party], 'party'),
    verdictOf(survivors, [party, { side: 'horde', userId: null }], 'horde'),
    verdictOf(survivors, [party, { side: 'horde', userId: '2' }], 'horde'),
    verdictOf(raid, [], 'klebercom'),
  ]).toEqual(['Victory for the party', 'Defeat: the horde wins', 'Victory for the horde', 'Victory for Klebercom']);
});
