import { floorOf } from '../../../../engine/board/cells.js';
import { bold, counted, detail, headline, type Span, story, text } from '../../../../engine/text/report.js';
import type { Marked } from '../../../../kit/names.js';
import type { MoveEvent } from '../../events.js';
import { against, itemList, type Place, rollsInOrder, type Tellers } from '../phrases.js';

export type Moved = Extract<MoveEvent, { kind: 'moved' }>;

const MOVES: Record<Moved['gait'], [verb: string, rule: string]> = {
  still: ['shifts', 'S12'],
  reload: ['shifts', 'S12'],
  cautious: ['creeps', 'S12'],
  walk: ['walks', 'S12'],
  jog: ['jogs', 'S12'],
  run: ['runs', 'S12'],
  trot: ['trots', 'S51'],
  gallop: ['gallops', 'S51'],
  drive: ['drives', 'S49'],
  ride: ['rides', 'S49'],
  lift: ['takes the lift', 'S45'],
  rout: ['flees', 'S32'],
  follow: ['follows', 'S37'],
  bolt: ['bolts', 'S51'],
};

const DOOR_VERBS = { open: 'opens', shut: 'shuts', force: 'forces', barricade: 'barricades' };

const BONDS = { civilian: ['reaches', 'S37'], dog: ['is joined by the dog', 'S52'], horse: ['mounts', 'S51'] } as const;

export const moveWords = ({ who, gait, path }: Marked<Moved>, at: Place): Span[] =>
  text`${who} ${MOVES[gait][0]} to ${at(path.at(-1))}`;

export const MOVING: Tellers<MoveEvent> = {
  moved: (move, at) => (move.gait === 'follow' ? detail : story)(text`${moveWords(move, at)}.`, MOVES[move.gait][1]),
  contested: ({ cell, order }, at) => detail(text`More than one makes for ${at(cell)}: ${rollsInOrder(order)}.`, 'S9'),
  blocked: ({ who }) => story(text`${who} pulls up short: something is in the way.`, 'G3'),
  swam: ({ who, test }) =>
    story(
      text`${who} takes to the water: ${against(test)}, ${test.passed ? 'and swims' : 'and flounders back'}.`,
      'S48',
    ),
  jumped: ({ who, test, falls }) =>
    (falls ? headline : story)(
      text`${who} goes for the gap: ${against(test)}, ${test.passed ? 'and clears it' : falls ? 'and falls' : 'and balks'}.`,
      'S50',
    ),
  lifted: ({ who, to, turnsLeft }, _, board) =>
    story(
      turnsLeft > 0
        ? text`${who} waits on the lift, ${counted(turnsLeft, 'turn')} from floor ${floorOf(board, to)}.`
        : text`${who} steps out of the lift on floor ${floorOf(board, to)}.`,
      'S45',
    ),
  left: ({ who, fate }) =>
    fate === 'escaped'
      ? headline(text`${bold(who)} gets out.`, 'S39')
      : headline(text`${bold(who)} is off the table and out of this game, alive.`, 'S32'),
  door: ({ who, action, cell, test }, at) =>
    story(
      test
        ? text`${who} tries to ${action} the door to ${at(cell)}: ${against(test)}, ${test.passed ? 'done' : 'not yet'}.`
        : text`${who} ${DOOR_VERBS[action]} the door to ${at(cell)}.`,
      'S1',
    ),
  sealed: ({ who, entry, test, last }) => [
    (test.passed ? headline : story)(
      text`${who} works on entry ${entry}: ${against(test)}, ${test.passed ? 'sealed' : 'not yet'}.`,
      'S35',
    ),
    ...(last ? [headline(text`That was the last way in. Every zombie left inside gives itself away.`, 'S35')] : []),
  ],
  searched: ({ who, site, test, goods }) =>
    (test.passed ? headline : story)(
      text`${who} searches ${site}: ${against(test)}, ${test.passed ? `and comes away with ${itemList(goods) || 'a load'}` : 'nothing yet'}.`,
      'S36',
    ),
  befriended: ({ who, companion, is }) =>
    (is === 'civilian' ? headline : story)(text`${who} ${BONDS[is][0]} ${companion}.`, BONDS[is][1]),
  dismounted: ({ who }) => story(text`${who} dismounts.`, 'S51'),
  shied: ({ who }) => story(text`${who} smells the dead and will go no further.`, 'S51'),
  warned: ({ who, bearing, is }) =>
    is === 'dog'
      ? story(text`${who} growls at something to the ${bearing}.`, 'S52')
      : story(text`${who} lays back its ears at something to the ${bearing}.`, 'S51'),
  thwarted: ({ who }) => story(text`${who} can no longer do what was planned.`, 'S9'),
};
