// The words that every ruleset's orders share, and what the kit itself says.
import { DIRECTIONS } from '../../engine/board/cells.js';
import { eitherOf } from '../../engine/text/report.js';
import { capitalised, shortened } from '../../engine/text/typed-text.js';

/** For a ruleset's verbs. */
export const HOLD = 'hold hold-position hold-ground stand stand-still stand-fast stand-ground still stop';
export const WAIT = 'wait stay stay-put stay-still remain pass nothing do-nothing';
export const GO = 'go goto move head';
export const SHOOT = 'shoot fire open-fire';

export const FILLERS = `a all an and at cell for from here i in into it me my nearest now of on our please space thanks the
  then there to toward towards up use we will with your zombie zombies`;
/** These start a new sentence: "Mara hide, the rest sneak". */
export const BREAKS = ['rest', 'others', 'everyone', 'everybody'];
/** After these, Z7 is the cell, or the figure. */
export const CELL_MARKS = ['cell', 'space', 'to'];
export const FIGURE_MARKS = ['zombie', 'token'];

/** The names of each of the engine's DIRECTIONS: "north east", "northeast", "ne". */
export const COMPASS = DIRECTIONS.map(({ name }) => {
  const parts = name.split('-');
  return [parts.join(' '), parts.join(''), parts.map((part) => part[0]).join('')];
});

/** What a word may be a form of, since posts say "jogs" and "charging". */
export const stemsOf = (word: string): string[] =>
  [/s$/, /es$/, /ing$/, /.ing$/].map((ending) => word.replace(ending, '')).concat(word.replace(/ing$/, 'e'));

const shown = (phrase: string) => shortened(/\d/.test(phrase) ? phrase.toUpperCase() : phrase, 30);
const quoted = (text: string) => `"${text}"`;

export const SAYS = {
  empty: 'That is not an order.',
  unknown: (phrase: string) => `"${shortened(phrase, 30)}" is not part of an order.`,
  stray: (phrase: string) => `Say what to do with ${shown(phrase)}.`,
  idle: (phrase: string) => `Say what ${capitalised(shown(phrase))} should do.`,
  who: 'Begin with who is to do it.',
  noSuch: (phrase: string, verb: string) => `There is no ${shown(phrase)} for "${verb}".`,
  oneTooMany: (phrase: string, clause: string) => `"${clause}" has no use for ${shown(phrase)}.`,
  noneFits: (phrase: string) => `"${phrase}" is not possible from here.`,
  noneNow: 'Nothing would do for that just now.',
  which: (names: readonly string[]) => `Say which: ${eitherOf(names)}.`,
  figureOrCell: (phrase: string, figure: string, one: string, other: string) =>
    `${shown(phrase)} is a cell, and ${figure} stands elsewhere. Say "${one}" or "${other}".`,
  try: (orders: readonly string[]) => `Try ${eitherOf(orders.map(quoted))}.`,
  doesWhat: (who: string) => `What does ${who} do?`,
  done: 'That is all',
  noMore: 'No more than that',
  others: (lead: string) => (lead ? `${lead}another` : 'Another'),
  column: (name: string, floor?: number) => `Column ${name}${floor === undefined ? '' : `, floor ${floor}`}`,
};
