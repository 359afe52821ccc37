// The options that the house rules add to the tabletop game's, and what they do to the worth of those.

import { extended } from '../../../../engine/extended.js';
import { lowest } from '../../../../engine/lists.js';
import type { Option, Weighing } from '../../bot/option.js';
import { WORTH } from '../../bot/weights.js';
import { dangerAt } from '../../bot/worth.js';
import { passChance } from '../../odds.js';
import { asOrdered, gritOf } from '../grit.js';
import { struggleFor } from '../holds.js';
import { gritBonus } from '../knacks.js';
import { disturbanceOf } from '../quiet.js';
import { cunningOptions } from './cunning.js';
import { detourOptions } from './detours.js';
import { helpOptions } from './help.js';
import { leavingOptions, panicOptions } from './leaving.js';

/** H7: a move that must first break a hold may come to standing still. */
function ifFree({ view, survivor, worthAt }: Weighing, option: Option): Option {
  const against = struggleFor(view, asOrdered(survivor, option.order), option.order);
  if (against === undefined) return option;
  const stuck = worthAt(survivor.cell) - WORTH.hold / 2;
  return { ...option, worth: stuck + passChance(against) * (option.worth - stuck) };
}

/** H6: the option with grit spent on it. Its bonus turns one roll in five. */
function withGrit({ view, survivor }: Weighing, option: Option): Option {
  const { order, worth } = option;
  const isTask = ['seal', 'search', 'force'].includes(order.action?.kind ?? '');
  const atStake = dangerAt(view, order.to) * 1.5 + (isTask ? WORTH.task : 0);
  const gained = survivor.nerve === 'routing' ? 0 : (atStake * gritBonus(survivor)) / 20;
  return { ...option, order: { ...order, grit: true }, worth: worth + gained - WORTH.grit };
}

/** H14: with no threat near, pressing on is a whole errand. */
function asErrand({ view, survivor }: Weighing, option: Option): Option {
  const { intent, order } = option;
  return intent === 'press-on' && !disturbanceOf(view, survivor, order)
    ? { ...option, order: extended(order, { errand: {} }) }
    : option;
}

export function houseOptions(weighing: Weighing, plain: readonly Option[], isForPanel: boolean): Option[] {
  const { view, survivor, thrifty } = weighing;
  const isRouting = survivor.nerve === 'routing';
  const onward = view.isSettled ? plain.filter(({ intent }) => intent !== 'press-on') : plain;
  const steady = [
    ...(thrifty || survivor.heldBy ? onward : onward.map((option) => asErrand(weighing, option))),
    ...(isRouting ? [] : [...helpOptions(weighing), ...cunningOptions(weighing)]),
    ...(isRouting || thrifty || view.isSettled || survivor.heldBy ? [] : detourOptions(weighing, isForPanel)),
  ];
  const best =
    thrifty || gritOf(survivor) === 0
      ? undefined
      : lowest(
          steady.filter(({ order }) => order.action?.kind !== 'grenade'),
          ({ worth }) => -worth,
        );
  return [
    ...(isRouting ? panicOptions(weighing) : steady),
    ...leavingOptions(weighing, isForPanel),
    ...(best ? [withGrit(weighing, best)] : []),
  ].map((option) => ifFree(weighing, option));
}
