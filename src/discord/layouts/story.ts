// The words of a turn's post, and of catching up.
import { passagesOf, type TitledPassage } from '../../archive/passages.js';
import type { Audience } from '../../engine/contract/rules.js';
import { shortened } from '../../engine/text/typed-text.js';
import { verdictOf } from '../../kit/telling/wording.js';
import type { Step } from '../../store/logs.js';
import type { Position } from '../../table/position.js';
import { fitted, literal, markdown } from '../markdown.js';

const MARGIN = 31;

/** A turn among several has its title for a break. One alone has a gap under its lead. */
export function passageLines({ title, lead, lines, lessons }: TitledPassage, isAlone = false): string[] {
  const told = [
    ...(lead ? [markdown(lead) + (isAlone && lines.length > 0 ? '\n' : '')] : []),
    ...lines.map(markdown),
    ...lessons.map(({ spans }) => `-# 💡 ${markdown(spans)}`),
  ];
  return isAlone || told.length === 0 ? told : [`\n__${title}__`, ...told];
}

/** Where long speeches overfill a post, its longest lines are shortened, so that no event is lost to them. */
function squeezed(lines: readonly string[], room: number): string[] {
  const within = (most: number) => lines.map((line) => shortened(line, most));
  const most = [Infinity, 600, 300, 200].find((length) => within(length).join('\n').length < room - MARGIN);
  return fitted(within(most ?? 200), room);
}

export function storyOf(steps: readonly Step[], audience: Audience, room: number): string[] {
  const passages = passagesOf(steps, audience);
  const lines = passages.flatMap((passage) => passageLines(passage, passages.length === 1));
  return squeezed([lines[0]?.trimStart() ?? [], lines.slice(1)].flat(), room);
}

export const resultHeading = ({ game: { result, seats }, ruleset }: Position): string | undefined =>
  result?.winner ? `## ${literal(verdictOf(ruleset, seats, result.winner))}` : undefined;
