import type { Board } from '../../../engine/board/board.js';
import type { Cell } from '../../../engine/board/cells.js';
import type { Item } from '../../../engine/contract/character.js';
import { bold, joined, type Line, listed, type Span, text, who } from '../../../engine/text/report.js';
import type { Marked } from '../../../kit/names.js';
import type { Test, ZombieHit } from '../combat.js';
import type { Injury, Rolls } from '../events.js';

export type Place = (cell: Cell | undefined) => string;

/** How each kind of event is told. */
export type Tellers<Told extends { kind: string }> = {
  [Kind in Told['kind']]: (event: Marked<Extract<Told, { kind: Kind }>>, at: Place, board: Board) => Line | Line[];
};

export const against = (test: Test): Span[] => text`${bold(test.roll)} against ${test.against}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const named = ({ name, was }: { name: string; was?: string }): Span[] =>
  was ? text`${name} (${who(was)})` : [who(name)];

export function rollsInOrder(order: Rolls): Span[] {
  const each = order.map(({ who: name, was, rolls }) => text`${named({ name, was })} ${rolls.join(' then ')}`);
  return joined(each, ', ');
}

export const itemList = (items: readonly Item[]): string =>
  listed(items.map(({ name, count }) => (count === 1 ? name : `${name} ×${count}`)));

export function hitResult({ roll, becomes }: ZombieHit): Span[] {
  const result = becomes ? `now a ${becomes}` : 'destroyed';
  return roll === undefined ? text`${result}` : text`it rolls ${bold(roll)}, ${result}`;
}

export function injuryResult({ test, wound }: Injury): Span[] {
  if (!wound) return text`health ${against(test)}, no harm`;
  return text`health ${against(test)}, ${bold('wounded')} in the ${wound.place} (${bold(wound.roll)}${wound.lessBy ? ` less ${wound.lessBy}` : ''})`;
}
