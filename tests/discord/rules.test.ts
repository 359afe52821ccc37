import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ruleButtons } from '../../src/discord/buttons/rules.js';
import { contentsMessage } from '../../src/discord/layouts/rules.js';
import { bodyOf } from '../../src/discord/message.js';
import { packagePath } from '../../src/paths.js';
import { messageBody } from '../../src/playground/rest/message-schema.js';
import { KEY } from '../../src/render/key.js';
import { ruleById, searchRules } from '../../src/rulebook.js';
import { buttonsOf, selectsOf, textOf } from '../support/player.js';

const ASKED = {
  survivors: {
    S12: ['move', 'moving', 'creep', 'how do I move?', 'How far can I run'],
    S39: ['win', 'how do I win', 'winning', 'what is the goal'],
    S13: ['winded'],
    S17: ['shoot', 'how do I attack', 'why did I miss'],
    S18: ['how do I kill a zombie'],
    S2: ['die', 'what happens if I die', 'HP'],
    S20: ['out of ammo', 'reloading'],
    S21: ['shotgun', 'shotgn', 's 21'],
    S26: ['I got bitten'],
    S44: ['go upstairs', 'can zombies climb'],
    S49: ['can I drive a car', 'get in the van'],
    S52: ['dog'],
    H1: ['alarm', 'noise'],
    H6: ['what is grit'],
    H7: ['how do I heal', 'help a friend', 'a zombie grabbed me'],
    H9: ['search', 'loot'],
    H10: ['how do I use an item', 'flare'],
    H14: ['why was my turn skipped'],
    G6: ['line of sight'],
    'survivors/the-basics': ['skill test', 'what is a skill test', 'test'],
    'playing/when-people-go-quiet': ['I am going on holiday', 'stop pinging me'],
    'playing/deadlines': ['deadline', 'what if I miss the deadline'],
    'playing/a-turn': ['how do I play', 'undo', 'change my order'],
    'playing/checking-the-dice': ['are the dice rigged'],
  },
  cards: { C2: ['move'], C15: ['how do I win'], C4: ['what happens when I die'] },
  commandos: { B3: ['move'], B21: ['win'], B10: ['noise'] },
  mayhem: { M2: ['move'], M27: ['win'], M19: ['tally'] },
  'lab-raid': { L1: ['move'], L18: ['win'], L13: ['what is a decoy'], L8: ['key'] },
};

describe.each(Object.entries(ASKED))('in %s', (book, answers) => {
  test.each(Object.entries(answers))('a beginner finds %s', (id, questions) => {
    expect(questions.map((question) => `${question}: ${searchRules(question, book)[0]?.id}`)).toEqual(
      questions.map((question) => `${question}: ${id}`),
    );
  });
});

test('the beginners’ words all lead to something', () => {
  const ids = Object.keys(parse(readFileSync(packagePath('assets/rule-words.yaml'), 'utf8')));
  expect(ids.filter((id) => !ruleById(id))).toEqual([]);
});

test('taps from the contents reach every rule and the whole key, uncut, in messages that Discord takes', async () => {
  const [pages, tried] = [[contentsMessage('survivors')], new Set<string>()];
  const read: string[] = [];
  for (const page of pages) {
    const body = messageBody.parse(bodyOf(page));
    read.push(textOf(body));
    expect(textOf(body)).toBe(page.content);
    const picks = selectsOf(body).flatMap(({ custom_id, options }) =>
      options.map(({ value }) => `${custom_id}:${value}`),
    );
    for (const id of [...picks, ...buttonsOf(body).map(({ custom_id }) => custom_id)]) {
      if (tried.has(id) || id === 'rulebook') continue;
      tried.add(id);
      const [action, ...parts] = id.split(':');
      pages.push(await ruleButtons[action](undefined as any, ...parts));
    }
  }
  const books = readdirSync(packagePath('docs/rules')).map((file) =>
    readFileSync(packagePath('docs/rules', file), 'utf8'),
  );
  const wanted = [
    ...books
      .join('')
      .match(/(?<=^- \*\*)[A-Z]\d+ /gm)!
      .map((id) => `### ${id}`),
    ...KEY.flatMap(({ entries }) => entries.map(({ name }) => `**${name}.**`)),
  ];
  expect(wanted.filter((words) => !read.some((page) => page.includes(words)))).toEqual([]);
  expect(read.filter((page) => /…$/m.test(page))).toEqual([]);
});
