// G9: a panel's offers, standing orders and the bot player.

import type { Prospects } from '../../../engine/contract/intents.js';
import { sum } from '../../../engine/lists.js';
import { botFrom } from '../../../kit/bot.js';
import { isExit, mightOf, survivorOf, taskNumber } from '../figures.js';
import { errandOrder } from '../house/errands.js';
import { asOrdered } from '../house/grit.js';
import { struggleFor } from '../house/holds.js';
import { SURE, shotsOf } from '../house/knacks.js';
import { blowChance, burntBy, coverShot, perilOf } from '../house/outlook.js';
import { killChance, passChance } from '../odds.js';
import { likelyTarget } from '../orders/danger.js';
import { afterMoving } from '../orders/moves.js';
import type { SurvivorOrder } from '../orders/order.js';
import { aimOf } from '../phases/shoot.js';
import type { Survivor, Zombie } from '../state.js';
import { CLASSES, GRENADE, WEAPONS } from '../tables.js';
import { isCaught } from '../targets.js';
import type { View } from '../view.js';
import { offerLabel } from '../wording/offers.js';
import { headwayOf } from './goals.js';
import type { Option } from './option.js';
import { panelOptions } from './panel.js';
import { choiceFor, optionsFor } from './suggest.js';
import { WORTH } from './weights.js';

function killsOf(view: View, survivor: Survivor, order: SurvivorOrder): number {
  const { action, gait } = order;
  const ordered = asOrdered(survivor, order);
  const chance = (skill: number, zombie: Zombie, shots = 1) =>
    killChance(skill, zombie.class, mightOf(view, zombie, 'health'), shots);
  const within = (at: Zombie['cell'], radius: number) =>
    view.zombies.filter(({ cell }) => isCaught(view, at, radius, cell));
  const blasted = action?.kind === 'grenade' ? within(action.at, GRENADE.zombies.hits) : burntBy(view, order);
  const target = likelyTarget(afterMoving(view, survivor, order), survivor, order);
  const [shots, spread] = [shotsOf(survivor, gait), survivor.weapon && WEAPONS[survivor.weapon].spread];
  // A shotgun takes one class off each, which is so much of a kill.
  const classesOf = (zombie: Zombie) => Object.keys(CLASSES).toReversed().indexOf(zombie.class) + 1;
  const sprayed = target && spread ? sum(within(target.cell, spread).map((zombie) => 1 / classesOf(zombie))) : 0;
  const shot = target && !spread ? chance(aimOf(ordered, gait), target, Math.min(shots, survivor.loaded || shots)) : 0;
  const blow = blowChance(view, survivor, order);
  return (
    sum(blasted.map((zombie) => chance(SURE, zombie))) +
    sprayed +
    shot +
    blow +
    (coverShot(view, ordered, order)?.kills ?? 0)
  );
}

function prospectsOf(view: View, survivor: Survivor, { order, intent, gain = 0 }: Option): Prospects {
  const { to, action, deed } = order;
  const struggle = struggleFor(view, asOrdered(survivor, order), order);
  const moves = struggle === undefined ? 1 : passChance(struggle);
  const isGone = deed?.kind === 'withdraw' || (to !== survivor.cell && isExit(view, to));
  const riskAt = (cell: typeof to) => perilOf(view, survivor, order, cell).risk;
  const risk = (isGone ? 0 : moves * riskAt(to)) + (moves < 1 ? (1 - moves) * riskAt(survivor.cell) : 0);
  const work =
    intent === 'press-on' && action && action.kind !== 'shoot' ? WORTH.task * passChance(taskNumber(survivor)) : 0;
  return {
    progress: moves * headwayOf(view, survivor, to) + work,
    kills: killsOf(view, survivor, order),
    safety: 1 - risk,
    gain,
  };
}

export const BOT = botFrom<View, Option>({
  options(view, actor, { stance, isForPanel }) {
    const survivor = survivorOf(view, actor);
    if (stance) return optionsFor(view, survivor, stance);
    if (isForPanel) return panelOptions(view, survivor);
    const order = errandOrder(view, survivor);
    return [order ? { order, intent: 'press-on', worth: 0 } : choiceFor(view)(survivor)];
  },
  describe(view, actor, option) {
    const survivor = survivorOf(view, actor);
    return { label: offerLabel(view, survivor, option), prospects: prospectsOf(view, survivor, option) };
  },
  blunder: WORTH.blunder,
});
