import { shortened } from '../../engine/text/typed-text.js';
import type { Rule } from '../../rulebook.js';
import { row, select } from '../components.js';
import { paragraphs } from '../markdown.js';
import type { Message, Row } from '../message.js';

export const ruleMenu = (placeholder: string, rules: readonly Rule[]): Row[] =>
  row(
    select(
      placeholder,
      'rule',
      rules.map(({ id, title, book }) => ({ label: `${id} ${title}`, value: id, hint: book })),
    ),
  );

/** Discord draws no tables and keeps every line break, so tables become lists and wrapped lines are joined. */
function forDiscord(text: string): string {
  const lines = text.split('\n').filter((line) => !/^\|[\s|:-]+$/.test(line));
  const shown = lines.map((line, index) => {
    if (!line.startsWith('|')) return line;
    const cells = line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim())
      .filter(Boolean)
      .join(' · ');
    return lines[index - 1]?.startsWith('|') ? `- ${cells}` : `-# ${cells}`;
  });
  return shown
    .join('\n')
    .replace(/(?<=^(?!-).+)\n(?![-\n]|\d+\. )/gm, ' ')
    .replace(/\n\n+/g, '\n')
    .replace(/\[(.+?)\]\(.+?\)/g, '$1');
}

export function ruleMessage({ id, title, book, topic, text }: Rule, related: readonly Rule[]): Message {
  return {
    content: paragraphs(`### ${id} ${title}`, shortened(forDiscord(text), 1800), `-# ${book} · ${topic}`),
    rows: ruleMenu(
      'Other rules…',
      related.filter((rule) => rule.id !== id),
    ),
  };
}
