// H7: what helping a friend is worth.

import { extended } from '../../../../engine/extended.js';
import { sum } from '../../../../engine/lists.js';
import type { Move, Option, Weighing } from '../../bot/option.js';
import { WORTH } from '../../bot/weights.js';
import { dangerAt } from '../../bot/worth.js';
import { partyOf, penalty } from '../../figures.js';
import { passChance } from '../../odds.js';
import { threatsAbout } from '../../orders/danger.js';
import type { Survivor } from '../../state.js';
import { WEAPONS } from '../../tables.js';
import { approach } from '../approach.js';
import { isFriendOf } from '../bonds.js';
import { gritOf } from '../grit.js';
import { openWounds, patchedAtOnce, patchingNumber, rallyingNumber } from '../helping.js';
import { holdersOf } from '../holds.js';
import { carriedBy } from '../items.js';
import { has } from '../knacks.js';
import { whyNotDeed } from '../legal.js';
import type { Deed } from '../order.js';
import { coverShot } from '../outlook.js';

/** Each of the moves in hand with which the deed is legal. */
export const along = ({ view, survivor, moves }: Weighing, deed: Deed): Move[] =>
  moves.flatMap(({ order, worth }) =>
    whyNotDeed(view, survivor, order, deed) ? [] : { order: extended(order, { deed }), worth },
  );

/** Those, or else the move that the deed needs. */
function waysTo(weighing: Weighing, deed: Deed): Move[] {
  const ready = along(weighing, deed);
  const order = ready.length > 0 || weighing.holds ? undefined : approach(weighing.view, weighing.survivor, deed);
  return order ? [{ order, worth: weighing.worthAt(order.to) }] : ready;
}

const helping = (moves: readonly Move[], gain: number, value: number): Option[] =>
  moves.map(({ order, worth }) => ({ order, intent: 'help', worth: worth + gain * value, gain }));

function woundsWorth(friend: Survivor, most: number): number {
  const wounds = openWounds(friend).slice(-most);
  const inches = has(friend, 'dogged') ? 0 : penalty({ wounds }, 'move');
  return inches * WORTH.lostInch + penalty({ wounds }, 'skill') * WORTH.lostSkill;
}

function mending(weighing: Weighing, friend: Survivor): Option[] {
  const { view, survivor, thrifty } = weighing;
  if (openWounds(friend).length === 0) return [];
  const whom = friend === survivor ? {} : { friend: friend.id };
  const dressings = thrifty ? [] : carriedBy(view, survivor).filter(({ patches }) => patches);
  return [
    ...helping(
      waysTo(weighing, { kind: 'patch', friend: friend.id }),
      passChance(patchingNumber(survivor, friend)),
      woundsWorth(friend, patchedAtOnce(survivor)),
    ),
    ...dressings.flatMap(({ id, patches = 1 }) =>
      helping(waysTo(weighing, { kind: 'use', item: id, ...whom }), 1, woundsWorth(friend, patches) - WORTH.item),
    ),
  ];
}

function saving(weighing: Weighing, friend: Survivor): Option[] {
  const { view, survivor, thrifty } = weighing;
  const reward = (survivor.gritSpent ? WORTH.grit : 0) + (isFriendOf(survivor, friend) ? WORTH.friend : 0);
  const options: Option[] = [];
  if (friend.nerve === 'routing') {
    const need = gritOf(friend) > 0 ? 0 : WORTH.panic + reward;
    options.push(
      ...helping(along(weighing, { kind: 'rally', friend: friend.id }), passChance(rallyingNumber(survivor)), need),
    );
  }
  const holders = holdersOf(view, friend).length;
  if (holders > 0) {
    const need = WORTH.hold + dangerAt(view, friend.cell) / 2 + reward;
    options.push(...helping(waysTo(weighing, { kind: 'drag', friend: friend.id }), 1, need));
  }
  if ((holders > 0 || friend.nerve !== 'steady') && threatsAbout(view)[friend.cell]) {
    for (const move of along(weighing, { kind: 'cover', friend: friend.id })) {
      const kills = coverShot(view, survivor, move.order)?.kills;
      if (kills) options.push(...helping([move], kills, WORTH.nearKill + (holders > 0 ? WORTH.hold / holders : 0)));
    }
  }
  const spare = survivor.reloads - (survivor.weapon && survivor.loaded < WEAPONS[survivor.weapon].holds / 2 ? 1 : 0);
  if (!thrifty && friend.weapon && friend.loaded + friend.reloads === 0 && spare > 0)
    options.push(...helping(waysTo(weighing, { kind: 'give', friend: friend.id, item: 'reload' }), 1, WORTH.item));
  return options;
}

export function helpOptions(weighing: Weighing): Option[] {
  const { view, survivor, earlier } = weighing;
  const helpers = ({ id }: Survivor) =>
    sum(earlier.map(({ deed }) => Number(!!deed && deed.kind !== 'cover' && 'friend' in deed && deed.friend === id)));
  return partyOf(view)
    .filter((friend) => helpers(friend) === 0)
    .flatMap((friend) => [...mending(weighing, friend), ...(friend === survivor ? [] : saving(weighing, friend))]);
}
