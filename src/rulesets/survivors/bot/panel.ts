// Which of the bot's options a player is shown.

import { cellsOf } from '../../../engine/board/cells.js';
import { MOST_OFFERS } from '../../../engine/contract/intents.js';
import { extended } from '../../../engine/extended.js';
import { groupBy, lowest } from '../../../engine/lists.js';
import { isExit, livingOf } from '../figures.js';
import { houseOptions } from '../house/bot/index.js';
import { winds } from '../house/knacks.js';
import { threatsAbout } from '../orders/danger.js';
import { destinations, pacesOf } from '../orders/moves.js';
import type { Survivor } from '../state.js';
import { hasHouseRules } from '../terms.js';
import type { View } from '../view.js';
import type { Move, Option, Weighing } from './option.js';
import { intentOf, onward, plainOf, riskOf, weigh } from './suggest.js';
import { WORTH } from './weights.js';
import { dangerAt } from './worth.js';

/** The safest move, priced as a move toward the aim. */
function fallingBack(weighing: Weighing): Option[] {
  const { view, survivor, worthAt } = weighing;
  const isThreatened = weighing.moves.some(({ order }) => dangerAt(view, order.to) > 0);
  const { moves } = isThreatened ? weigh(view, survivor, { kind: 'fall-back' }, true) : { moves: [] };
  const back = moves.filter(({ order }) => order.to !== survivor.cell && intentOf(weighing, order) === 'fall-back');
  const order = lowest(back, ({ worth }) => -worth)?.order;
  return order ? [{ order, intent: 'fall-back', worth: worthAt(order.to) - WORTH.winded }] : [];
}

/** Where the fastest way on is not the safest, a panel offers both: the one to press on, the other to keep clear. */
function withHaste(weighing: Weighing, plain: readonly Option[]): readonly Option[] {
  const { view, survivor, bearings, worthAt } = weighing;
  const wary = lowest(
    plain.filter(({ intent }) => intent === 'press-on'),
    ({ worth }) => -worth,
  )?.order;
  const gait = pacesOf(view, survivor).at(-1);
  if (!wary || !gait || wary.action?.kind === 'search' || wary.action?.kind === 'seal' || isExit(view, wary.to))
    return plain;
  const taken = [...cellsOf(livingOf(view)), ...weighing.earlier.map(({ to }) => to)];
  const open = destinations(view, survivor, gait).filter((cell) => !taken.includes(cell) && !isExit(view, cell));
  const to = lowest(open, (cell) => bearings.toGo(cell) + dangerAt(view, cell) / 100);
  const threats = threatsAbout(view);
  if (
    to === undefined ||
    bearings.toGo(wary.to) - bearings.toGo(to) < 1 ||
    (threats[to] ?? 0) <= (threats[wary.to] ?? 0)
  )
    return plain;
  const move: Move = {
    order: { by: 'survivor', gait, to },
    worth: worthAt(to) - (winds(survivor, gait) ? WORTH.winded : 0),
  };
  return [
    { order: move.order, intent: 'press-on', worth: move.worth - riskOf(view, survivor, move, bearings) },
    ...plain.map(
      (one): Option =>
        one.intent === 'press-on' ? extended(one, { intent: 'outwit', purpose: { kind: 'round' } }) : one,
    ),
  ];
}

/** How far down a player's mind an option is. It matters only where there are more purposes than buttons. */
function remoteness({ view, survivor }: Weighing, { intent, order, purpose }: Option): number {
  const { deed, bolt } = order;
  const isThreatened = (threatsAbout(view)[survivor.cell] ?? 0) > 0;
  if (intent === 'press-on' || deed?.kind === 'steel') return 0;
  if (bolt || deed?.kind === 'drag' || deed?.kind === 'rally' || deed?.kind === 'chance' || purpose?.kind === 'leave')
    return 1;
  if (intent === 'fight' || order.swap) return 2;
  if (deed?.kind === 'rummage' || deed?.kind === 'cover' || deed?.kind === 'use' || purpose?.kind === 'round') return 3;
  if (intent === 'outwit' || intent === 'fall-back') return isThreatened ? 4 : 6;
  return intent === 'hold' ? 7 : 5;
}

/** The best of all, and the best of each other purpose that there is room for. */
export function panelOptions(view: View, survivor: Survivor): Option[] {
  const weighing = onward(view)(survivor);
  const plain = [...withHaste(weighing, plainOf(weighing)), ...fallingBack(weighing)];
  const all = (hasHouseRules(view) ? houseOptions(weighing, plain, true) : plain).toSorted((a, b) => b.worth - a.worth);
  const purposes = groupBy(all, ({ intent, order, purpose }) =>
    intent === 'other' ? (purpose ?? order.deed?.kind ?? intent) : intent,
  );
  const [best, ...rest] = [...purposes.values()].flatMap((alike) => alike.slice(0, 1));
  rest.sort((a, b) => remoteness(weighing, a) - remoteness(weighing, b));
  return [best as Option, ...rest].slice(0, MOST_OFFERS);
}
