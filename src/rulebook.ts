// The rulebooks and the players' guide, cut into entries that can be searched and browsed.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath } from './paths.js';

export interface Rule {
  /** `S12` for a numbered rule. Any other passage goes by its book and heading: `survivors/typing-orders`. */
  readonly id: string;
  readonly title: string;
  /** The page that holds it: a ruleset's id, `common`, `campaign` or `playing`. */
  readonly book: string;
  readonly topic: string;
  /** In markdown. */
  readonly text: string;
}

/** The books that hold for every ruleset. */
export const SHARED_BOOKS = [
  { id: 'common', name: 'Every game' },
  { id: 'campaign', name: 'Campaigns' },
  { id: 'playing', name: 'Using the bot' },
];

/** A rule is a list item, `- **S12 Pace.** text`, with whatever is indented beneath it. */
const RULE = /^- \*\*([A-Z]\d+) (.+?)\.?\*\*(.*(?:\n(?: +.*)?$)*)/gm;
const FOR_AUTHORS = /^(Scenario files|Your own)/;
/** A page that opens so is part of another's book, and follows it. */
const ADDS_TO = /^These rules add to \[.+?\]\((.+?)\.md\)/m;
const PREAMBLE = 'The basics';

export const isNumbered = ({ id }: Rule): boolean => !id.includes('/');

function rulesIn(path: string): Rule[] {
  const name = basename(path, '.md');
  const page = readFileSync(packagePath(path), 'utf8').replaceAll('\r\n', '\n');
  const book = ADDS_TO.exec(page)?.[1] ?? name;
  return page.split(/^## /m).flatMap((section, index) => {
    const [heading = '', ...lines] = section.split('\n');
    const [topic, body] = [index === 0 ? (book === name ? PREAMBLE : heading.slice(2)) : heading, lines.join('\n')];
    if (FOR_AUTHORS.test(topic)) return [];
    const prose = body.replace(RULE, '').trim();
    const slug = topic.toLowerCase().replace(/\W+/g, '-');
    return [
      ...(prose ? [{ id: `${name}/${slug}`, title: topic, book, topic, text: prose }] : []),
      ...[...body.matchAll(RULE)].map(([, id = '', title = '', text = '']) => {
        return { id, title: title.replace(' (ruling)', ''), book, topic, text: text.replace(/^ +/gm, '').trim() };
      }),
    ];
  });
}

/** The words of a question that say nothing of its subject. */
const ASKING = new Set(
  `a an the i me my we you your it its s t is are am be do does did can could should how what when where why who which
  to of in on at for if and or with this that there get work works mean means happen happens about many much`.split(
    /\s+/,
  ),
);

const stemOf = (word: string) => (ASKING.has(word.toLowerCase()) ? null : stemmer(word));

function open() {
  const paths = [...readdirSync(packagePath('docs/rules')).map((file) => `docs/rules/${file}`), 'docs/playing.md'];
  const isAddition = (path: string) => ADDS_TO.test(readFileSync(packagePath(path), 'utf8'));
  const inOrder = paths.toSorted((a, b) => Number(isAddition(a)) - Number(isAddition(b)));
  const rules = new Map(inOrder.flatMap(rulesIn).map((rule) => [rule.id, rule]));
  const words = z
    .record(z.string(), z.string())
    .parse(parse(readFileSync(packagePath('assets/rule-words.yaml'), 'utf8')));
  const index = new MiniSearch({
    fields: ['words', 'title', 'topic', 'text'],
    processTerm: stemOf,
    // A word counts the same in a long list of them as in a short one.
    searchOptions: { boost: { words: 12, title: 4, topic: 1.5 }, bm25: { k: 1.2, b: 0.2, d: 0.5 } },
  });
  index.addAll([...rules.values()].map((rule) => ({ ...rule, words: words[rule.id] })));
  return { rules, words, index };
}

let opened: ReturnType<typeof open> | undefined;

function rulebook() {
  opened ??= open();
  return opened;
}

export function ruleById(id: string): Rule | undefined {
  const { rules } = rulebook();
  return rules.get(id.trim()) ?? rules.get(id.replace(/\s/g, '').toUpperCase());
}

export const rulesOf = (book: string): Rule[] => [...rulebook().rules.values()].filter((rule) => rule.book === book);

export const saysHowToWin = ({ id }: Rule): boolean => /\bwin\b/.test(rulebook().words[id] ?? '');

/**
 * The best matches first: whole words in the books of the game being played, then in others, then parts and misspellings.
 * With no query, that game's book from its start.
 */
export function searchRules(query: string, book: string): Rule[] {
  if (!query.trim()) return rulesOf(book);
  const isOwn = (rule: Rule) => rule.book === book || SHARED_BOOKS.some(({ id }) => id === rule.book);
  const found = [{}, { prefix: true, fuzzy: 0.25 }].flatMap((manner) => {
    const hits = rulebook()
      .index.search(query, manner)
      .flatMap(({ id }) => ruleById(id) ?? []);
    return [...hits.filter(isOwn), ...hits];
  });
  const named = ruleById(query);
  return [...new Set(named ? [named, ...found] : found)];
}
