import { derived } from '../../../engine/board/board.js';
import { type Cell, rangeToNearest } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { chainFrom, explosivesNear } from '../explosives.js';
import { forecast } from '../odds.js';
import type { UnitOrder } from '../orders/order.js';
import { explosions } from '../salvo.js';
import type { Unit } from '../state.js';
import { EXPLOSIVE } from '../tables.js';
import { isModel, tallyOf, unitsInPlay, type View } from '../view.js';
import { safetyOf, worthOf } from './goals.js';

/** The kills that a first explosive must promise, by how full the Tally is. Each further one must add half as many. */
const PRICE = { poor: 2.4, rich: 1.5 };
const RICH = 30;

/** The detonations worth their price, each given to one unit, so that the party does not all reach for the same. */
export const detonationsIn = derived((view: View) => {
  const plans = new Map<Unit, { blow: NonNullable<UnitOrder['blow']>; gain: number; kills: number }>();
  const claimed = new Set<Cell>();
  let spent = 0;
  for (const unit of unitsInPlay(view)) {
    const purse = tallyOf(view, unit) - (view.sharesTally ? spent : 0);
    const price = purse >= RICH ? PRICE.rich : PRICE.poor;
    const live = explosivesNear(view, unit).filter((at) => safetyOf(view).at(at) <= EXPLOSIVE.radius + 1);
    const chains = live.flatMap((at) => {
      const whole = chainFrom(view, unit, at).slice(0, Math.floor(purse / EXPLOSIVE.cost));
      const { weapon, bursts } = explosions(view, whole);
      return whole.flatMap((_, index) => {
        const chain = whole.slice(0, index + 1);
        if (chain.some((cell) => rangeToNearest(view.board, [...claimed], cell) <= EXPLOSIVE.chainsWithin)) return [];
        const chances = forecast({ weapon, bursts: bursts.slice(0, chain.length) });
        return [...chances.keys()].some(isModel)
          ? []
          : { at, chain, kills: worthOf(chances), gain: worthOf(chances) - (price * (chain.length + 1)) / 2 };
      });
    });
    const best = lowest(chains, ({ gain }) => -gain);
    if (!best || best.gain <= 0) continue;
    plans.set(unit, { ...best, blow: { at: best.at, links: best.chain.length } });
    for (const cell of best.chain) claimed.add(cell);
    spent += best.chain.length * EXPLOSIVE.cost;
  }
  return plans;
});
