// The words of a turn's post, and of catching up.
import { passagesOf, type TitledPassage } from '../../archive/passages.js';
import type { Audience } from '../../engine/contract/rules.js';
import type { Step } from '../../store/logs.js';
import type { Position } from '../../table/position.js';
import { fitted, literal, markdown } from '../markdown.js';

/** A turn among several has its title for a break. One alone has a gap under its lead. */
export function passageLines({ title, lead, lines, lessons }: TitledPassage, isAlone = false): string[] {
  const told = [
    ...(lead ? [markdown(lead) + (isAlone && lines.length > 0 ? '\n' : '')] : []),
    ...lines.map(markdown),
    ...lessons.map(({ spans }) => `-# 💡 ${markdown(spans)}`),
  ];
  return isAlone || told.length === 0 ? told : [`\n__${title}__`, ...told];
}

/** `room` is passed only by a long log of an earlier release, or by more speech than a post can hold. */
export function storyOf(steps: readonly Step[], audience: Audience, room: number): string[] {
  const passages = passagesOf(steps, audience);
  const lines = passages.flatMap((passage) => passageLines(passage, passages.length === 1));
  return fitted([lines[0]?.trimStart() ?? [], lines.slice(1)].flat(), room);
}

/** Names the winning side. It is a defeat only where nobody played the winners. */
export function resultHeading({ game, ruleset }: Position): string | undefined {
  const { winner } = game.result ?? {};
  if (!winner) return undefined;
  const name = literal(ruleset.sides.find(({ id }) => id === winner)?.name.replace(/^The /, 'the ') ?? 'the horde');
  const isPlayed = game.seats.some(({ side, userId }) => side === winner && userId !== null);
  const isVictory = isPlayed || winner === ruleset.playersSide.id || ruleset.rivals.length > 0;
  return isVictory ? `## Victory for ${name}` : `## Defeat: ${name} wins`;
}
