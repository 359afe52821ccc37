import { readFile } from 'node:fs/promises';
import { chaptersOf, linesOf } from '../../archive/chapters.js';
import type { Audience } from '../../engine/contract/rules.js';
import { Refusal } from '../../engine/refusal.js';
import type { Line } from '../../engine/text/report.js';
import { packagePath } from '../../paths.js';
import { ruleById, searchRules } from '../../rulebook.js';
import type { Step } from '../../store/logs.js';
import { loadSteps } from '../../store/steps.js';
import { type Buttons, picked } from '../command.js';
import { idOf, paged, row } from '../components.js';
import { meMessage } from '../layouts/me.js';
import { ruleMenu, ruleMessage } from '../layouts/rules.js';
import { ordersButton, waitingLine } from '../layouts/status.js';
import { mapInWords } from '../map-views.js';
import { literal, markdown } from '../markdown.js';

/** Catching up goes back at most this far. */
const RECAP_STEPS = 200;

function byTurn(steps: readonly Step[], audience: Audience, write: (line: Line) => string[]): string[] {
  return chaptersOf(steps).flatMap((chapter) => [
    `**${chapter.title}**`,
    ...linesOf(chapter.steps, audience).flatMap(write),
  ]);
}

export const readingButtons: Buttons = {
  async dice(context, gameId = '', from, to, page) {
    const position = await context.position(gameId);
    const [first, last] = [from, to].map((number) =>
      Math.min(Number.parseInt(number ?? '', 10) || 0, position.game.step),
    ) as [number, number];
    const steps = await loadSteps(context.db, position.game, first, last);
    const lines = byTurn(steps, position.audienceFor(context.userId), ({ spans, rule }) => [
      markdown(spans) + (rule ? ` \`${rule}\`` : ''),
    ]);
    const { content, rows } = paged('### Every die', lines, idOf('dice', gameId, first, last), Number(page));
    const rules = [...new Set(content.match(/(?<= `)[A-Z]\d+(?=`$)/gm))].flatMap((id) => ruleById(id) ?? []);
    return { content, rows: [...ruleMenu('Read the rule behind a line…', rules), ...rows] };
  },

  async recap(context, gameId = '', page) {
    const position = await context.position(gameId);
    const { game, ruleset } = position;
    const audience = position.audienceFor(context.userId);
    const { goal, figures } = ruleset.status(position.view(audience));
    const seen = position.seatOf(context.userId)?.seenStep ?? 0;
    const steps = await loadSteps(context.db, game, Math.max(seen + 1, game.step - RECAP_STEPS), game.step);
    const weights = chaptersOf(steps).length > 2 ? ['headline'] : ['headline', 'story'];
    const story = byTurn(steps, audience, ({ spans, weight }) => (weights.includes(weight) ? [markdown(spans)] : []));
    const lines = [
      ...(story.length > 0 ? story : ['Nothing has happened yet.']),
      '**Now**',
      ...[goal, ...figures].map(literal),
      waitingLine(position),
    ];
    const { content, rows } = paged(
      seen > 0 ? '### Since your last order' : '### The story so far',
      lines,
      idOf('recap', gameId),
      Number(page),
    );
    return { content, rows: [...rows, ...row(game.phase !== 'over' && ordersButton(game))] };
  },

  me: (context, page) => meMessage(context, Number(page)),

  async privacy(_, page) {
    const [title = '', ...parts] = (await readFile(packagePath('docs/privacy.md'), 'utf8')).split(/\r?\n(?=\r?\n|- )/);
    // The page's lines are wrapped, and Discord would keep the breaks.
    const unwrapped = parts.map((part) =>
      part
        .trim()
        .replace(/\s*\n\s*/g, ' ')
        .replace(/^## /, '### '),
    );
    return paged(`#${title}`, unwrapped, 'privacy', Number(page));
  },

  async rule(context) {
    const rule = ruleById(picked(context));
    if (!rule) throw new Refusal('That rule is no longer in the book. Search for it with /rules.');
    return ruleMessage(
      rule,
      searchRules('', rule.book).filter(({ topic }) => topic === rule.topic),
    );
  },

  async words(context, gameId = '', overlay = '', ...rest) {
    const page = Number(rest.pop());
    return mapInWords(await context.position(gameId), context.userId, { at: rest.join(':'), overlay }, page);
  },
};
