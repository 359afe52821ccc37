import { cellsOf } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest, sortedBy, sum } from '../../../engine/lists.js';
import { botFrom, type Option } from '../../../kit/bot.js';
import { bodyOf, heldBy, humanOf, partyOf, preyOf } from '../figures.js';
import { scentOf } from '../movement.js';
import { shambleOptions, tradesOf } from '../orders/legal.js';
import type { Order, Trade } from '../orders/order.js';
import { CARDS, type CardId, isEmpty, isGun } from '../player-cards.js';
import { HORDE, type Human, type View, type Zombie } from '../state.js';
import { purposeOf } from '../wording/turn-preview.js';
import { rankedHordeOrders } from './horde.js';
import { type TurnOption, turnOptions } from './turns.js';

/** What a card adds to a hand. A second gun adds half as much as the first. */
const WORTH: Record<CardId, number> = {
  ...{ club: 1, rifle: 5, health: 6, chainsaw: 2, pistol: 3, revolver: 3, shotgun: 7, smg: 8, assault: 9 },
  ...{ sniper: 4, launcher: 5, grenade: 3.2, firebomb: 2.5, flamethrower: 3, armour: 3.4, shield: 2.8, ammo: 0.5 },
};
const UNSEEN_WORTH = 3;
/** About two attacks on oneself. */
const BLUNDER = 1.5;

function rankedTrades(view: View, human: Human): Trade[] {
  const worthOf = ({ discard, take = human.drawn }: Trade) => {
    const kept = human.cards.filter((held) => held.id !== discard && (isGun(held.id) || !isEmpty(held)));
    const hand = [...kept.map(({ id }) => id), ...(discard && take ? [take] : [])].sort((a, b) => WORTH[b] - WORTH[a]);
    const worth = sum(hand.map((id) => (isGun(id) && id !== hand.find(isGun) ? WORTH[id] / 2 : WORTH[id])));
    return worth + (discard && !take ? UNSEEN_WORTH : 0) - (hand.some((id) => CARDS[id].weapon) ? 0 : 20);
  };
  const ranked = sortedBy(tradesOf(view, human), (trade) => -worthOf(trade));
  // One way to take each card, so that the choices really differ, and keeping the hand is always among them.
  const trades = ranked.filter((trade) => !trade.take || ranked.find(({ take }) => take === trade.take) === trade);
  const leading = trades.filter((trade, index) => index < 3 || !trade.discard);
  return [...new Set([...leading, ...trades])];
}

function rankedShambles(view: View, zombie: Zombie): Order[] {
  const { victims, cells } = shambleOptions(view, zombie);
  const approaches = [preyOf(view), ...preyOf(view).map((human) => [human])].slice(0, 3).flatMap((prey) => {
    const scent = scentOf(view, cellsOf(prey));
    return lowest(cells, (cell) => scent.at(cell)) ?? [];
  });
  return [...[...victims, ...approaches].map((to): Order => ({ kind: 'shamble', to })), { kind: 'shamble' }];
}

/** The choices that are not between purposes, the best first. */
function picksFor(view: View, actor: ActorId, stance: Stance | undefined, isForPanel: boolean): Order[] | undefined {
  if (actor === HORDE) return rankedHordeOrders(view, isForPanel);
  const [human, body] = [humanOf(view, actor), bodyOf(view, actor)];
  if (body) return rankedShambles(view, body);
  if (human.choice !== 'fallen') return human.choice && rankedTrades(view, human);
  const mayBeHealed = stance || partyOf(view).some((friend) => heldBy(friend, 'health')?.loaded);
  return mayBeHealed ? [{ kind: 'lie' }, { kind: 'join' }] : [{ kind: 'join' }, { kind: 'lie' }];
}

export const BOT = botFrom<View, TurnOption | Option<Order>>({
  options: (view, actor, { stance, isForPanel }) =>
    picksFor(view, actor, stance, isForPanel)?.map((order, rank) => ({ order, intent: 'other', worth: -rank })) ??
    turnOptions(view, humanOf(view, actor), stance, isForPanel),
  describe: (view, _, option) =>
    'prospects' in option ? { label: purposeOf(view, option), prospects: option.prospects } : {},
  blunder: BLUNDER,
});
